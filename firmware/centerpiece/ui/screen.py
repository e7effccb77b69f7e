"""What the app expects of a screen, and of a game's set of screens."""

from centerpiece import glyphs, looks
from centerpiece.buttons import BACK, is_seat
from centerpiece.ui.choices import Choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from centerpiece.app import App
    from centerpiece.frame import Frame


class Screen:
    """Reads views, offers choices and makes moves. `app.inputs` decides how a choice is taken."""

    wake_ms = 0  # While on top, `wake` is called this often; 0 for never.
    is_menu = False
    about = ""  # The seat that this page is about, if not the one that is asked.
    stays = False  # Open above the question, it outlasts a move that is made elsewhere.
    leads_on = False  # It comes before the question, so that to close it is to go on.
    led_from: "Screen | None" = None  # The page that led on to this one.
    counts_twice = False  # A key or Back pressed twice means twice, as when keying in two sixes.
    takes_keypad = False  # Its `press` gets the keypad's keys by their places, whatever they mean.
    spells_figures = False  # What it spells suits seven segments too: see `ui.figures`.

    def __init__(self, app: "App") -> None:
        self.app = app
        self.look = app.look

    def say(self, text_id: str, **values: "Any") -> str:
        return self.app.catalogue.say(text_id, **values)

    # What a screen gives.

    def hints(self) -> list[Choice]:
        """The choices that go in the foot. One with no label is for keys alone, and not shown."""
        return []

    def choices(self) -> list[Choice]:
        """The choices that `draw` places itself."""
        return []

    def draw(self, frame: "Frame") -> None:
        """Draw on a cleared frame. It may come at any time, or not at all between two presses."""
        raise NotImplementedError

    # What it may change.

    def draw_display(self, frame: "Frame") -> None:
        """The safe display's part of `draw`. After a move it is sent first, being quicker."""

    def press(self, button: int) -> bool:
        """Act on a press. False if it means nothing here.

        Menu then opens the menu, and a seat's press goes to the screen beneath.
        """
        hints, choices = ([], []) if is_seat(button) else self.bound()
        for hint in hints:
            if hint.button == button:
                self.app.later(hint.action)
                return True
        for place, choice in enumerate(choices):
            if choice.button == button:
                self.take(choice, place)
                return True
        return False

    def take(self, choice: Choice, place: int) -> None:
        self.app.later(choice.action)

    def scroll(self, pages: int) -> bool:
        """Turn a page, forwards or back. False if there is none."""
        return False

    def wake(self) -> bool:
        """Move an animation on. False if it looks the same."""
        return False

    # What every screen has.

    def bound(self) -> tuple[list[Choice], list[Choice]]:
        """The hints and the choices, each with its button on this prop."""
        app, hints, choices = self.app, self.hints(), self.choices()
        if app.director and self is app.screens[0]:
            hints += app.director.hints()
        app.inputs.bind(hints, choices)
        return hints, choices

    def hint(self, key: int, text_id: str, action: "Callable[[], object]") -> Choice:
        return Choice(self.say(text_id), action, key=key)

    def back(self, action: "Callable[[], object] | None" = None, text_id: str = "") -> Choice:
        """The hint that closes this screen, or else goes back a step within it."""
        label = self.say(text_id or "core.key.back")
        return Choice(label, action or self.app.close, glyphs.LEFT, key=BACK)

    def in_full(self, key: int, action: "Callable[[], object]") -> Choice:
        """The hint that opens text which was cut short."""
        return Choice(self.say("core.key.in-full"), action, "…", key=key)

    def page_sign(self, place: int, per_page: int, count: int) -> str:
        """For the hint that turns to the next page, from the page that has this place."""
        return "%s %d/%d" % (glyphs.DOWN, place // per_page + 1, -(-count // per_page))

    def numbers(self, numbers: "Iterable[int]", take: "Callable[[int], object]") -> list[Choice]:
        """Each would like the key of that number, and 0 the tenth."""

        def choice(number: int) -> Choice:
            return Choice(str(number), lambda: self.app.later(take, number), key=number or 10)

        return [choice(number) for number in numbers]

    def draw_foot(self, frame: "Frame", status: str = "") -> int:
        """Returns the y above it."""
        return self.app.inputs.draw_foot(frame, self.look, self.bound()[0], status)

    def draw_foot_and_pad(
        self, frame: "Frame", status: str = "", across: int = 0, high: int = 0
    ) -> int:
        """The hints, and above them the choices as tiles. Returns the y above those."""
        (hints, choices), inputs = self.bound(), self.app.inputs
        foot = inputs.draw_foot(frame, self.look, hints, status)
        return inputs.draw_pad(frame, self.look, choices, foot, across, high)

    def change_setting(self, name: str) -> None:
        """Step a setting on, apply it and keep it."""
        app = self.app
        app.settings.step(name)
        app.board.configure(app.settings)
        try:
            app.settings.save()
        except OSError:
            app.say(self.say("core.notice.setting-lost"))


class Director:
    """Chooses a game's screens from its view. `GeneralDirector` can play any game."""

    look = looks.PLAIN
    has_seats = False  # Its players have a use for seat buttons, so a page draws them.
    seat_legend = ""  # If both buttons do the same, a page draws one: `pages.prop.side.X`.
    terms: tuple[str, ...] = ()  # For the glossary: each has `term.X.name` and `term.X.means`.
    has_figures = False  # Whether the game has `screens.figures`, for seven segments.

    def __init__(self, app: "App") -> None:
        self.app = app

    def follow(self, move: str) -> None:
        """Show the game after a move, whoever made it. `move` is "" on starting or resuming."""
        raise NotImplementedError

    def rules(self) -> str:
        """For the menu: every lesson, beginning with those that are due, or the stage's rules."""
        teller = self.app.teller
        due = teller.lessons_due()
        names = due + [name for name in teller.lessons() if name not in due]
        pages = [teller.lesson(name, "prop") or () for name in names if name in teller.lessons()]
        return "\n\n".join(["\n".join(page) for page in pages]) or teller.rules()

    def menu_items(self) -> "list[Choice]":
        """What this game adds to the menu just now."""
        return []

    def hints(self) -> list[Choice]:
        """What it adds to the foot of whichever screen has the question."""
        return []

    def pictured_terms(self) -> "tuple[str, ...]":
        """The terms that the screen shows as pictures. The glossary finds those that it spells."""
        return ()

    def press(self, button: int) -> bool:
        """Act on a press that no screen has taken. False if it means nothing."""
        return False

    def tick(self, now: int) -> bool:
        """Time passes, whatever screen is on top. False if nothing that shows has changed."""
        return False

    def draw_lights(self, frame: "Frame") -> None:
        """Add the lights that belong to the game, whatever screen is on top."""

    def drop_view(self, keeps_screens: bool) -> None:
        """The game has changed. A large screen can be freed now, before the next view is made.

        But if it `keeps_screens`, they are drawn again as they are, and `follow` is not called.
        """

    def facing(self) -> str:
        """The seat that the picture turns to, if the table wants that; "" for the front."""
        return ""

    def moves_by_itself(self) -> bool:
        """Whether the prop would make the next move unasked, so that Undo must not stop here."""
        return False
