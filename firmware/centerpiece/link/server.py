"""Serves a host's requests one at a time. The prop never speaks first."""

import json
from binascii import crc32

from centerpiece import games
from centerpiece.engine import parsing
from centerpiece.link import following, wire
from centerpiece.link.line import Line
from centerpiece.words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from centerpiece.app import App
    from centerpiece.link.commands import Commands
    from centerpiece.link.wire import Answer
    from centerpiece.prop import Prop
    from centerpiece.ui.board import Port

_NEED_RULES = ("play", "setup", "move", "follow", "secrets")
_DEPTH = 3  # An answer, its view, and a field of that.
_SECRETS_DEPTH = 4  # An answer, its secrets, a sheet, and the actions on that.
_WRITES_AT_ONCE = 4  # Enough for the answer to a move that is followed.


class Server:
    """A move is saved before it is answered, and made once however often it is sent.

    A request goes through `_begin`, `_carry_out`, the save, the view and `_send`, each as a task.
    """

    def __init__(self, port: "Port", prop: "Prop", heard: bytes) -> None:
        self._line = Line(port, heard)
        self._prop = prop
        self._commands: Commands | None = None  # Kept only while it gathers news for a host.
        self._asked = ""  # The id of the last request.
        self._serving = ""  # The same, while work is being done on it.
        self._last_press = ""  # A press that makes no move leaves no trace in the save.

    def step(self, now: int) -> bool:
        """Send a little, or else read a little. False if there was nothing to do."""
        self._serving = self._asked if self._line.is_sending() else ""
        sent = self._line.transmit()
        self._serving = ""
        line = None if sent else self._line.receive()
        request = wire.unpack(wire.REQUEST, line) if line else None
        if request:
            self._asked = self._serving = request[0]
            self._prop.app.later(self._begin, *wire.first_word(request[1]))
        return sent or line is not None

    def report_failure(self) -> bool:
        """Answer the request that an exception cut short. False if there was none."""
        if not self._serving:
            return False
        self._send(_refused("the prop met an error and recovered: run `centerpiece doctor`"))
        return True

    def _begin(self, name: str, text: str) -> None:
        """Find the command, and make room for it."""
        prop, app = self._prop, self._prop.app
        if self._asked in (prop.autosave.last_request, self._last_press):
            prop.table.abandon_setup()
            app.later(self._send, {"view": prop.table.view(), "repeat": True})
            return
        try:
            text = _unescaped(text)
            command = self._follow if name == "follow" else self._find(name)
        except Refusal as refusal:
            app.later(self._send, _refused(str(refusal)))
            return
        if name not in ("follow", "changes") or " " in text:  # Those come ten times a second.
            if app.game and name in _NEED_RULES and _needs_the_room(name, text, app):
                app.go_home()
            if name in ("follow", "move", "secrets"):
                app.later(app.make_room_for_move)
            app.later(prop.board.make_room)
        app.later(self._carry_out, name, command, text)

    def _follow(self, text: str) -> "Answer":
        answer, frame = following.follow(self._prop, text), self._prop.app.frame
        if not self._prop.board.has_screen:  # The host shows the picture, whenever this changes.
            answer["picture"] = crc32(memoryview(frame.words)[: frame.used])
        return answer

    def _find(self, name: str) -> "Callable[[str], Answer]":
        if not self._commands:
            from centerpiece.link.commands import Commands

            self._commands = Commands(self._prop)
        return self._commands.find(name)

    def _carry_out(self, name: str, command: "Callable[[str], Answer]", text: str) -> None:
        prop = self._prop
        prop.autosave.request = self._asked
        try:
            answer = command(text)
            if name in ("press", "touch"):
                self._last_press = self._asked
        except Refusal as refusal:
            answer = _refused(str(refusal))
        if self._commands and not self._commands.feed:
            self._commands = None
        prop.app.later(prop.autosave.save, prop.app.now)
        if "view" in answer:
            prop.app.later(prop.table.view)  # From the top of the stack.
            prop.app.later(_add_view, answer)
        prop.app.later(self._send, answer, name == "follow")

    def _send(self, answer: "Answer", at_once: bool = False) -> None:
        """`at_once` sends a short answer ahead of the screen, which takes far longer to make."""
        answer.setdefault("ok", True)
        if self._prop.autosave.failures:
            answer["saved"] = False
        if at_once:
            pieces: Iterable[str] = [json.dumps(answer, separators=(",", ":"))]
        else:
            from centerpiece.saves.pieces import json_pieces

            pieces = json_pieces(answer, _SECRETS_DEPTH if "secrets" in answer else _DEPTH)
        self._line.send(wire.stream(wire.ANSWER, self._asked, map(wire.ascii_json, pieces)))
        for _ in range(_WRITES_AT_ONCE if at_once else 0):
            self._line.transmit()
        self._serving = self._prop.autosave.request = ""


def _add_view(answer: "Answer") -> None:
    answer["view"] = answer["view"]()


def _unescaped(text: str) -> str:
    try:
        text = wire.unescape(text)
    except ValueError:
        raise Refusal("a % must be followed by two hex digits, and they must spell UTF-8")
    if len(text) > wire.LONGEST_TEXT:
        raise Refusal(f"a command takes at most {wire.LONGEST_TEXT} characters")
    return text


def _needs_the_room(command: str, text: str, app: "App") -> bool:
    """A Pico has none for a game's screens beside another's rules, or beside two games.

    Nor has it any for a set-up's screens beside the last game, which was stowed to open them.
    """
    try:
        words = parsing.split(text) if "game" in text.lower() else [text.strip().lower()]
    except Refusal:
        words = []
    named = [name for name in games.NAMES if words[-2:] == ["game", name]]
    view = app.table.answer()
    if (named[0] if named else view["game"] or app.game) != app.game:
        return True
    if command != "secrets" and (named or view["stage"] == "setup"):
        return words == ["start"]
    return app.table.is_stowed and not app.director


def _refused(error: str) -> "Answer":
    return {"ok": False, "error": error}
