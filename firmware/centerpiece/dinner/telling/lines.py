"""A seat's moves as whole lines, which is the form that its secrets have always given them in."""

from centerpiece.engine import asking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from centerpiece.dinner.types import Line, PartyView
    from centerpiece.teller import Offer, Teller


def of_seat(teller: "Teller", offers: "list[Offer]") -> "Iterator[Line]":
    """One at a time: a turn among eight can have a hundred, which would take 16 kB."""
    view: PartyView = teller.view
    for offer, who, whom in asking.ways_to_choose(teller, offers):
        if offer.kind == "serve-other":
            diners = view["legal"]["serve"]
            pairs = [[one, other] for at, one in enumerate(diners) for other in diners[at + 1 :]]
            for pair in pairs:
                yield _line("serve " + " ".join(pair), teller.say("label.serve-extra", whom=pair))
            for group in [[one] for one in diners] + pairs:
                label = teller.say("label.serve-both", whom=group)
                yield _line("serve " + " ".join(group) + " less", label)
        elif offer.is_whole:
            stakes = offer.values["action"]["stakes"] if offer.kind == "action" else ""
            named = " " + str(view["who"]) if offer.kind.startswith(("accuse", "evict")) else ""
            yield _line(offer.line(who, whom) + named, teller.label(offer, who, whom), stakes)
    if teller.reader in view["legal"].get("away", ()):
        yield _line("away " + teller.reader, teller.say("label.step-out"))


def _line(line: str, label: str, stakes: str = "") -> "Line":
    return {"line": line, "label": label, "stakes": stakes}
