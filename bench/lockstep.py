"""The emulated prop, with a twin on CPython that is pressed alike.

Players look at the twin to choose their next press. The two can then be compared.
"""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from bench import saved
from centerpiece.app import App
from centerpiece.buttons import is_seat
from centerpiece.prop import Prop
from centerpiece.virtual import VirtualBoard
from centerpiece.voice.speaker import Speaker
from centerpiece_host.picture import screen_text
from centerpiece_host.testing.emulator import eye
from centerpiece_host.testing.emulator.pico import Emulator

_FRAME_MS = 500  # No animation is slower. What waits for longer, waits for a reader.
_HOLDING_MS = 25
_THINKING_MS = 2050  # Before each press: the ring listens again, and the slow writes are done.
_LET_GO_MS = 5  # From a contact's opening until that has been scanned.


@dataclass
class Press:
    """Times are in milliseconds from the contact. 0 is for an output that did not change."""

    what: str
    moves: int
    touched_at: float
    display: float
    first_change: float  # On the screen.
    screen: float


class _Board(VirtualBoard):
    def __init__(self, folder: str, pico: Emulator) -> None:
        super().__init__(folder, wiring=pico.circuit.wiring)
        self._pico = pico
        if "seat_ring" in pico.circuit.wiring:
            self.has_ring = pico.circuit.ring.plugged

    def entropy(self) -> int:
        """The seed of the game that the same press has just started on the Pico."""
        lines = saved.read(self._pico.drive).lines
        return next((int(line.split()[1]) for line in lines if line.startswith("seed ")), 0)

    def voice(self, app: App) -> Speaker | None:
        """The twin's menu needs the same lines as the prop's."""
        silent: Any = SimpleNamespace(is_ready=lambda now: False)
        is_fitted = app.settings.module != "none" and "voice" in self._pico.circuit.wiring
        return Speaker(app, silent) if is_fitted else None


class Lockstep:
    def __init__(self, pico: Emulator) -> None:
        """The Pico must have just been switched on, with its circuit dozing."""
        self.pico, self._folder = pico, tempfile.TemporaryDirectory()
        saved.copy_to(pico.drive, Path(self._folder.name))
        self._board = _Board(self._folder.name, pico)
        self.twin, self._now = Prop(self._board), 0
        pico.wake_up()
        self._think()

    @property
    def app(self) -> App:
        return self.twin.app

    def press(self, button: int) -> Press:
        pico, table = self.pico, self.twin.table
        if pico.circuit.lit:  # So that the contact falls anywhere in a scan.
            pico.circuit.rouse()
            pico.run(1)
            pico.circuit.later(3, lambda: pico.circuit.doze(lit=True))
        began, spelled, painted = pico.now, list[float](), list[float]()
        pico.buses.on_segments = lambda: spelled.append(pico.now - began)
        pico.on_paint = lambda: painted.append(pico.painted_at - began)
        pico.run(pico.circuit.tap(button) + _LET_GO_MS)
        pico.finish()

        before, changes = self.app.screens[-1], table.changes
        if self._board.has_ring or not is_seat(button):  # An unplugged ring sends nothing.
            self._board.press(button)
        self._step_twin()
        what = f"{type(before).__name__}, {button}, {type(self.app.screens[-1]).__name__}"
        if moves := table.changes - changes:
            what += f" ({table.last_move})"
        times = min(spelled, default=0), min(painted, default=0), max(painted, default=0)
        self._think()
        # A page that closes by itself could do so between the two props' next presses.
        while self.app.screens[-1] is before and before.wake_ms and self.app.director:
            self.wait(before.wake_ms)
        return Press(what, moves, began, *times)

    def hold(self, button: int, ms: int) -> None:
        """A long press."""
        self.pico.circuit.tap(button, ms=ms)
        self._board.holding = [button]
        self._board.press(button)
        for _ in range(0, ms, _HOLDING_MS):
            self.wait(_HOLDING_MS)
        self._board.holding = []
        self._think()

    def check_screens(self) -> None:
        """The emulated glass must show the twin's pixels."""
        if self._board.has_screen and self.pico.buses.tft.picture() != eye.glass(self.app.frame):
            rows = zip(self.pico.rows, screen_text.rows(self.app.frame.chars), strict=True)
            raise RuntimeError("\n".join(["the props differ", *map("|".join, rows)]))

    def _think(self) -> None:
        while 0 < self.app.screens[-1].wake_ms <= _FRAME_MS:
            self.wait(self.app.screens[-1].wake_ms)
        self.wait(_THINKING_MS)

    def wait(self, ms: int) -> None:
        self._now += ms
        self._step_twin()
        self.pico.wait(ms, stride_ms=ms)
        self.pico.finish()

    def _step_twin(self) -> None:
        while self.twin.step(self._now):
            pass
