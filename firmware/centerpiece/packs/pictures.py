"""Which drawing a pack shows in place of each of ours. `table+pie` is one on another's middle."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from centerpiece.packs import Pack

TREASURE = "Mighty Sword of Avalon"

# The dinner's scenes are set in 1976, so no other pack has them.
_COURSES = {
    "starter": "table+soup",
    "main": "table+pie",
    "dessert": "table+cake",
    "drinks": "table+mug",
    "dinner-won": "fanfare+cup",
}


def swaps(pack: "Pack") -> dict[str, str]:
    """What it has chosen, and a plain drawing wherever its story is no longer ours."""
    chosen, names = pack.get("pictures") or {}, pack.get("names") or {}
    found = dict(chosen)
    found.update(_COURSES)
    found["aperitifs"] = found["dinner-lost"] = "table+" + found.pop("dinner", "house")
    if "Wine" in names:
        found["wine"], found["wine-empty"] = "pop", "pop-empty"
    treasure = chosen.get("heist-won") or pack.get("emblem") or (TREASURE in names and "gem")
    is_elsewhere = pack.get("heist.estate") or pack.get("words.heist.story.estate")
    plain = {
        "story": treasure,
        "estate": is_elsewhere and "house",
        "guard": "Helblindi" in names and "stranger",
        "dog": "Fenrir" in names and "footprints",
    }
    for stage, picture in plain.items():
        if picture := chosen.get(stage, picture):
            found[stage] = "spotlight+" + picture
    if treasure:
        found["heist-won"] = "fanfare+" + treasure
    return found
