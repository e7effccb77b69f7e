"""The invitations: the guest list, the menu and the other options, up to the first sherry."""

from centerpiece.dinner.rules import cast, drink, moves, pace
from centerpiece.dinner.rules.character import ARRIVING, AWAY, LATE, Character
from centerpiece.dinner.rules.game import DinnerParty
from centerpiece.dinner.rules.options import SWITCHES, Options
from centerpiece.dinner.rules.party import Party, refusal
from centerpiece.dinner.rules.sheets import STAKES, Action
from centerpiece.engine import parsing
from centerpiece.game import PARTY, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from centerpiece.packs import Pack

MAX_DISH = 40  # Characters.


class DinnerSetup(Setup):
    OPTIONS = ("seats", "menu", "portions", "late") + cast.COURSES
    SWITCHES = SWITCHES
    HAS_PRACTICE = True
    NEEDS_PACK = True

    def __init__(self) -> None:
        self._options = Options()

    def option(self, name: str, args: list[str], pack: "Pack | None") -> None:
        assert pack
        options = self._options
        if name == "seats":
            _check_guest_list(args)
            options.seats = args
        elif name == "menu":
            parsing.expect(args, "menu STARTER MAIN DESSERT", 3)
            _order(options, pack, args)
        elif name == "portions":
            parsing.expect(args, "portions STARTER MAIN DESSERT", 3)
            most = cast.MAX_PORTION
            options.portions = [parsing.number(n, "dinner.what.portion", 1, most) for n in args]
            options.dishes = None
        elif name == "late":  # Unlike other switches, it may leave its word out.
            who = parsing.switch(name, args or [cast.FRIEND], (cast.FRIEND, "nobody"))
            options.late = who == cast.FRIEND
        else:
            parsing.expect(args, name + ' "DISH"', 1)
            dish = parsing.text(args[0], "dinner.what.dish", MAX_DISH)
            options.real_dishes[cast.COURSES.index(name)] = dish

    def seats(self) -> list[str]:
        return self._options.seats + cast.watchers(int(self.switches["watchers"]))

    def start(self, seed: int, pack: "Pack | None") -> DinnerParty:
        assert pack
        options = self._options
        options.short = self.switches["length"] == "short"
        options.brisk = options.short or self.switches["style"] == PARTY
        options.real_dice = self.switches["dice"] == "real"
        options.on_paper = self.switches["mode"] == "token"
        options.watchers = self.seats()[len(options.seats) :]
        kind = DinnerParty
        if self.switches["style"] == PARTY:
            kind = self.party_rules
        elif options.watchers:
            raise refusal("watchers")
        if options.late and cast.FRIEND not in options.seats:
            raise refusal("not-invited", who=cast.FRIEND)
        if not options.portions:
            _order(options, pack, None)
        party = kind.STATE(options, _characters(options.seats, pack), seed, pack)
        if options.short:
            _shorten(party)
        if any(options.real_dishes):
            dishes = zip(options.real_dishes, options.dishes or options.real_dishes)
            options.dishes = [real or dish for real, dish in dishes]
        _open_the_door(party)
        if not options.on_paper:
            return kind(party, moves.FULL)
        from centerpiece.dinner.rules import paper

        return kind(party, paper.MOVES)


def _check_guest_list(seats: list[str]) -> None:
    """Refuse a party that the Hostess may not give."""
    fewest, most = cast.FEWEST_PLAYERS, cast.MOST_PLAYERS
    if not fewest <= len(seats) <= most:
        raise refusal("seats", fewest=fewest, most=most, given=len(seats))
    for key in seats:
        parsing.choice(key, "dinner.what.character", cast.CHARACTERS)
        if seats.count(key) > 1:
            raise refusal("two-seats", who=key)
    for key in cast.COUPLES[0]:
        if key not in seats:
            raise refusal("hosts", who=key)
    for key in seats:
        if cast.companion(key) and cast.companion(key) not in seats:
            raise refusal("couples", who=key, whom=cast.companion(key))
    if cast.STRANGER in seats and cast.FRIEND in seats and len(seats) < most:
        raise refusal("singles")


def _order(options: Options, pack: "Pack", names: list[str] | None) -> None:
    """Choose the named dishes, or else the first of each course."""
    menu = pack.get("dinner.menu")
    chosen = []
    for index, course in enumerate(cast.COURSES):
        known = [dish["name"] for dish in menu[course]]
        name = parsing.choice(names[index], "dinner.what." + course, known) if names else known[0]
        chosen.append(menu[course][known.index(name)])
    options.portions = [dish["portion"] for dish in chosen]
    options.dishes = [dish["title"] for dish in chosen]


def _characters(seats: list[str], pack: "Pack") -> list[Character]:
    known: list[Any] = []

    def action(row: "list[Any]") -> Action:
        return Action(*[_shared(value, known) for value in row])

    common = [(action(row), who) for row, who in pack.get("dinner.actions")]
    characters = []
    for seat, key in enumerate(seats):
        *figures, own = pack.get("dinner.figures." + key)
        allowed = [each for each, who in common if not who or key in who]
        characters.append(Character(seat, key, figures, allowed, [action(row) for row in own]))
    for who in characters:
        if cast.companion(who.key):
            who.companion = characters[seats.index(cast.companion(who.key))]
    return characters


def _shared(value: "Any", known: "list[Any]") -> "Any":
    """Many actions have the same dice or stakes, and one copy of each saves heap."""
    if not isinstance(value, (dict, list)):
        return value
    for each in known:
        if each == value:
            return each
    if isinstance(value, dict):
        value = {name: value[name] for name in STAKES if name in value}  # Its keys too.
    known.append(value)
    return value


def _shorten(party: Party) -> None:
    if party.options.dishes:  # Portions that were asked for by number stand.
        party.options.portions = [pace.PORTION] * len(cast.COURSES)
    for who in party.seats:
        who.threshold = pace.short_threshold(who.threshold)


def _open_the_door(party: Party) -> None:
    if cast.FRIEND in party.by_key:
        party.by_key[cast.FRIEND].step_out(AWAY, LATE if party.options.late else ARRIVING)
    party.report("stage", stage=party.stage)
    if not party.options.on_paper:
        party.report("sherry", count=drink.SHERRY_GLASS)
        for who in party.at_table():
            who.wine = drink.SHERRY_GLASS


SETUP = DinnerSetup
