"""What a host can ask for besides `follow`. It is loaded when asked for, and then let go."""

import gc
import sys
from binascii import b2a_base64

from centerpiece import VERSION, buttons
from centerpiece.engine import parsing
from centerpiece.link import following, wire
from centerpiece.words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from centerpiece.link.feed import Feed
    from centerpiece.link.wire import Answer
    from centerpiece.prop import Prop

NAMES = (
    "hello",
    "status",
    "play",
    "setup",
    "move",
    "view",
    "changes",
    "press",
    "touch",
    "choices",
    "keys",
    "wiring",
    "frame",
    "picture",
    "secrets",
    "script",
    "pack",
    "dump",
)
_PACK_PIECE, _PACK_PIECES = 512, 4  # Bytes, and how many of those make an answer.
_PICTURE_PIECE = 96  # Words. A used heap has no gap for the whole list in Base64.


class Commands:
    """A method for each of NAMES, which takes the rest of its line and gives its answer.

    In place of a `view` it gives the function that makes one, which the server calls afterwards.
    """

    def __init__(self, prop: "Prop") -> None:
        self._prop = prop
        self.feed: Feed | None = None  # Once a host has asked for `changes`.

    def find(self, name: str) -> "Callable[[str], Answer]":
        if name not in NAMES:
            raise Refusal(f"{parsing.quote(name)} is not a command of protocol {wire.PROTOCOL}")
        command: Callable[[str], Answer] = getattr(self, name)
        return command

    def hello(self, _: str) -> "Answer":
        self._prop.table.abandon_setup()
        python = sys.implementation
        return {
            "protocol": wire.PROTOCOL,
            "firmware": VERSION,
            "follow": True,
            "keys": self._prop.board.keys,
            "python": python.name,
            "python_version": ".".join([str(part) for part in python.version[:3]]),
            "machine": getattr(python, "_machine", sys.platform),
        }

    def status(self, _: str) -> "Answer":
        from centerpiece.saves import crash

        board, recovery = self._prop.board, self._prop.recovery
        free = getattr(gc, "mem_free", None)
        if free:
            gc.collect()
        stack_least, heap_least = board.margins()
        return {
            "ring": board.has_ring,
            "faults": board.faults,
            "heap_free": free() if free else None,
            "heap_size": free() + gc.mem_alloc() if free else None,
            "heap_least": heap_least,
            "stack_least": stack_least,
            "crash": recovery.report if recovery else crash.last(board.folder),
        }

    def play(self, line: str) -> "Answer":
        table = self._prop.table
        try:
            if not table.play(line):
                return {}
        except Refusal as refusal:
            return {"ok": False, "error": str(refusal), "view": table.answer}
        return {"view": table.answer}

    def setup(self, line: str) -> "Answer":
        """An option or `start` must never reach the running game because its set-up was lost."""
        if self._prop.table.answer()["stage"] != "setup":
            return {"ok": False, "error": "no game is being set up", "again": True}
        return self.play(line)

    def move(self, text: str) -> "Answer":
        """`pass` means whoever holds the token, who may not be the one that the host saw."""
        mark, line = wire.first_word(text)
        if mark != self._mark():
            return {"ok": False, "error": "the game has moved on", "moved": True}
        return self.play(line)

    def view(self, _: str) -> "Answer":
        return {"view": self._prop.table.view}

    def changes(self, mark: str) -> "Answer":
        if not self.feed:
            from centerpiece.link.feed import Feed

            self.feed = Feed(self._prop, self._mark)
        return self.feed.since(mark)

    def press(self, text: str) -> "Answer":
        parsing.expect(text.split(), "press BUTTON...", 1, 2 * buttons.SEATS)
        together = [
            parsing.number(word, "core.what.button", 1, buttons.SCROLL_DOWN)
            for word in text.split()
        ]
        if not all(buttons.is_button(button) for button in together):
            raise Refusal("core.no.button")
        self._prop.app.press_together(together)
        return self.view("")

    def touch(self, text: str) -> "Answer":
        words, frame = text.split(), self._prop.app.frame
        parsing.expect(words, "touch X Y", 2)
        x = parsing.number(words[0], "X", 0, frame.width - 1)
        y = parsing.number(words[1], "Y", 0, frame.height - 1)
        self._prop.app.press(buttons.touch(x, y))
        return self.view("")

    def choices(self, _: str) -> "Answer":
        app = self._prop.app
        answer: Answer = {"keys": app.board.keys}

        def add_them() -> None:
            answer["choices"] = [
                {"label": label, "box": box, "button": 0 if buttons.is_touch(button) else button}
                for label, *box, button in app.choices()
            ]

        app.find_choices()
        app.later(add_them)
        return answer

    def keys(self, _: str) -> "Answer":
        from centerpiece.ui import key_check

        return {"pressed": key_check.presses(self._prop.app)}

    def wiring(self, _: str) -> "Answer":
        return {"wiring": self._prop.board.wiring()}

    def frame(self, _: str) -> "Answer":
        frame = self._prop.app.frame
        answer: Answer = {"seats": frame.seats}
        for name in ("chars", "inks", "segments", "lights"):
            answer[name] = _base64(getattr(frame, name))
        return answer

    def picture(self, _: str) -> "Answer":
        frame = self._prop.app.frame
        words = memoryview(frame.words)[: frame.used + 1]
        starts = range(0, len(words), _PICTURE_PIECE)
        return {
            "list": [_base64(words[start : start + _PICTURE_PIECE]) for start in starts],
            "turn": frame.turn,
            "clipped": frame.clipped,
            "segments": _base64(frame.segments),
            "lights": _base64(frame.lights),
            "seats": frame.seats,
        }

    def secrets(self, seat: str) -> "Answer":
        return {"secrets": self._prop.table.secrets_to_send(seat)}

    def script(self, text: str) -> "Answer":
        args, log = text.split(), self._prop.autosave.log
        self._prop.table.script(spoiler="spoiler" in args)  # The table's own guard.
        places = [word for word in args if word != "spoiler"]
        offset = following.offset_of(log, places[0]) if places else 0
        if places and not offset:
            raise Refusal("core.no.place")
        lines, end = following.page(log, offset)
        more = offset < end < log.size
        return {"lines": lines, "next": following.place_at(log, end) if more else None}

    def pack(self, text: str) -> "Answer":
        args = text.split()
        parsing.expect(args, "pack ID OFFSET", 2)
        offset = parsing.number(args[1], "core.what.offset", 0, 999_999)
        with open(self._prop.table.shelf.open(args[0]).path, "rb") as file:
            file.seek(offset)
            return {"text": [file.read(_PACK_PIECE).decode() for _ in range(_PACK_PIECES)]}

    def dump(self, _: str) -> "Answer":
        table, log = self._prop.table, self._prop.autosave.log
        answer: Answer = dict(zip(following.DUMP, table.dump()))
        answer["place"], answer["number"] = following.place_at(log, log.size), log.game
        answer["check"] = following.check(table)
        return answer

    def _mark(self) -> str:
        return self._prop.autosave.log.mark[:8].decode() if self._prop.table.name else "none"


def _base64(data: "Any") -> str:
    return b2a_base64(data)[:-1].decode()
