"""The whole prop on one board, and its one loop.

A Pico's heap is small, so the serial link is loaded when a host first speaks, and the code that
recovers from an exception when there has been one.
"""

import gc

from centerpiece import games
from centerpiece.app import App
from centerpiece.packs import Shelf
from centerpiece.runtime import loading
from centerpiece.saves.autosave import Autosave
from centerpiece.table import Table
from centerpiece.ui.settings import Settings
from centerpiece.words import catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from centerpiece.link.server import Server
    from centerpiece.saves.recovery import Recovery
    from centerpiece.ui.board import Board

_COLLECTIONS_A_HEAP = 8


class Prop:
    """Whoever owns the clock calls `step` for ever. Nothing in it sleeps.

    With `recover`, an unexpected exception is recorded, and `app` is made anew from the save.
    Without it, as in tests, the exception is raised. With a `clock`, the home screen is painted
    at once, and the saved game is restored in the first steps.
    """

    def __init__(
        self, board: "Board", recover: bool = False, clock: "Callable[[], int] | None" = None
    ) -> None:
        if hasattr(gc, "mem_free"):
            # Left alone, garbage runs to the end of the heap, and what outlives it is strewn all
            # over. Collecting sooner keeps the top in one piece, for the next large allocation.
            gc.threshold((gc.mem_free() + gc.mem_alloc()) // _COLLECTIONS_A_HEAP)
        loading.hold_loaded()
        # Every game needs it. A copy that only the home screen had used could linger in the heap.
        loading.hold("centerpiece.ui.choose")
        catalogue.open_books(("core",) + games.NAMES)
        self.board = board
        self.autosave = Autosave(board.folder)
        self.server: Server | None = None
        self.recovery: Recovery | None = None
        self._recover = recover
        self._first_words = b""  # From a host, until the server has been loaded.
        shelf = Shelf(None if board.folder is None else board.folder + "/packs")
        self.table = Table(shelf, self.autosave)
        self.app = App(board, self.table, Settings(board.folder))
        if clock and self.autosave.log.size:
            from centerpiece.saves import preview

            preview.show_home(self.app, self.autosave.log, clock)
        self.autosave.resume(self.app)
        while self.app.has_tasks and not clock:
            self.work(0)

    def step(self, now: int) -> bool:
        """Do one slice of work at `now` (milliseconds, wrapping at 2^30). False if idle."""
        if self.work(now):
            return True
        self.board.rest(now)  # From a frame small enough for the stack: see `pico.heap`.
        return False

    def work(self, now: int) -> bool:
        """`step` without the rest. A Pico's loop calls it, for one call less on the stack."""
        try:
            task = self.app.next_task(now)
            if task:
                task[0](*task[1])
            return bool(task) or self.board.service(now) or self._chores(now)
        except Exception as error:  # Ctrl-C is no Exception, so it always gets through.
            if not self._recover:
                raise
            self._start_again(error, now)
            return True

    def _chores(self, now: int) -> bool:
        """What can wait until the table has been shown everything, most urgent first."""
        autosave = self.autosave
        if self.recovery:
            self.recovery.note_running(now)
        if autosave.unsaved:
            autosave.save(now)
        elif autosave.notice:
            self.app.say(self.app.catalogue.say(autosave.notice, why=autosave.cause))
            autosave.notice = ""
        elif not autosave.tidy(self.table, now):
            # Both get a turn, so that neither a chatty host nor an animation starves the other.
            busy = self.app.animate(now)
            return self._serve(now) or busy or loading.step()
        return True

    def _serve(self, now: int) -> bool:
        if self.server:
            return self.server.step(now)
        heard = self.board.port.read() if self.board.port else None
        if heard and b">" in heard:  # Every request has one, and a modem's probe has none.
            self._first_words = heard
            self._load_server()
        return heard is not None

    def _load_server(self) -> None:
        if self.board.port and self._first_words:
            link = loading.hold("centerpiece.link.server")
            self.server = link.Server(self.board.port, self, self._first_words)
            self._first_words = b""

    def _start_again(self, error: Exception, now: int) -> None:
        # The trouble may be memory, so let go of the game and its code before making anything.
        playing = bool(self.app.director)
        self.app.let_go()
        self.table.clear()
        gc.collect()
        games.unload_others("")
        gc.collect()
        self._load_server()  # If that is what failed, there is room for it now.
        from centerpiece.saves.recovery import Recovery

        self.recovery = self.recovery or Recovery(self)
        self.recovery.start_again(error, playing, now)
