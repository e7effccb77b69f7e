"""The real board: the drivers that its wiring names, behind the interface that the app knows."""

import os

from machine import Pin

from centerpiece import buttons
from centerpiece.pico.clock import ticks_ms, ticks_us
from centerpiece.runtime import loading, ticks
from centerpiece.runtime.heap import Heap
from centerpiece.ui.board import Board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from centerpiece.app import App
    from centerpiece.frame import Frame
    from centerpiece.pico.guard import Handler
    from centerpiece.pico.touch import Touch
    from centerpiece.pico.usb import UsbPort
    from centerpiece.pico.wiring import Wiring
    from centerpiece.ui.settings import Settings
    from centerpiece.ui.sounds import Tune
    from centerpiece.voice.narrator import Narrator

_MEND_MS = 250
_FAULTS = ("ring", "safe display", "touch panel")  # By their bits in `_check_parts`.


class PicoBoard(Board):
    def __init__(
        self,
        port: "UsbPort",
        folder: str | None = "",
        guard: "Callable[[Handler], Handler]" = lambda handler: handler,
        least_stack: "Callable[[], int | None]" = lambda: None,
        wipe_stack: "Callable[[], object]" = lambda: None,
    ) -> None:
        """The last three are what only a real processor has: see `start`."""
        from centerpiece.pico import parts  # Here, so that these are let go afterwards.
        from centerpiece.pico.wiring import fit

        self._least_stack = least_stack
        self.folder = self._wiring_folder = folder
        self.port = self._usb = port
        wiring = self.wiring()
        fit(self, wiring)
        loading.hold("centerpiece.pico.programs")
        # The keypad comes first: see `Keypad`. The panel's reset then passes while the rest loads.
        keypad, self._seats, self._presses = parts.buttons(wiring)
        self._panel, self._painter = parts.screen(wiring)
        self._touch = parts.touch(wiring, self._panel, folder)
        self._lights = parts.lights(wiring, guard, keypad)
        self._display = parts.safe_display(wiring)
        self._piezo = parts.piezo(wiring)
        loading.drop("centerpiece.pico.programs")
        self._voice_pin: int = wiring["voice"]["data"] if "voice" in wiring else -1
        if self._voice_pin >= 0:
            Pin(self._voice_pin, Pin.IN, Pin.PULL_UP)  # A serial line idles high.
        self._frame: Frame | None = None
        self._brightness = 1
        self._changed = False  # The lights, seats and segments are behind the frame.
        self._painting = False  # The screen may be.
        self._mended_at = 0
        self._wake_due = False  # Menu wakes a screen that has lost power, which cannot be detected.
        self._busy = True  # Since the last rest.
        self._failing = 0
        self._heap = Heap(wipe_stack)
        self._check_parts()

    def wiring(self) -> "Wiring":
        from centerpiece.pico import wiring

        return wiring.read(self._wiring_folder)

    def calibrate(self) -> None:
        if self._touch:
            self._touch.calibrate()

    def is_painting(self) -> bool:
        return self._painting and bool(self._panel and self._frame)

    def next_press(self) -> int:
        button = self._presses.next() if self._presses else 0
        if self._touch:
            button = self._touched(self._touch, button)
        if button:
            self._busy = True
            self._wake_due |= button == buttons.MENU
        return button

    def press_age_ms(self) -> int:
        was_touch = self._touch and self._touch.was_last
        return self._presses.waited_ms() if self._presses and not was_touch else 0

    def held(self) -> list[int]:
        return self._presses.held() if self._presses else []

    def silent_modules(self) -> list[int]:
        return self._display.silent() if self._display else []

    def show(self, frame: "Frame") -> None:
        self._frame = frame
        self._changed = self._painting = True
        if self._painter:
            calibration = self._touch.calibration if self._touch else None
            self._painter.show(calibration.frame if calibration else frame)

    def service(self, now: int) -> bool:
        frame, lights = self._frame, self._lights
        if lights and lights.is_flashing():
            lights.fade()
        if frame is None:
            if self._panel:
                self._panel.is_awake(now)
            return False
        if self._changed:
            self._changed = False
            if self._display:
                self._display.show(frame.segments, self._brightness)
            if lights:
                lights.show(frame, self._brightness)
            if self._seats:
                self._seats.light(frame.seats)
            return True
        if self._painting and self._panel and self._painter and self._panel.is_awake(now):
            if self._painter.paint():
                self._busy = True
                return True
            self._painting = False
            self._panel.light()
        if ticks.since(now, self._mended_at) >= _MEND_MS:
            self._mended_at = now
            self._mend()
        return False

    def rest(self, now: int) -> None:
        if self._busy:
            self._busy = False
            self._heap.note_work(now)
        elif self._usb.heard:
            self._usb.heard = False
            self._heap.note_request()
        else:
            self._heap.rest(now)

    def make_room(self) -> None:
        self._heap.make_room()

    def margins(self) -> "tuple[int | None, int | None]":
        return self._least_stack(), self._heap.least_free

    def play(self, tune: "Tune") -> None:
        if self._piezo:
            self._piezo.play(tune)

    def voice(self, app: "App") -> "Narrator | None":
        if app.settings.module == "none" or self._voice_pin < 0:
            return None
        loading.hold("centerpiece.pico.dfplayer")  # Held code runs from flash.
        loading.hold("centerpiece.voice.speaker")
        from centerpiece.pico.dfplayer import DfPlayer
        from centerpiece.voice.speaker import Speaker

        return Speaker(app, DfPlayer(app.settings, self._voice_pin))

    def configure(self, settings: "Settings") -> None:
        self._brightness = settings.brightness
        if self._panel and self._painter and self._panel.configure(settings):
            self._painter.forget()
        if self._touch:
            self._touch.configure(settings.language)
        self._changed = self._painting = True

    def entropy(self) -> int:
        # The ring oscillator's bits are not perfect, and the moment of a press is a good second.
        return int.from_bytes(os.urandom(4), "big") >> 2 ^ ticks_us()

    def close(self) -> None:
        """Go dark, and stop DMA from writing to memory that MicroPython is about to reuse."""
        for part in (self._presses, self._piezo, self._lights, self._display, self._panel):
            if part:
                part.close()

    def _touched(self, touch: "Touch", button: int) -> int:
        """A key's press, or else a touch. While the crosses are shown, they have both."""
        frame = self._frame
        if not frame or not (button or touch.chip.poll(ticks_ms())):
            return button
        if touch.calibration:
            if button or touch.calibration.take():  # A key gives up.
                touch.calibration = None
            self.show(frame)
            return 0
        touch.was_last = not button
        return button or (buttons.touch(*touch.place(frame.turn)) if touch.terms else 0)

    def _mend(self) -> None:
        """Tell every part a little of what it should know already, in case it was unplugged."""
        if self._presses:
            self._presses.age()
        if self._lights:
            self._lights.mend()
        if self._display:
            self._display.mend()
        if self._touch:
            self._touch.chip.is_pressed()  # Which finds whether it answers.
        self._check_parts()
        if self._painting or not self._panel or not self._painter:
            return
        if self._wake_due:
            self._wake_due, self._painting = False, True
            self._panel.wake()
            return
        self._painter.mend()

    def _check_parts(self) -> None:
        self.has_ring = bool(self._seats and self._seats.is_present())
        failing = 1 if self._seats and not self.has_ring else 0
        failing |= 2 if self._display and not self._display.works() else 0
        failing |= 4 if self._touch and not self._touch.chip.works else 0
        if failing != self._failing:
            self._failing, self.faults = failing, _named(failing)


def _named(failing: int) -> tuple[str, ...]:
    return tuple([name for bit, name in enumerate(_FAULTS) if failing >> bit & 1])
