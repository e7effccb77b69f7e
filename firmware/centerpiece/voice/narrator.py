"""What is to be heard after a move: on a page, and from the prop's MP3 module alike.

A game's cue sheet, `text/cues.txt`, says which events and questions have a sound or a line. It
stays on flash. The narrator is given only views, so it has no secret to give away.

    faux-pas   -   23 big smash   narrator.faux-pas 2 who

Event       An event's name; `ask` for the question, whose kind is the field `moment`; or `music`.
Conditions  `FIELD=VALUE,...`, of the event or else of the view, or `-`. A list is its length.
Number      1 to 127. It fixes the clips' place on the card, which has room for three games.
Grade       `big` for a big moment, or else `all`.
Sound       An effect or a piece in the host's `web/static/voice/score.json`, or `-`.
Entry       The line, if any, from `text/narrator.toml`.
Takes       With 2 or 3, `ENTRY.1`, `ENTRY.2` and `ENTRY.3` are used in turn.
Subject     The one field that fills the line. The row that begins with it lists its values.

The `options` row sets up a game that has every subject in it, for recording. A game with no sheet
has its news and its question read out by a page.

Whatever can be heard has a clip number, which follows from its game, its row, its subject and its
take. So a prop needs no index of its memory card.
"""

from centerpiece import games
from centerpiece.runtime import files
from centerpiece.words import catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from centerpiece.teller import Teller

    # Its clip; whether it is a big moment; a sound's name or a line's entry; and the values that
    # fill the entry, or None for a sound.
    Cue = tuple[int, bool, str, dict[str, Any] | None]

ROWS = 128  # For each game. Row 0 is kept for the clip that names the card.
SLOTS = 64  # For each row: its sound, then its line for each subject and take.
EVENT, CONDITIONS, NUMBER, GRADE, SOUND, ENTRY, TAKES, SUBJECT = 0, 1, 2, 3, 4, 5, 6, 7
_CHUNK = 512
_CYCLE = 6  # Of takes: any number of them up to 3 divides it.


def sheet(game: str, wanted: "Sequence[str]" = ()) -> "Iterator[list[str]]":
    """The rows of a game's sheet that begin with a wanted word, or all. It may have none."""
    firsts = [word.encode() for word in wanted]  # A Pico makes bytes much sooner than strings.
    try:
        with open(files.built(catalogue.folder(game) + "/cues.txt"), "rb") as file:
            while chunk := file.read(_CHUNK) + file.readline():
                for line in chunk.split(b"\n"):
                    if not wanted or line[: line.find(b" ")] in firsts:
                        yield line.decode().split()
    except OSError:
        return


def cues(game: str, row: list[str], subject: "Any" = None, take: int = 0) -> "list[Cue]":
    """A row's sound and its line. A subject that the sheet does not list has no line."""
    clip = (games.NAMES.index(game) * ROWS + int(row[NUMBER])) * SLOTS
    big = row[GRADE] == "big"
    found: list[Cue] = [] if row[SOUND] == "-" else [(clip, big, row[SOUND], None)]
    if len(row) > ENTRY:
        takes, values = int(row[TAKES]) if len(row) > TAKES else 1, {}
        take %= takes
        if len(row) > SUBJECT:
            subjects = list(sheet(game, row[SUBJECT:]))[0][1:]  # noqa: RUF015 - closes the file
            if str(subject) not in subjects:
                return found
            clip += subjects.index(str(subject)) * takes
            values[row[SUBJECT]] = subject
        entry = row[ENTRY] + (".%d" % (take + 1) if takes > 1 else "")
        found.append((clip + 1 + take, big, entry, values))
    return found


class Narrator:
    """Follows one table. `hear` only takes a note, so that no move waits for it."""

    def __init__(self) -> None:
        self.heard: list[Any] | None = None  # Events, until `answer` has dealt with them.
        self.said: list[Cue] = []  # The last lines, for saying again.
        self.music: Cue | None = None
        self._asked: Any = None
        self._takes = bytearray(ROWS)

    def hear(self, events: "list[Any]") -> None:
        self.heard = (self.heard or []) + events

    def say(self, cues: "list[Cue]") -> None:
        """Drop whatever is being said, and say this."""
        raise NotImplementedError

    def murmur(self, cues: "list[Cue]") -> None:
        """Make these sounds, without cutting any line short."""
        raise NotImplementedError

    def step(self, now: int) -> bool:
        """On a prop, do what is due. False if nothing was."""
        raise NotImplementedError

    def answer(self, teller: "Teller | None") -> None:
        """Deal with what was heard. With no teller, no game is shown, and all falls silent.

        A new line or a new question outdates all that came before. An aside, such as a drink, has
        only a sound.
        """
        events, self.heard, self.music = self.heard or [], None, None
        matches = _matches(teller, events) if teller else []
        game, stage = (teller.view["game"], teller.view["stage"]) if teller else ("", "")
        asked = [stage] + [match for match in matches if match[0][EVENT] == "ask"]
        is_news = asked != self._asked or any(
            len(row) > ENTRY for row, _ in matches if row[EVENT] != "ask"
        )
        self._asked = asked
        found = []
        for row, subject in matches:
            number = int(row[NUMBER])
            if row[EVENT] == "music":
                self.music = cues(game, row)[0]
            elif is_news or len(row) <= ENTRY:
                found += cues(game, row, subject, self._takes[number])
                self._takes[number] = (self._takes[number] + 1) % _CYCLE
        if is_news:
            self.said = found
            self.say(found)
        else:
            self.murmur(found)


def _matches(teller: "Teller", events: "list[Any]") -> "list[tuple[list[str], Any]]":
    """The rows that fit, each with its subject. The question and the music count as events."""
    view = teller.view
    if not view["over"]:
        events = events + [{"event": "ask", "moment": teller.moment()}, {"event": "music"}]
    fits: list[list[list[str]]] = [[] for _ in events]  # All of a question's rows would take 4 kB.
    for row in sheet(view["game"], [event["event"] for event in events] + ["ask"]):
        for event, rows in zip(events, fits):
            if row[EVENT] == event["event"] and _holds(row[CONDITIONS], event, view):
                rows.append(row)
    found = []
    for event, rows in zip(events, fits):
        for row in rows:
            subject = event.get(row[-1], view.get(row[-1])) if len(row) > SUBJECT else None
            for each in subject if isinstance(subject, list) else [subject]:
                if (row, each) not in found:
                    found.append((row, each))
    return found


def _holds(conditions: str, event: "Any", view: "Any") -> bool:
    """Each is FIELD=VALUE, of the event or else of the view. A list counts as its length."""
    for condition in conditions.split(",") if conditions != "-" else ():
        field, wanted = condition.split("=")
        value = event.get(field, view.get(field))
        if str(len(value) if isinstance(value, list) else value) != wanted:
            return False
    return True
