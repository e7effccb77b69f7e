"""Which screen The Dinner Party shows, and what it sounds like, after each move."""

from centerpiece import buttons, looks
from centerpiece.dinner.screens import conflict, questions, talk
from centerpiece.dinner.screens.aim import Aim
from centerpiece.dinner.screens.board import Board
from centerpiece.dinner.screens.keys import DRINKING, MORE, PASS
from centerpiece.dinner.screens.outcome import Outcome
from centerpiece.dinner.screens.party import PartyDirector
from centerpiece.dinner.screens.ring import RACE
from centerpiece.dinner.screens.signs import SIGNS
from centerpiece.ui import sounds
from centerpiece.ui.choices import Choice
from centerpiece.ui.read import Announce
from centerpiece.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from centerpiece.app import App
    from centerpiece.dinner.types import PartyEvent
    from centerpiece.frame import Frame
    from centerpiece.teller import Offer

# The next screen shows these, or they are no news to a table that has just done them.
_UNTOLD = (
    "chosen", "pass", "talk", "round-over", "action", "acts", "takes-on", "token", "topic",
    "let-stand", "interrupt", "accuse", "let-go", "stage", "sherry", "served", "dished-up", "meal",
    "cleared", "confronts", "consoling", "skipped", "over", "victory", "tie",
)  # fmt: skip
# Each lesson's pictures. The three ways to win are told by the aperitifs' opening instead.
_PICTURES = {
    "choose": "food speech", "turn": "speech", "interrupt": "speech", "roll": "parent adult child",
    "accuse": "marks", "penalty": "marks marks marks", "drunk": "wine wine-empty",
    "upset": "happiness", "paper": "speech",
}  # fmt: skip

_RATTLE = (700, 14, 0, 90, 520, 14, 0, 95, 640, 14, 0, 100, 480, 14, 0, 210)
_BUZZ = (587, 90, 880, 260)


