"""The prop's interface: presses go to screens, screens make moves, and views become frames."""

from centerpiece import buttons, games, looks
from centerpiece.buttons import DOWN, KEYS, MENU, OK, SCROLL_DOWN, SCROLL_UP, TIED, UP, is_seat
from centerpiece.frame import BEAT_MS, SLOTS, Frame
from centerpiece.game import NOT_MOVES, NOTES
from centerpiece.runtime import loading, ticks
from centerpiece.runtime.tasks import Tasks
from centerpiece.ui import parts, sounds
from centerpiece.ui.choices import Keys
from centerpiece.ui.taps import Taps
from centerpiece.words import Refusal
from centerpiece.words.catalogue import ENGLISH, Catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from centerpiece.frame import Offered
    from centerpiece.runtime.tasks import Task
    from centerpiece.table import Table
    from centerpiece.teller import Teller
    from centerpiece.types import View
    from centerpiece.ui.board import Board
    from centerpiece.ui.screen import Director, Screen
    from centerpiece.ui.settings import Settings
    from centerpiece.ui.sounds import Tune
    from centerpiece.voice.narrator import Narrator

_BRIEF_NOTICE_MS = 5000
_REMEMBERED_MOVES = (1 << 29) - 1  # A larger number would take heap.


class App:
    """Holds a stack of screens, of which the top one is shown and takes the presses.

    `press`, `move`, `undo`, `start`, `set_up`, `resume` and `go_home` only ask for their work. It
    is done in the next steps, before any other press is taken: see `runtime.tasks`.
    """

    def __init__(self, board: "Board", table: "Table", settings: "Settings") -> None:
        self.board = board
        self.table = table
        self.settings = settings
        self.frame = Frame()
        self.bind_inputs()
        self._figures = loading.hold("centerpiece.ui.figures") if board.digits else None
        self.now = 0
        self.director: Director | None = None  # Chooses the screens while a game is shown.
        self.screens: list[Screen] = []
        self.game = ""  # Whose screens they are, in play or at set-up. They keep its code loaded.
        self.look = looks.PLAIN  # For screens that are made from now on.
        self.glow = 0  # The colour of the safe display's lights, where a screen gives them none.
        self.moved_by = 0  # The button that made the last move, or 0 if a host made it.
        self.watcher: Callable[[], object] | None = None  # Hears of each change, once it is worded.
        self._tasks = Tasks()
        self.later = self._tasks.add  # Asks for a call of a function, from the top of the stack.
        self._pressed = 0
        self._pressed_on: Screen | None = None  # The screen that took it, while that stays on top.
        self._moved = -1  # `table.changes` after the last move that was made here.
        self.taps = Taps(board)
        self._unasked = 0  # A bit for each move, the last lowest: whether the prop made it itself.
        self._is_unasked = False  # The same for the move that is being made.
        self._may_be_two = False  # Whether the last press was a number, and began a choice.
        self._at_home = Catalogue()
        self._notice_at = -1  # When a brief notice came.
        self._teller: Teller | None = None
        self._notice = ""
        self._stale = True
        self._followed = table.changes
        self._faults = board.faults
        self._has_ring = board.has_ring
        self._woken_at = 0
        self._beat_at = 0
        self._beats = 0
        board.configure(settings)
        self.voice: Narrator | None = board.voice(self)
        self._go_home()

    @property
    def view(self) -> "View":
        return self.table.view()

    @property
    def teller(self) -> "Teller":
        """The running game in words, for the whole table."""
        if not self._teller or self._teller.view is not self.view:
            self._teller = self.table.teller()
        return self._teller

    @property
    def catalogue(self) -> Catalogue:
        """The words of the game that is shown, or else the prop's own."""
        if self.director:
            return self.table.catalogue
        if self._at_home.language != self.settings.language:
            self._at_home = Catalogue(self.settings.language)
        return self._at_home

    @property
    def has_tasks(self) -> bool:
        return bool(self._tasks.waiting)

    @property
    def moved_by_key(self) -> bool:
        return bool(self.moved_by) and not is_seat(self.moved_by)

    def bind_inputs(self) -> None:
        """Bind the screens' choices to what the board has. A page can change that."""
        keys = self.board.keys
        self.frame.lists_choices = not keys
        self.inputs = Keys(self)
        if keys != MENU:
            module = "centerpiece.ui." + ("membrane" if keys else "touch")
            self.inputs = loading.hold(module).INPUTS(self)
        self._stale = True

    def step(self, now: int) -> bool:
        """Do the most urgent thing that the table is waiting for. False if there was none."""
        task = self.next_task(now)
        if task:
            task[0](*task[1])
        return bool(task) or self.board.service(now)

    def next_task(self, now: int) -> "Task | None":
        """The same, short of sending the frame, for the caller to do: a call less on the stack."""
        self.now = now
        if self._tasks.waiting:
            pass
        elif self._followed != self.table.changes:
            self._catch_up()
        elif button := self.board.next_press():
            self._take(button)
        elif self._stale:
            self.later(self._draw)
        else:
            return None
        return self._tasks.take()

    def animate(self, now: int) -> bool:
        """Do what is due by the clock, which is less urgent than saving. False if nothing was."""
        if self.voice and self.voice.step(now):
            return True
        if self.settings.unsaved:
            self.later(self._save_lessons)
            return True
        screen = self.screens[-1]
        if self.director and self.director.tick(now):
            self._stale = True
            return True
        if self._woken_at < 0:  # Only now has its first picture been shown.
            self._woken_at = now
        if screen.wake_ms and ticks.since(now, self._woken_at) >= screen.wake_ms:
            self._woken_at = now
            if screen.wake():
                self._stale = True
            return True
        if ticks.since(now, self._beat_at) < BEAT_MS:
            return False
        if self._notice_at >= 0 and ticks.since(now, self._notice_at) >= _BRIEF_NOTICE_MS:
            self.say("")
        self._beat_at = now
        self._beats = (self._beats + 1) & 0xFFFF
        if self.frame.beat(self._beats):
            self.board.show(self.frame)
        self._watch_parts()
        return True

    def press(self, button: int) -> None:
        """Act on a press, from the board or from a host. It is never taken for a double tap."""
        self.later(self._catch_up)
        if buttons.is_touch(button):
            self.later(self.find_choices)
        self.later(self._press, button)

    def press_together(self, buttons: list[int]) -> None:
        """Presses too close to tell apart are taken in an order drawn by lot."""
        waiting = list(buttons)
        while len(waiting) > 1:
            self.press(waiting.pop(self.board.entropy() % len(waiting)))
        self.press(waiting[0])

    def pass_on(self, button: int) -> None:
        """Give the screen that is now on top a press that the one above had no use for."""
        self.later(self._act, button)

    def find_choices(self) -> None:
        """Ask for the drawing that `choices` would need, for which its caller may have no stack."""
        frame = self.frame
        if self._stale or not frame.choices:
            self.later(self._draw)
            self.later(setattr, frame, "lists_choices", frame.lists_choices)
            frame.lists_choices = True

    def choices(self) -> "list[Offered]":
        """The choices on show: each one's label, x, y, width and height, and what to press.

        That is a touch on a board with no keys, and 0 for a line that has no key of its own.
        """
        inputs, found, is_raw = self.inputs, [], self.screens[-1].takes_keypad
        for label, x, y, width, height, button in self._offered():
            press = button if is_raw else inputs.key(button)
            if not inputs.count:
                press = buttons.touch(x + width // 2, y + height // 2)
            found.append((label, x, y, width, height, press))
        return found

    def move(self, line: str, if_refused: "Callable[[], object] | None" = None) -> bool:
        """Make a move, or say why the rules refuse it. True, for a screen's `press` to return."""
        self._ask_for_move(line, if_refused)
        self.later(self._catch_up)
        return True

    def move_unasked(self, line: str, if_refused: "Callable[[], object]") -> None:
        """Make a move that follows from the last press. Undo takes it back along with that."""
        self._is_unasked = True
        self.move(line, if_refused)

    def make_room_for_move(self) -> None:
        """Let go of the code that a host's requests have loaded, and wake a game that is stowed."""
        self._teller = None
        loading.release(self.screens)
        if self.table.wake():
            loading.release(self.screens)
            self.later(self.table.view)

    def undo(self) -> None:
        """Take back the last decision, with whatever the prop did by itself after it."""
        self._ask_for_move("undo", None)
        self.later(self._undo_further)
        self.later(self._catch_up)

    def start(self, lines: list[str], then: "Callable[[], object] | None" = None) -> None:
        """Start a game from its `game` line and options, with a fresh seed if it has none.

        If it starts, `then` is called before it is shown.
        """
        seed = self.board.entropy()
        if games.goes_on_from_last(lines):
            seed = self.settings.next_seed(seed)
        ours = [f"seed {seed}"] * (not any(s.startswith("seed ") for s in lines))
        if self.settings.language != ENGLISH:
            ours.append("language " + self.settings.language)
        self.later(self._start, lines + ours, then)
        self.later(self._catch_up)

    def set_up(self, name: str, as_before: bool = False) -> None:
        """Open the first screen of setting a game up, or go on where that was left."""
        self.later(self.table.make_room, name)
        self.later(self._set_up, name)
        if as_before:
            self.later(self._act, OK)
        self.later(games.load_soon, name)

    def resume(self) -> None:
        """Show the running game as it stands."""
        self.later(self._word)
        self.later(self._resume)

    def go_home(self) -> None:
        """Leave the game, which can be resumed until another starts."""
        self.later(self._go_home)

    def let_go(self) -> None:
        """Drop all that leads to the game, without asking for heap. Nothing is shown after this."""
        self.director = self._teller = self._pressed_on = None
        self.screens.clear()

    def show(self, *screens: "Screen") -> None:
        """Replace every screen. The last is on top.

        The list stays the same one. A stale word on a Pico's stack can point to an old list, and
        would keep its screens and their view in the heap.
        """
        self.screens[:] = list(screens)
        loading.release(self.screens)
        self._top_changed()

    def open(self, screen: "Screen") -> None:
        self.screens.append(screen)
        self._top_changed()

    def close(self, screen: "Screen | None" = None) -> None:
        """Go back to what is beneath the top screen, or beneath one that a seat's press reached."""
        depth = self.screens.index(screen) if screen else len(self.screens) - 1
        del self.screens[max(1, depth) :]
        self.look = self.screens[-1].look
        if len(self.screens) == 1:
            loading.release(self.screens)
        self._top_changed()

    def say(self, notice: str, brief: bool = False) -> None:
        """Lay a notice over the screen until the next press, which still does its job.

        A `brief` one also goes by itself.
        """
        self._notice, self._notice_at = notice, self.now if brief else -1
        self._stale = True

    def refuse(self, refusal: Refusal) -> None:
        self.say(refusal.plain(self.catalogue, self.teller.name if self.director else str), True)
        self.sound(sounds.NO)

    def missing_parts(self) -> str:
        words, faults = self.catalogue, self.board.faults
        names = [words.find("core.part." + part) or part for part in faults]
        return words.say("core.notice.without", parts=words.all_of(names)) if names else ""

    def announce(self, text: str) -> None:
        """Put a move's result on the safe display now, ahead of screens that take time to make."""
        self.frame.spell_afresh()
        self.frame.spell(text)
        self._send_display()

    def sound(self, tune: "Tune") -> None:
        if self.settings.sound:
            self.board.play(tune)

    def toggle_menu(self) -> None:
        """Open the menu, or close it along with whatever was opened from it."""
        for depth, screen in enumerate(self.screens):
            if screen.is_menu:
                self.show(*self.screens[:depth])
                return
        from centerpiece.ui.menu import Menu, Options

        self.open(Menu(self, self.director) if self.director else Options(self))

    def _press(self, press: int) -> None:
        """Find what a key or a touch means on the screen that is on top."""
        if buttons.is_touch(press):
            button = self._touched(*buttons.place_of(press))
        else:
            button = press if self.screens[-1].takes_keypad else self.inputs.button(press)
        self._pressed = button
        self.say("")
        self.sound(sounds.CLICK if button else sounds.NO)
        if button:
            self.later(self._act, button)

    def _act(self, button: int) -> None:
        if button in (SCROLL_UP, SCROLL_DOWN):
            self.screens[-1].scroll(1 if button == SCROLL_DOWN else -1)
            return
        for screen in self.screens[::-1] if is_seat(button) else self.screens[-1:]:
            if screen.press(button):
                return
        if button == MENU:
            self.toggle_menu()
        elif not (self.director and self.director.press(button)):
            self.sound(sounds.NO)

    def _offered(self) -> "list[Offered]":
        """A prop with keys does not keep them, so its picture is drawn again to find them."""
        frame = self.frame
        if self._stale or not frame.choices:
            always, frame.lists_choices = frame.lists_choices, True
            self.paint()
            frame.beat(self._beats)
            frame.lists_choices = always
        return frame.choices

    def _touched(self, x: int, y: int) -> int:
        for _, left, top, width, height, button in self._offered():
            if left <= x < left + width and top <= y < top + height:
                return button
        return 0

    def _ask_for_move(self, line: str, if_refused: "Callable[[], object] | None") -> None:
        self.table.abandon_setup()  # A host's, half made. The keys belong to the running game.
        self.later(self._catch_up)
        self.later(self.make_room_for_move)
        self.later(self._move, line, if_refused)

    def _move(self, line: str, if_refused: "Callable[[], object] | None") -> None:
        try:
            self.table.play(line)
            self._moved = self.table.changes
        except Refusal as refusal:
            self._is_unasked = False
            self.refuse(refusal)
            if if_refused:
                self.later(if_refused)

    def _undo_further(self) -> None:
        if self._followed != self.table.changes:
            self._followed = self.table.changes - 1  # To the screens it is all one undo.
            self._word()
            self.later(self._undo_if_automatic)

    def _undo_if_automatic(self) -> None:
        is_halfway = self._unasked & 1 or (self.director and self.director.moves_by_itself())
        if is_halfway and "undo" in self.view["moves"]:
            self._unasked >>= 1
            self._move("undo", None)
            self.later(self._undo_further)

    def _start(self, lines: list[str], then: "Callable[[], object] | None") -> None:
        try:
            for line in lines:
                self.table.play(line)
        except Refusal as refusal:
            self.table.abandon_setup()
            self.refuse(refusal)
        else:
            # The old game and the new are both in the heap for a moment, so the screens go first.
            self.director = self._teller = None
            self.show()
            self.later(self.board.make_room)
            self.later(self._deal, then)

    def _deal(self, then: "Callable[[], object] | None") -> None:
        try:
            self.table.play("start")
        except Refusal as refusal:
            self.table.abandon_setup()
            self.go_home()
            if self.game:
                self.set_up(self.game, as_before=True)
            self.later(self.refuse, refusal)
        else:
            if not self.table.is_practice:
                self.settings.keep_setup("")
            if then:
                self.later(then)

    def _set_up(self, name: str) -> None:
        self.game = name
        if games.has_screens(name):
            self.open(games.part(name, "screens.setup").SETUP(self))
        else:
            from centerpiece.ui import setup

            self.open(setup.general(self, name))

    def _resume(self) -> None:
        name = self.game = self.table.name
        self.director = None
        self.screens.clear()  # So that their code can be freed.
        self.table.keep_only(name)
        if games.has_screens(name):
            module = games.for_view(self.view, "screens.director")
        else:
            from centerpiece.ui import general_director as module
        director: Director = module.DIRECTOR(self)
        self.director, self.look, self.glow, self.moved_by = director, director.look, 0, 0
        self._followed = self.table.changes
        self._narrate(False)
        self.later(director.follow, "")

    def _go_home(self) -> None:
        from centerpiece.ui.home import Home

        self.director = self._teller = None
        self.game = ""
        self.look, self.glow = looks.PLAIN, 0
        self._narrate(False)
        self.show(Home(self))

    def _save_lessons(self) -> None:
        try:
            self.settings.save()
        except OSError:
            pass  # With a full flash, a restart repeats them.

    def _take(self, button: int) -> None:
        self.later(self.board.make_room)
        if button & TIED:
            self._take_tie(button)
        elif self.taps.is_meant(button, self.now):
            self._pressed_on = self.screens[-1]
            self.press(button)
            self.later(self._after_press, self.table.changes)
        elif self.taps.is_repeat and self._may_be_two:
            self.say(self.catalogue.say("core.notice.one-press"), True)

    def _after_press(self, changes: int) -> None:
        """Twice means twice for scrolling and keying in, unless the screen has changed."""
        button, is_move = self._pressed, changes != self.table.changes
        if is_seat(button):
            return
        screen = self._pressed_on
        keys_in = screen and screen.counts_twice and button not in (OK, MENU)
        steps = button in (SCROLL_UP, SCROLL_DOWN) or (button in (UP, DOWN) and self.inputs.count)
        self.taps.may_repeat = bool(screen and (keys_in or steps)) and not is_move
        self._may_be_two = buttons.is_key(button) and not is_move

    def _take_tie(self, button: int) -> None:
        together = [button & ~TIED]
        while button & TIED:
            button = self.board.next_press()
            if button:
                together.append(button & ~TIED)
        together = [each for each in together if self.taps.is_meant(each, self.now)]
        if together:
            self.press_together(together)

    def _catch_up(self) -> None:
        """If the game has changed, put it into words and then choose its screens."""
        if self._followed != self.table.changes:
            self._word()
            self.later(self._follow)
            self.later(self._hurry_display)

    def _word(self) -> None:
        self._teller = self._pressed_on = None  # They would keep the last view on the heap.
        self.later(self.table.view)
        if self.director:
            self.director.drop_view(keeps_screens=self._is_only_a_note())
        if self.watcher:
            self.later(self.watcher)

    def _is_only_a_note(self) -> bool:
        """Whether all that the screens have missed is one line for the recap."""
        table = self.table
        return table.changes == self._followed + 1 and table.last_move.partition(" ")[0] in NOTES

    def _follow(self) -> None:
        table = self.table
        one_move, move = table.changes == self._followed + 1, table.last_move
        keeps_screens = self._is_only_a_note()
        self._followed = table.changes
        self.moved_by = self._pressed if self._moved == table.changes else 0
        self.say("")
        self._narrate(True)
        self._note_for_undo(one_move)
        if move == "start":
            self.settings.forget_lessons()
        if self.director and keeps_screens:
            return  # Whoever is reading the screen can read on.
        if self.director and one_move and move != "start":
            self.later(self.director.follow, move)
        else:
            self.later(self._resume)
        if move == "undo":
            self.say(self.view["news"][0], True)

    def _note_for_undo(self, one_move: bool) -> None:
        kind = self.view["events"][0]["event"]
        if not one_move or self.table.last_move == "start":
            self._unasked = 0
        elif kind == "undo":
            self._unasked >>= 1
        elif kind not in NOT_MOVES:
            self._unasked = (self._unasked & _REMEMBERED_MOVES) << 1 | self._is_unasked
        self._is_unasked = False

    def _narrate(self, is_move: bool) -> None:
        if self.voice:
            self.voice.hear(self.view["events"] if is_move else [])

    def _hurry_display(self) -> None:
        """The table reads a move's result from the safe display while the screen is being drawn."""
        self.frame.spell_afresh()
        self.screens[-1].draw_display(self.frame)
        self._send_display()

    def _send_display(self) -> None:
        if self._figures:
            self._figures.spell(self)
        self.board.show(self.frame)
        self.board.service(self.now)

    def _draw(self) -> None:
        loading.relax()
        self._stale = False
        self._beat_at, self._beats = self.now, 0
        self.later(self.paint)
        self.later(self.board.show, self.frame)

    def paint(self) -> None:
        """Draw the top screen into the frame."""
        self.frame.turn = self._side() if self.settings.turning else 0
        self.frame.clear()
        self.frame.swaps = self.catalogue.pictures
        if self.glow:
            self.frame.light_run(KEYS + 1, SLOTS, self.glow)
        self.screens[-1].draw(self.frame)
        if self.director:
            self.director.draw_lights(self.frame)
        if self._figures:
            self._figures.spell(self)
        if self._notice:
            frame, has_lit_keys = self.frame, self.board.keys == MENU  # Those can spare the hints.
            parts.notice(frame, self._notice, frame.height if has_lit_keys else frame.floor)

    def _side(self) -> int:
        """Quarters clockwise to whoever is asked."""
        seat = self.director.facing() if self.director else ""
        if not seat:
            return 0
        seats: list[str] = self.view["seats"]
        return buttons.facing(seats.index(seat), len(seats))

    def _top_changed(self) -> None:
        if self.screens[-1:] != [self._pressed_on]:
            self._pressed_on = None
        self._woken_at = -1
        self._stale = True

    def _watch_parts(self) -> None:
        if self._has_ring != self.board.has_ring:
            self._has_ring = self.board.has_ring
            self._stale = True
        if self._faults is not self.board.faults:
            newly_failed = set(self.board.faults) - set(self._faults)
            self._faults = self.board.faults
            self._stale = True
            if newly_failed:
                self.say(self.missing_parts())
