"""A prop on a simulated flash chip, with a host on its port and a clock that we move."""

import gc
import json
import sys
import time
from binascii import crc32

from centerpiece.link import wire
from centerpiece.packs import Shelf
from centerpiece.runtime import loading
from centerpiece.table import Table
from centerpiece.ui.board import Board
from centerpiece.virtual import Stepper, VirtualBoard
from soak.device.flash import FOLDER, Flash
from soak.device.port import OK, ListeningPort

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Rig(Stepper):
    """Making one is switching the prop on. An exception in the firmware ends the run."""

    def __init__(self, flash: Flash, board: Board | None = None) -> None:
        flash.mount()
        board = board or VirtualBoard(FOLDER, seed=1)
        self.flash = flash
        self.port = board.port = ListeningPort()
        super().__init__(board)
        self.notice = self.firmware.autosave.notice
        self.settle()

    @property
    def view(self) -> dict:
        return plain(self.firmware.table.view())

    def digest(self) -> int:
        """Stands for the view where there is no room to keep a copy."""
        return _checksum(self.firmware.table.view(), 0)

    def ask(self, request_id: str, request: str) -> set | None:
        """The answer's flags, or None if the power went first."""
        self.port.send(wire.pack(wire.REQUEST, request_id, request))
        while not (self.port.answered or self.flash.dead):
            assert self.firmware.step(self.now), "no answer to " + request
        return None if self.flash.dead else self.port.flags

    def play(self, request_id: str, move: "list[str]") -> set | None:
        """Send a move: one line, or all of a set-up."""
        for number, line in enumerate(move):
            flags = self.ask(f"{request_id}-{number}", "play " + line)
            if flags is None:
                return None
            assert OK in flags, line + " was refused"
        return flags


def collect_seldom() -> None:
    """For a run that judges the saves and not the heap, and would spend its time collecting."""
    loading.keep_compact = lambda: None
    gc.threshold(1 << 20)  # With none, the views are strewn over the heap and no flash image fits.


def moves(path: str) -> "Iterator[list[str]]":
    """A script's moves, read as they are wanted. A set-up counts as one."""
    move = []
    with open(path) as file:
        for line in file:
            move.append(line.strip())
            if not move[0].startswith("game") or move[-1] == "start":
                yield move
                move = []


def with_views(path: str) -> "Iterator[tuple[list[str], dict]]":
    """Each move, and the view that it gives on a table that is never saved."""
    table = Table(Shelf())
    for move in moves(path):
        for line in move:
            table.play(line)
        yield move, plain(table.view())


def _checksum(value: object, crc: int) -> int:
    """Equal views give equal sums, whatever order MicroPython keeps their dicts in."""
    if isinstance(value, dict):
        value = [(key, value[key]) for key in sorted(value)]
    if not isinstance(value, (list, tuple)):
        return crc32(json.dumps(value).encode() + b",", crc)
    for item in value:
        crc = _checksum(item, crc)
    return crc32(b"]", crc)


def plain(view: dict) -> dict:
    return json.loads(json.dumps(view))


def processor_us() -> int:
    """This program's own time, which others on the computer hardly change. It counts whole ms."""
    return round(time.clock() * 1000) * 1000


def argument(number: int) -> int:
    return int(sys.argv[number])


def report(**figures: object) -> None:
    print(json.dumps(figures))
