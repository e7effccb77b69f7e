"""A teller's question as plain data, with a choice for each chooser and each target."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from centerpiece.teller import Offer, Teller
    from centerpiece.types import Ask, Choice


def write_out(teller: "Teller") -> "Ask":
    return {
        "kind": teller.moment(),
        "question": teller.question(),
        "detail": teller.detail(),
        "who": list(teller.asked()),
        "choices": [
            _choice(teller, offer, who, whom) for offer, who, whom in ways_to_choose(teller)
        ],
    }


def house_choices(teller: "Teller") -> "list[Choice]":
    """The teller's house moves, in the shape of an ask's choices."""
    return [_choice(teller, *way) for way in ways_to_choose(teller, teller.house_moves())]


def ways_to_choose(
    teller: "Teller", offers: "list[Offer] | None" = None
) -> "Iterator[tuple[Offer, str, str]]":
    """Each offer that is open to the reader, with who chooses it and whom it is aimed at."""
    for offer in teller.offers() if offers is None else offers:
        by = offer.by
        if teller.reader and by:
            by = [seat for seat in by if seat == teller.reader]
        for who in by if "{who}" in offer.move or (offer.by and not by) else ("",):
            for whom in offer.targets or ("",):
                yield offer, who, whom


def _choice(teller: "Teller", offer: "Offer", who: str, whom: str) -> "Choice":
    choice: Choice = {
        "move": offer.line(who, whom),
        "label": teller.label(offer, who, whom),
        "effect": teller.effect(offer, who, whom),
        "kind": offer.kind,
        "by": [who] if who else list(offer.by),
        "aside": offer.aside,
    }
    if not offer.is_whole:
        choice["needs"] = teller.say("needs." + offer.kind, **offer.values)
    if stakes := teller.stakes(offer, who, whom):
        choice["stakes"] = stakes
    if whom:
        choice["target"] = whom
        choice["group"] = teller.label(offer, who) if len(offer.targets) > 1 else choice["label"]
    if cue := teller.cue(offer):
        choice["cue"] = cue
    return choice
