"""What the rules of a game offer the table. Rules know nothing of devices, time or words."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from centerpiece.packs import Pack
    from centerpiece.types import Facts

# What a move means for undo. `Game.play` returns these, or-ed together.
PLAIN = 0
REVEALS = 1  # The table learned something, so a result says if the move was taken back.
SEALS = 2  # Undo stops here: this move, and all before it, stand.

# A game that has this switch has a package `party`, and its views in that style say so.
BOOK, PARTY = "book", "party"
STYLE = ("style", (BOOK, PARTY))

# The events of lines that are no move of the game. Undo passes over them.
NOT_MOVES = ("renamed", "quote", "struck")
NOTES = ("quote", "strike")  # The verbs of lines that are for the recap alone.


def everybody(view: "Any") -> list[str]:
    """The players, and then any guests who only watch. Each can have a name and a phone."""
    people: list[str] = view.get("seats", []) + view.get("watchers", [])
    return people


class Game:
    """One game in progress."""

    def play(self, verb: str, args: list[str]) -> int:
        """Make a move, or raise Refusal having changed nothing."""
        raise NotImplementedError

    def events(self) -> "list[Any]":
        """What the last move did: never nothing. Nobody changes the list afterwards."""
        raise NotImplementedError

    def view(self) -> "Facts":
        """What the whole table may know, made anew. The table adds the words."""
        raise NotImplementedError

    def secrets(self, seat: str = "") -> "Any":
        """What the view hides: all of it, or only what the player in `seat` may know."""
        raise NotImplementedError

    def snapshot(self) -> "list[Any]":
        """Everything that moves can change, as JSON data. It may share lists with the game."""
        raise NotImplementedError

    def restore(self, snapshot: "list[Any]") -> None:
        """Go back to a snapshot of this game that has been through JSON."""
        raise NotImplementedError


class Setup:
    """A game's options, between its `game` line and `start`."""

    OPTIONS: tuple[str, ...] = ()  # The table adds `seed`, `guest`, `language` and `pack`.
    # Options that take one of a few words, the default first. The table reads them into `switches`.
    SWITCHES: "tuple[tuple[str, tuple[str, ...]], ...]" = ()
    NEEDS_PACK = False  # Whether the content pack decides rules, and so is the first option.
    # With `practice on`, a game that has `rules.practice` plays that in place of what is set up.
    # The module names the options that are KEPT and its own OPTIONS, and `begin(game)`
    # makes the first moves. A view then has `practice`, which the game may set to "over".
    HAS_PRACTICE = False

    switches: dict[str, str]
    party_rules: "Any" = None  # The GAME of `party.game`, which the table loads for `style party`.

    def option(self, name: str, args: list[str], pack: "Pack | None") -> None:
        """Take one of OPTIONS, or raise Refusal having changed nothing."""
        raise NotImplementedError

    def seats(self) -> list[str]:
        """What scripts call the players, going by the options so far."""
        raise NotImplementedError

    def start(self, seed: int, pack: "Pack | None") -> Game:
        """Check that the options agree with each other, and deal."""
        raise NotImplementedError