class DinnerDirector(PartyDirector):
    look = looks.DINNER
    has_figures = True
    untold: "tuple[str, ...]" = _UNTOLD
    has_seats = True
    terms = (
        "happiness", "courage", "issue", "food", "wine", "capacity", "drunk", "sick", "marks",
        "faux-pas", "companion", "parent", "adult", "child", "eat", "speak", "round", "course",
        "token", "interrupt", "sides", "accuse", "console", "evict",
    )  # fmt: skip
    # They follow from the events, which keep the secrets: `eat` and `speak` are never told apart.
    cues = {
        "chosen": (sounds.CLICK, 0), "drink": ((330, 45, 0, 35, 392, 45, 0, 35, 466, 60), 0),
        "interrupt": (_BUZZ, 0), "accuse": (_BUZZ, 0), "reveal": (sounds.CHIME, 0),
        "stage": (sounds.CHIME, 0), "won": (_RATTLE + sounds.GOOD, 0),
        "lost": (_RATTLE + sounds.BAD, 0), "confronts": (sounds.ALARM[:12], 0),
        "faux-pas": (sounds.AWRY, 0), "over": (sounds.FANFARE, 0),
    }  # fmt: skip
    keys = {
        "refill": 11, "coffee": 12, "wine": 13, "return": 14, "arrive": 15, "leave": 16,
        "neglect": 17, "drink": DRINKING, "stop": 20, "token": 21, "end-course": 22,
        "free-form": 22, "pass": PASS,
    }  # fmt: skip

    grave = ("follow", "leave", "evict", "stop", "skip", "end-course", "course-ready", "meal-ready")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._shown: object = None  # The question that the seats answer.

    def follow(self, move: str) -> None:
        if self.teller.question_key() != self._asked:  # They would close, so free them first.
            del self.app.screens[1:]
        self._update_boards()
        if move == "undo":
            self._told = ""
        super().follow(move)

    def drop_view(self, keeps_screens: bool) -> None:
        screens = self.app.screens
        if keeps_screens:
            self.app.later(self._update_boards)
        elif screens:
            screens[0] = Screen(self.app)
        if len(screens) > 1 and self.app.table.last_move == "undo":  # No page outlasts that.
            del screens[1:]
            self._kind = None
        self._give_boards(None, None)

    def _update_boards(self) -> None:
        self._give_boards(self.view, self.teller)

    def _give_boards(self, view: "Any", teller: "Any") -> None:
        """One that stays open over a move would otherwise keep the old view in the heap."""
        for screen in self.app.screens:
            if isinstance(screen, Board):
                screen.view, screen.teller = view, teller

    def lesson_pages(self, name: str, title: str, text: str) -> "list[Screen]":
        pictures = [(each, 48, 0, "") for each in _PICTURES.get(name, "").split()]
        return [Announce(self.app, title, text, pictures=pictures)] if pictures else []

    def cue(self, event: "Any") -> str:
        if event["event"] == "roll":
            return "won" if event["winner"] == event["who"][0] else "lost"
        return super().cue(event)

    def automatic(self) -> str:
        return self._plan or self.teller.automatic()

    def interludes(self, move: str) -> "list[Screen]":
        app, view, found = self.app, self.view, []
        kinds = [event["event"] for event in view["events"]] if move else []
        self.news = ""
        if "cleared" in kinds and "clears-up" in kinds:  # No question will say so.
            at = kinds.index("cleared")
            found += self._news(move.split()[0], view["events"][:at])
            title, text = self.teller.say("title.cleared"), self.teller.news(view["events"][at:])
            found.append(Announce(app, title, "\n".join(text)))
        elif move:
            found += self._news(move.split()[0], view["events"])
        is_start = not (move or "undo" in view["moves"])
        if is_start and app.table.is_practice:
            from centerpiece.dinner.screens import practice

            found += practice.first_pages(self)
        elif is_start or "stage" in kinds or "confronts" in kinds:
            from centerpiece.dinner.screens import occasions

            found += occasions.pages(self)
        found += self.lessons()
        if found or "round-over" in kinds or self._plan not in view["legal"]:
            self._plan = ""
        for screen in found:
            screen.stays = True
        if "confronts" in kinds or "stage" in kinds:  # Nothing may cover their pages.
            self.news = ""
        if self.news and (len(app.screens) > 1 or view["awaiting"] not in ("meal", "roll")):
            app.say(self.news, True)
        return found

    def follow_with_ring(self) -> None:
        view, key = self.view, self.teller.question_key()
        is_stale = self.ring.neglectful and self.ring.neglectful not in view["neglectful"]
        self.ring.follow(view, key != self._shown or bool(is_stale))
        self._shown = key

    def question(self) -> "Screen":
        awaiting = self.view["awaiting"]
        self.follow_with_ring()
        if self.view.get("practice") == "over":
            from centerpiece.dinner.screens import practice

            return practice.last_page(self.app)
        if self.ring.neglectful or awaiting in ("accuse", "roll"):
            return conflict.Conflict(self) if awaiting == "roll" else conflict.Accuse(self)
        if awaiting in ("choose", "interrupt"):
            return talk.Choose(self) if awaiting == "choose" else talk.Perform(self)
        if awaiting == "turn" and not self.on_paper:
            return talk.Turn(self)
        return questions.screen(self)

    def name_of(self, offer: "Offer") -> str:
        return offer.move if offer.kind == "action" else offer.kind

    def take(self, offer: "Offer", who: str = "", whom: str = "") -> None:
        if offer.kind == "action":
            self.app.open(Aim(self, offer))
        elif offer.kind == "neglect":
            self.race_for(offer.targets[0])
        else:
            super().take(offer, who, whom)

    def complete(self, offer: "Offer", who: str, whom: str) -> None:
        from centerpiece.dinner.screens import by_hand, real_dice

        if offer.kind == "free-form":
            by_hand.free_form(self)
        else:
            self.app.open(real_dice.DiceEntry(self))

    def hints(self) -> "list[Choice]":
        view, entry = self.view, "key.more"
        if view["over"] or view.get("practice") == "over":
            return []
        if view["awaiting"] == "meal" and not self.on_paper:
            entry = "key.refills"
        elif view["awaiting"] == "interrupt" and "use" in view["legal"]:
            entry = "key.powers"
        elif view["neglectful"] and not self.ring.neglectful:
            entry = "key.accuse"
        elif self.cook():
            entry = "key.kitchen"
        return [Choice(self.teller.say(entry), self._open_more, key=MORE)]

    def press(self, button: int) -> bool:
        app, view = self.app, self.view
        if buttons.is_seat(button) and buttons.seat_of(button) < len(view["seats"]):
            who = view["seats"][buttons.seat_of(button)]
            if who in view["legal"].get("come-back", ()):
                return app.move("come-back " + who)
            if app.board.seat_buttons < 2 and self.ring.meaning != RACE:
                return False
            self.ring.press(view, buttons.seat_of(button), buttons.side_of(button))
            return True
        if button == DRINKING and "drink" in view["legal"] and len(app.screens) == 1:
            from centerpiece.dinner.screens import more

            more.ask_who_drinks(self)
            return True
        return False

    def tick(self, now: int) -> bool:
        return self.ring.tick(now)

    def draw_lights(self, frame: "Frame") -> None:
        self.ring.draw(frame, self.view)

    def facing(self) -> str:
        is_for_all = self.view["awaiting"] in ("meal", "choose", "interrupt", "accuse", "roll")
        is_for_all |= getattr(self.app.screens[-1], "is_for_all", False)
        return "" if is_for_all or self.ring.neglectful else super().facing()

    def pictured_terms(self) -> "tuple[str, ...]":
        flask = ("capacity",) if self.view["awaiting"] == "turn" else ()
        return ("happiness", "courage", "issue", "food", "wine", "marks") + flask

    def menu_items(self) -> "list[Choice]":
        from centerpiece.dinner.screens import more

        return more.menu_items(self)

    def _open_more(self) -> None:
        from centerpiece.dinner.screens import more

        more.open_list(self)

    def _news(self, verb: str, events: "list[PartyEvent]") -> "list[Screen]":
        """A page for what the move did, unless a line will do."""
        view = self.view
        kinds = [event["event"] for event in events]
        # The view keeps its dice through a move that is only the table's, such as a new name.
        roll = view["rolls"][0] if "roll" in kinds and not view["reveal"] else None
        if roll:
            first = kinds.index("roll")
            events = events[:first] + events[first + 1 :]
        if events and events[0]["event"] == "meal":  # The starter's opening sums these up.
            events = [event for event in events if event["event"] != "drink"]
        told, named = [], []
        if roll and verb == "interrupt":  # Party style rolls at once, and it showed other dice.
            told.append(self.teller.say("party.interruption", whom=roll["who"][1]))
        for event in events:
            if event["event"] not in self.untold and (sentence := self.teller.sentence(event)):
                is_change = event["event"] == "figure"
                told.append(SIGNS[event["figure"]] + " " + sentence if is_change else sentence)
                named.append(event.get("who", ""))
        if verb == "use" and not view["conflict"]:
            used: Any = {"who": events[0]["who"], "name": events[0]["action"]}
            told[:0] = [self.teller.sentence(events[0]), self.teller.cue_of(used)]
            named.append(events[0]["who"])
        if told and verb != "pass" and not view["reveal"]:  # Nobody saw the round's end coming.
            told += [self.teller.sentence(each) for each in events if each["event"] == "round-over"]
        has_change = any(line[0] in SIGNS.values() for line in told if line)
        is_slight = verb in ("side", "refill") or not (roll or "reveal" in kinds or has_change)
        is_slight &= "last-round" not in kinds
        if len(told) == 1 and is_slight:
            self.news = told[0]
        elif told or roll:
            self._told = "\n".join(view["news"])
            return [Outcome(self, told, named, roll)]
        return []


DIRECTOR = DinnerDirector
