"""What the app needs from hardware. `pico` has the real board, and `virtual` a stand-in."""

from centerpiece.runtime import ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from centerpiece.app import App
    from centerpiece.frame import Frame
    from centerpiece.pico.wiring import Wiring
    from centerpiece.ui.settings import Settings
    from centerpiece.ui.sounds import Tune
    from centerpiece.voice.narrator import Narrator


class Port:
    """The serial line to a host. Neither call ever waits."""

    def read(self) -> bytes | None:
        """Some of the bytes that have arrived, or None (without allocating) if there are none."""
        raise NotImplementedError

    def write(self, data: "bytes | memoryview") -> int:
        """Send as much as goes at once, perhaps nothing. Returns how many bytes went."""
        raise NotImplementedError


class Board:
    """No call waits, and none allocates while the prop is idle."""

    folder: str | None = None  # Where files go ("" is the root), or None to keep nothing.
    port: Port | None = None
    # 30: keys 1 to 25, Back, Up, Down, OK and Menu. 16: a membrane pad, whose presses are 1 to 16.
    # 0: a touch screen, whose presses are `buttons.touch` and the scrolls.
    keys = 30
    is_app = False  # It is only a page, and has no parts to set up or to test.
    has_ring = True  # Whether there are seat buttons just now. It follows the ring's plug.
    seats = 8  # How many seats have buttons.
    seat_buttons = 2  # At each seat. If there is one, it is Speak.
    has_screen = True  # Without one, a host shows the choices.
    has_voice_pin = True  # To which an MP3 module could be wired.
    digits = 0  # Of a safe display that has only seven segments to each, and so cannot spell.
    faults: tuple[str, ...] = ()  # Parts that are missing or failing; a new tuple on a change.

    def wiring(self) -> "Wiring":
        """Its parts and their pins. A Pico reads them afresh, so do not keep them."""
        raise NotImplementedError

    def calibrate(self) -> None:
        """Have the touch panel's crosses pressed again."""

    def is_painting(self) -> bool:
        """Whether the screen is behind the frame, if only because its panel is still waking."""
        return False

    def next_press(self) -> int:
        """The oldest press not yet taken, from `buttons` and perhaps marked TIED, or 0.

        The board has already flashed the key's light.
        """
        raise NotImplementedError

    def press_age_ms(self) -> int:
        """How long the press that was taken last had waited, if the board times its presses."""
        return 0

    def finger_ms(self, now: int) -> int:
        """When that press was made, by any steady clock. -1 if no finger made it, but a program."""
        return now - self.press_age_ms() & ticks.MASK

    def held(self) -> list[int]:
        """The buttons that are down just now: for a long press, and to find a short."""
        return []

    def silent_modules(self) -> list[int]:
        """The modules of the safe display that do not answer, from 0 at the left."""
        return []

    def show(self, frame: "Frame") -> None:
        """The frame has changed. It is the same object every time, and `service` sends it."""
        raise NotImplementedError

    def service(self, now: int) -> bool:
        """Do one slice of output. True while part of the frame is still to be sent."""
        raise NotImplementedError

    def rest(self, now: int) -> None:
        """The app has nothing to do: a moment for collecting garbage."""

    def make_room(self) -> None:
        """A press or a request is about to be acted on: collect any garbage that the last left."""

    def margins(self) -> "tuple[int | None, int | None]":
        """The least bytes of stack, and of heap, that have been free, if the board can tell."""
        return None, None

    def play(self, tune: "Tune") -> None:
        """Start a tune, in place of any that is playing."""
        raise NotImplementedError

    def voice(self, app: "App") -> "Narrator | None":
        """A narrator for this app, if the board has anything to speak through."""
        return None

    def configure(self, settings: "Settings") -> None:
        """Apply the brightness and the panel's settings."""
        raise NotImplementedError

    def entropy(self) -> int:
        """30 unpredictable bits, for seeds and for drawing lots."""
        raise NotImplementedError
