"""The one path for every move, whether it comes from a key, the serial port or a script."""

import json

from centerpiece import games
from centerpiece.engine import parsing
from centerpiece.engine.history import UNDO_LIMIT, History
from centerpiece.engine.journal import Journal
from centerpiece.game import NOTES, PARTY, everybody
from centerpiece.packs import Shelf
from centerpiece.runtime import loading
from centerpiece.words import Refusal
from centerpiece.words.catalogue import ENGLISH, Catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from centerpiece.engine.draft import Draft
    from centerpiece.game import Game
    from centerpiece.packs import Pack
    from centerpiece.teller import Teller
    from centerpiece.types import Ask, Event, View


class _Started:
    """How a game was set up. The draft's own code is not kept, to spare a Pico's heap."""

    def __init__(self, draft: "Draft") -> None:
        self.name, self.pack, self.guests = draft.name, draft.pack, draft.guests
        self.options, self.head = draft.options, draft.head()
        self.is_practice = bool(draft.practice)
        self.catalogue = Catalogue(draft.language, draft.pack)


class _Sitting:
    """A game that has started, and its undo."""

    def __init__(self, draft: "Draft") -> None:
        loading.keep_compact()
        self.game: Game = draft.start()
        self.history = History(self.game)


class Table:
    """Takes lines of script and gives views.

    A running game lasts until the next one's `start`, so a set-up that is abandoned costs nothing.
    A `strict` table refuses a guest's name for a seat that it lacks; any other only warns.
    """

    def __init__(
        self, shelf: Shelf | None = None, journal: Journal | None = None, strict: bool = False
    ) -> None:
        self.shelf = shelf or Shelf()
        self.journal = journal or Journal()
        self.changes = 0  # Goes up whenever the running game changes.
        self.last_move = ""  # The line that changed it.
        self._strict = strict
        self._draft: Draft | None = None
        self._started: _Started | None = None  # How the running game was set up.
        self._sitting: _Sitting | None = None  # That game, unless it is stowed.
        self._stowed: list[Any] = []
        self._own_events: list[Any] = []  # If the last line's are not just the game's.
        self._view: View | None = None
        self._teller: Teller | None = None  # The one that worded that view.

    @property
    def name(self) -> str:
        """Which game is running, or "" for none."""
        return self._started.name if self._started else ""

    @property
    def pack(self) -> "Pack | None":
        """The content pack that the running game began with."""
        return self._started.pack if self._started else None

    @property
    def is_practice(self) -> bool:
        return bool(self._started and self._started.is_practice)

    @property
    def is_stowed(self) -> bool:
        """Whether the running game has been put away, to make room for setting another up."""
        return bool(self._stowed)

    def real_game(self) -> list[str]:
        """The lines that set up the game which this one is a practice for, short of its seed."""
        head = self._setup_of_game().head[:-1]
        return [line for line in head if line.split()[0] not in ("practice", "seed")]

    @property
    def catalogue(self) -> Catalogue:
        """The running game's words."""
        return self._started.catalogue if self._started else Catalogue(ENGLISH)

    def play(self, line: str) -> bool:
        """Take a line, or raise Refusal having changed nothing.

        Returns whether it was a move or `start`, which are answered with a view.
        """
        parts = parsing.split(line)
        if not parts:
            return False
        verb, args = parts[0], parts[1:]
        if verb == "game":
            self.make_room(parsing.switch(verb, args, games.NAMES))
            from centerpiece.engine.draft import Draft

            self._draft = Draft(args[0], self.shelf)
            return False
        if self._draft and verb != "start":
            if self._strict and verb == "guest" and args:
                self._draft.check_guest(args[0])
            self._draft.option(verb, args)
            return False
        if self._draft:
            parsing.expect(args, "start", 0)
            self._start(self._draft)
        elif verb == "look":
            parsing.expect(args, "look", 0)
            self._running()
        else:
            self._move(verb, args)
        return True

    def make_room(self, name: str) -> None:
        """Free the heap for setting a game up. The running one is stowed until it is wanted."""
        if self._sitting:
            self.view()
            self._stowed, self._sitting = self._sitting.history.dump(), None
            self._teller = None
        self.keep_only(name)

    def wake(self) -> bool:
        """Bring a stowed game back, unless another is being set up. False if it did nothing."""
        if self._sitting or self._draft or not self._started:
            return False
        self._view = self._teller = None  # The heap is wanted for setting it up again.
        self._running()
        return True

    def keep_only(self, name: str) -> None:
        """Let go of every other game's code, and of a set-up that would keep it loaded."""
        if self._draft and self._draft.name != name:
            self._draft = None
        games.unload_others(name)

    def prepare(self) -> bool:
        """Do now what the next move would have to wait for. False if there was nothing."""
        return bool(self._sitting and self._sitting.history.prepare())

    def abandon_setup(self) -> None:
        """Forget a `game` line and its options; moves go to the running game again."""
        self._draft = None

    def clear(self) -> None:
        """Take the game off the table, for a save to be played on it."""
        self._draft = self._started = self._sitting = self._view = self._teller = None
        self._stowed.clear()

    def answer(self) -> "View":
        """The view that answers the last line: the game's, unless another is being set up."""
        if self._draft:
            return _bare_view(self._draft.name, "setup", ["start"])
        return self.view()

    def view(self) -> "View":
        """What the whole table may know of the running game."""
        if not self._started:
            return _bare_view(None, None, [])
        if self._view is None:
            self._view = self._make_view(self._started, self._running())
        return self._view

    def teller(self, seat: str = "") -> "Teller":
        """The running game in words: for the whole table, or for one seat, with its secrets."""
        started = self._setup_of_game()
        if self.view() and self._teller and not seat:
            return self._teller
        secrets = self._running().game.secrets(seat) if seat else None
        return teller_of(self.view(), started.catalogue, started.pack, seat, secrets)

    def ask(self, seat: str = "") -> "Ask | None":
        """What the table, or one seat, is asked now. None if no game is under way."""
        return self.teller(seat).ask() if self._started else None

    def secrets(self, seat: str = "") -> "Any":
        """A spoiler: all that the view hides, or only what the player in `seat` may know."""
        found = self.secrets_to_send(seat)
        if "moves" in found:
            found["moves"] = list(found["moves"])
        return found

    def secrets_to_send(self, seat: str) -> "Any":
        """The same, but a seat's `moves` are an iterator, which words each as it is read."""
        if not seat:
            return self._running().game.secrets()
        teller = self.teller(seat)
        teller.add_secret_words()
        return teller.secrets

    def script(self, spoiler: bool = False) -> "Iterator[str]":
        """The lines that play this game again."""
        self._setup_of_game()
        if not (spoiler or self.view()["over"]):
            raise Refusal("core.no.spoiler")
        return self.journal.script()

    def state(self) -> "Any":
        """All that moves have changed, as JSON data. Tables that agree on it have one game."""
        self._setup_of_game()
        return self._sitting.game.snapshot() if self._sitting else json.loads(self._stowed[0])

    def dump(self) -> "list[Any]":
        """The running game and its undo history, as JSON data for this same firmware to load."""
        started = self._setup_of_game()
        self.prepare()  # So that a game has one dump, whenever it is asked for.
        history = self._sitting.history.dump() if self._sitting else self._stowed
        guests = [[seat, started.guests[seat]] for seat in sorted(started.guests)]
        return [started.head, history, guests, self._own_events]

    def load(self, dumped: "list[Any]") -> None:
        """Go on from a dump. The journal hears only that the game began."""
        head, history, guests, own_events = dumped
        for line in head:
            self.play(line)
        self._running().history.load(history)
        self._setup_of_game().guests = dict(guests)
        self._changed("start", own_events)

    def _setup_of_game(self) -> _Started:
        if not self._started:
            raise Refusal("core.no.game", allowed=[f"`game {name}`" for name in games.NAMES])
        return self._started

    def _running(self) -> _Sitting:
        if not self._sitting:
            started = self._setup_of_game()
            games.unload_others(started.name)
            from centerpiece.engine import draft

            sitting = _Sitting(draft.again(started.head, self.shelf))
            sitting.history.load(self._stowed)
            self._sitting, self._stowed = sitting, []
        return self._sitting

    def _make_view(self, started: _Started, sitting: _Sitting) -> "View":
        view: Any = sitting.game.view()
        view["game"], view["guests"] = started.name, started.guests
        view["language"] = started.catalogue.language
        if started.is_practice:
            view.setdefault("practice", "on")
        view["moves"] += ["undo", "look"] if sitting.history.depth else ["look"]
        if view["over"] and sitting.history.rewound:
            view["caveats"] += [{"event": "rewound"}]
        teller = self._teller = teller_of(view, started.catalogue, started.pack)
        events = view["events"] = self._own_events or view["events"]
        if events[0]["event"] == "undo":
            what = teller.name_move(events[0].get("what", ""))
            view["events"] = [{"event": "undo", "what": what or teller.news(events[1:])[0]}]
        teller.add_words()
        finished: View = view
        return finished

    def _start(self, draft: "Draft") -> None:
        last_is_over = bool(self._view and self._view["over"])  # `make_room` made that view.
        last_is_over |= self.is_practice  # Nobody will want to go back to it.
        self._sitting = _Sitting(draft)
        self._started, self._draft, self._stowed = _Started(draft), None, []
        self.journal.begin(self._started.head, last_is_over)
        self._changed("start", draft.first_events(self._sitting.game))

    def _move(self, verb: str, args: list[str]) -> None:
        sitting = self._running()
        line, own_events = " ".join([verb] + args), []
        if verb == "start":
            raise Refusal("core.no.started")
        if verb in self._setup_of_game().options and verb not in self._facts()["moves"]:
            raise Refusal("core.no.late-option", verb=verb)
        if verb == "undo":
            own_events = self._undo(sitting, args)
        elif verb == "rename":
            own_events = self._rename(args)
        elif verb in NOTES and self._facts().get("style") == PARTY:
            own_events = self._note(verb, args)
        elif self.is_practice and self._facts().get("practice") == "over":
            raise Refusal("core.no.practice-over")
        else:
            sitting.history.prepare()
            sitting.history.record(line, sitting.game.play(verb, args))
        self.journal.record(line)
        self._changed(line, own_events)

    def _undo(self, sitting: _Sitting, args: list[str]) -> "list[Event]":
        """The view names the move, or else tells its first event, which keeps every secret."""
        parsing.expect(args, "undo", 0)
        if not sitting.history.depth:
            raise Refusal("core.no.undo", most=UNDO_LIMIT)
        told = sitting.game.events()
        self._view = self._teller = None  # The heap is wanted for the snapshot.
        events: list[Event] = [{"event": "undo", "what": sitting.history.undo()}]
        return events + told

    def _rename(self, args: list[str]) -> "list[Event]":
        """A correction and not a move of the game, so undo passes over it."""
        from centerpiece.engine import draft

        parsing.expect(args, 'rename WHO "NAME"', 2)
        draft.check_seat(args[0], everybody(self._facts()))
        seat, started = args[0], self._setup_of_game()
        started.guests = draft.renamed(started.guests, seat, args[1])
        return [{"event": "renamed", "who": seat, "name": started.guests.get(seat, seat)}]

    def _note(self, verb: str, args: list[str]) -> "list[Event]":
        """Keep somebody's words for the recap, or strike typed words out of it."""
        if verb == "strike":
            parsing.expect(args, 'strike "WORDS"', 1)
            parsing.typed(args[0])
            return [{"event": "struck"}]
        parsing.expect(args, 'quote WHO "WORDS"', 2)
        who = parsing.choice(args[0], "core.what.speaker", everybody(self._facts()))
        return [{"event": "quote", "who": who, "words": parsing.typed(args[1])}]

    def _facts(self) -> "Any":
        """The view, perhaps without its words. A move has too little stack left to word one."""
        return self._view or self._running().game.view()

    def _changed(self, line: str, own_events: "list[Event]") -> None:
        self._view, self._teller, self._own_events = None, None, own_events
        self.last_move = line
        self.changes += 1


def teller_of(
    view: "View",
    catalogue: Catalogue | None = None,
    pack: "Pack | None" = None,
    seat: str = "",
    secrets: "Any" = None,
) -> "Teller":
    """The teller for any view of a started game, such as one that a prop has sent."""
    kind = games.for_view(view, "telling.teller").TELLER
    teller: Teller = kind(view, catalogue or Catalogue(view["language"], pack), pack, seat, secrets)
    return teller


def _bare_view(game: str | None, stage: str | None, moves: list[str]) -> "View":
    """Before a game starts there are only these four fields, and `stage` tells so."""
    view: Any = {"game": game, "stage": stage, "moves": moves, "events": []}
    bare: View = view
    return bare
