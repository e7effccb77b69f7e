"""A party's news and its question, in words."""

from centerpiece.dinner.rules import conflict, kitchen, rehearsal, sheets
from centerpiece.dinner.rules.cast import COUPLES, COURSES, HOST, HOSTESS, STRANGER, companion
from centerpiece.dinner.rules.party import MARKS_OF_DISGRACE
from centerpiece.dinner.telling import offers, stakes
from centerpiece.teller import Race, Teller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from centerpiece.dinner.rules.rehearsal import Outlook
    from centerpiece.dinner.types import (
        ActionOnOffer,
        ActionUnderWay,
        Issue,
        PartyEvent,
        PartyView,
        Secrets,
        Terms,
    )
    from centerpiece.teller import Offer
    from centerpiece.types import Stakes

# Changes that another event's sentence sums up.
_SUMMED_UP = ("served", "cleared", "eaten", "drink", "set")
# The events whose sentence depends on one of their fields.
_WORDED_BY = {
    "stage": "stage", "accuse": "why", "excused": "why", "gone": "why", "over": "why",
    "faux-pas": "why", "course-ready": "why", "round-over": "why",
}  # fmt: skip
# After any of these events the question is a new one, even if it reads the same.
_ANSWERED = ("roll", "reveal", "pass", "action", "acts", "takes-on", "round-over", "talk")
_LEAVING = ("follow", "leave", "evict", "sweep-out", "lock-in")  # Kinds of offer.
_LESSONS = ("winning", "choose", "turn", "interrupt", "roll", "accuse", "penalty", "drunk", "upset")
# The lesson for a moment, where it is not named after it.
_LESSON_FOR = {"meal": "winning", "serve": "winning", "check": "drunk"}


class DinnerTeller(Teller):
    view: "PartyView"
    secrets: "Secrets | None"
    numbers = offers.NUMBERS
    secret_verbs = ("eat", "speak", "vote")
    _rehearsed: "tuple[Any, Outlook | None]" = (None, None)  # The last choice, and its outlook.

    def name(self, seat: str) -> str:
        """ "?" stands for a target who is yet to be picked, and "!" for whoever may Interrupt."""
        if seat in self.view["characters"]:
            return self.view["characters"][seat]["name"]
        if seat == "!":
            return self.say("interrupter")
        return self.say("target") if seat == "?" else seat

    def title(self, title: str) -> str:
        """An action's. Only the free-form conflict has none of its own."""
        return self.catalogue.translate(title) if title else self.say("free-form")

    def issue(self, seat: str, number: int = 0) -> "Issue":
        """By the book, a character has only the one on their sheet."""
        assert self.pack
        return self.translated(sheets.sheet(self.pack, seat)["issue"])

    def translated(self, issue: "Issue") -> "Issue":
        translate = self.catalogue.translate
        return {"title": translate(issue["title"]), "text": translate(issue["text"])}

    def last_words(self) -> list[str]:
        """Once the party is over, everybody's Issue comes out. The best-kept secret is the last."""
        seats = self.view["seats"] if self.view["over"] else []
        return [seat for seat in seats if seat != STRANGER] + [STRANGER] * (STRANGER in seats)

    def told_at_last(self, seat: str) -> "tuple[Issue, str]":
        """Their Issue, and in Party style their epilogue."""
        return self.issue(seat), ""

    def awards(self) -> list[tuple[str, list[str]]]:
        """Party style's: each one's title and winners."""
        return []

    def tell(self, event: "PartyEvent") -> str:
        kind, fields = event["event"], dict(event)
        if kind == "figure" and event["why"] in _SUMMED_UP:
            return ""
        if kind == "last-round" and self.view["stage"] == "drinks":
            return self.say("news.final-round")
        if "title" in event:
            fields["title"] = self.title(event["title"])
        if kind in _WORDED_BY:
            kind += "." + str(fields[_WORDED_BY[kind]])
        else:
            kind += self._particulars(event, fields)
        told = self.say("news." + kind, **fields)
        return told if told[-1] in ".?!" or kind == "topic" else told + "."  # A title may end it.

    def _particulars(self, event: "PartyEvent", fields: "dict[str, Any]") -> str:
        """Put an event's data into words. Returns which sentence fits, if it has several."""
        kind, say = event["event"], self.say
        if kind == "figure":
            count = event["change"]
            fields["amount"] = say("amount." + event["figure"], count=count, signed="%+d" % count)
            fields["reason"] = say("why." + event["why"], **fields)
        elif kind == "roll":
            return self._roll(event, fields)
        elif kind == "reveal":
            fields["who"], fields["whom"] = event["eat"], event["speak"]
            return (
                ".both" if event["eat"] and event["speak"] else ".eat" if event["eat"] else ".speak"
            )
        elif kind == "victory":
            return "." + event["kind"] + ".nobody" * (not event["who"])
        elif kind == "topic":
            fields["topic"] = self.catalogue.translate(event["topic"])
        elif "figure" in event:
            fields["figure"] = say("figure." + event["figure"])
        elif kind == "drink" and event["change"]:
            return ".sober"
        elif kind == "back" and "whom" in event:
            return ".in-vain"
        return ".aimed" if kind == "action" and event["whom"] else ""

    def _roll(self, event: "PartyEvent", fields: "dict[str, Any]") -> str:
        rolled = [" ".join([str(die) for die in side]) for side in event["dice"]]
        fields["who"], fields["whom"] = event["who"][0], event["who"][-1]
        fields["ours"], fields["theirs"] = rolled[0], rolled[-1]
        if len(rolled) == 1:
            return ".kept-down" if event["winner"] else ".sick"
        return ".won" if event["winner"] else ".tie"

    def add_words(self) -> None:
        super().add_words()
        view = self.view
        view["prompt"] = self.question()
        for action in (view["action"], view["conflict"]):
            if action and not action["title"]:
                action["title"], action["stakes"] = self.title(""), self.say("stakes.conflict")

    def add_secret_words(self) -> None:
        from centerpiece.dinner.telling import lines

        assert self.secrets is not None
        self.secrets["moves"] = lines.of_seat(self, self.offers())

    def moment(self) -> str:
        return self.view["awaiting"]

    def asked(self) -> list[str]:
        return offers.asked(self.view)

    def question_key(self) -> object:
        view = self.view
        action = view["conflict"] or view["action"]
        name = action and action["name"]
        return view["stage"], view["round"], view["awaiting"], view["who"], name

    def is_still_open(self, asked_before: "Sequence[str]") -> bool:
        """A power that is used in the kitchen does not take the turn from whoever has it."""
        view = self.view
        answers = [event for event in view["events"] if event["event"] in _ANSWERED]
        if len(answers) == 1 and answers[0]["event"] == "action" and view["awaiting"] == "turn":
            return view["characters"][answers[0]["who"]]["absence"] == "clearing"
        return not answers

    def race(self) -> Race | None:
        """Real dice take their own time, so Taking Sides is no race with them."""
        view, asked = self.view, self.asked()
        if asked and view["awaiting"] == "interrupt":
            return Race(asked, "next", [offers.closer(view)])
        if asked and view["awaiting"] == "accuse":
            return Race(asked, "next", asked if len(asked) == 1 else ())
        rolling = view["conflict"]
        if rolling and "side" in view["legal"] and view["options"]["dice"] == "prop":
            return Race(asked, "roll", [rolling["who"], rolling["target"] or ""])
        return None

    def reopens_race(self) -> bool:
        return any(event.get("why") in ("side", "own-die") for event in self.view["events"])

    def round_key(self) -> object:
        return self.view["stage"], self.view["round"]

    def automatic(self) -> str:
        """A roll that nobody can add to, or a round that there is no reason to hold up."""
        view, legal = self.view, self.view["legal"]
        if view["conflict"] and "side" not in legal and view["options"]["dice"] == "prop":
            return "roll"
        if view["awaiting"] != "round" or view["actions"] or "use" in legal:
            return ""
        people = view["characters"].values()
        can_talk = len([each for each in people if each["place"] == "table"]) > 1
        is_due = any(each["absence"] in ("excused", "clearing", "consoling") for each in people)
        return "next" if can_talk or is_due else ""

    def lessons(self) -> tuple[str, ...]:
        return ("paper",) if self.view["options"]["mode"] == "token" else _LESSONS

    def lessons_due(self) -> list[str]:
        view = self.view
        if view["options"]["mode"] == "token":
            return ["paper"]
        due = [event["event"] for event in view["events"] if event["event"] in ("drunk", "upset")]
        now = _LESSON_FOR.get(view["awaiting"], view["awaiting"])
        return due + [now] * (now in _LESSONS and now not in due)

    def question(self) -> str:
        view = self.view
        key, rolling = view["awaiting"], view["conflict"]
        if rolling:
            key = "sides" if "side" in view["legal"] else "roll"
            return self.say("ask." + key, who=rolling["who"], whom=rolling["target"])
        if key in ("meal", "serve") and not view["who"]:
            key = "sit-down" if key == "meal" else "help-yourselves"
        if key == "choose" and self.reader and self.reader not in view["legal"]["eat"]:
            key = "no-choice"
        return self.say("ask." + key, who=view["who"])

    def detail(self) -> str:
        view = self.view
        awaiting, action = view["awaiting"], view["conflict"] or view["action"]
        if view["offence"]:
            return self.tell(view["offence"])
        if view["issue"] and self.reader == view["who"]:
            return self.catalogue.translate(view["issue"]["text"])
        if view["issue"]:  # Its text speaks to its owner, and is theirs to tell.
            return self.say("detail.confront", who=view["who"])
        if awaiting == "choose" and (reason := offers.why_no_choice(view, self.reader)):
            return self.say(reason, who=self.reader)
        if action and awaiting in ("interrupt", "roll") and view["options"]["mode"] == "full":
            return self._under_way(action)
        if awaiting == "serve" and view["options"]["dishes"]:
            dish = view["options"]["dishes"][COURSES.index(view["stage"])]
            return dish and self.say("detail.serve", dish=self.catalogue.translate(dish))
        short = view["options"]["length"] == "short"
        if awaiting == "choose" and view["course_ready"]:
            return self.say("detail.course-ready")
        if awaiting == "choose":
            return self.say("detail.short" if short else "detail.choose", eaters=self.eaters())
        if awaiting == "turn" and short:
            return self.say("detail.short-turn")
        if awaiting == "kitchen":
            return self.say("detail.kitchen", count=kitchen.rounds(short or "style" in view))
        if awaiting in ("meal", "round", "check", "penalty", "follow", "evict"):
            return self.say("detail." + awaiting, who=view["who"], whom=view["winner"])
        return ""

    def eaters(self) -> str:
        """Whose plates must be empty for a course to end."""
        has_left = self.view["characters"][HOSTESS]["place"] == "gone"
        return self.say("detail.all-eaters" if has_left else "detail.eaters")

    def announcement(self, action: "ActionUnderWay") -> str:
        """Who is doing what to whom."""
        kind = action["name"] if action["name"] in ("interrupt", "accuse") else "action"
        event: Any = {"event": kind, "who": action["who"], "whom": action["target"] or ""}
        event["why"], event["title"] = "faux-pas", action["title"]
        return self.tell(event)

    def _under_way(self, action: "ActionUnderWay") -> str:
        who, whom, dice = action["who"], action["target"] or "", self.view["dice"]
        parts = [self.announcement(action), stakes.at_stake(self, action)]
        if dice and self.reader:  # The table's own screens draw them.
            parts.insert(
                1, self.say("stakes.dice", who=who, whom=whom, count=dice[0], theirs=dice[1])
            )
        return " ".join(parts)

    def offers(self) -> "list[Offer]":
        view, actions = self.view, self.view["actions"]
        if self.secrets:
            actions = actions + self.secrets["actions"]
        actions = [each for each in actions if not offers.is_too_late(view, each["name"])]
        return offers.answers(view, actions, self.reader) + offers.asides(
            view, actions, self.reader
        )

    def house_moves(self) -> "list[Offer]":
        return offers.house_moves(self.view)

    def label(self, offer: "Offer", who: str = "", whom: str = "") -> str:
        if offer.kind != "action":
            return super().label(offer, who, whom)
        action: ActionOnOffer = offer.values["action"]
        title = self.title(action["title"])
        if whom:
            return self.say("label.action", title=title, whom=whom)
        if self.reader or action["move"].startswith("act"):
            return title
        return self.say("label.power", title=title, who=action["who"])

    def outlook(self, offer: "Offer", who: str = "", whom: str = "") -> "Outlook | None":
        """What a choice would bring, if it is a roll, an action, a die, a drink or an apology."""
        choice = offer, who, whom
        if choice != self._rehearsed[0]:
            self._rehearsed = choice, stakes.outlook(self.view, offer, who, whom, self._threshold())
        return self._rehearsed[1]

    def under_way(self) -> "Outlook":
        """The same for the conflict, or else the announced action, as its user sees it."""
        return stakes.under_way(self.view, self._threshold())

    def _threshold(self) -> int:
        """The reader's, if it is the one that the view leaves out."""
        sheet = self.secrets["sheet"] if self.secrets else None
        if sheet and self.view["characters"][self.reader]["threshold"] is None:
            return int(sheet["issue"]["threshold"])
        return 0

    def stakes(self, offer: "Offer", who: str = "", whom: str = "") -> "Stakes | None":
        is_rolled_for = offer.kind == "action" or offer.kind in stakes.RACES
        found = self.outlook(offer, who, whom) if is_rolled_for else None
        return stakes.as_data(found) if found and found.chance is not None else None

    def effect(self, offer: "Offer", who: str = "", whom: str = "") -> str:
        kind, found, say = offer.kind, self.outlook(offer, who, whom), self.say
        chooser, target = stakes.parties(self.view, offer, who, whom)
        if found and kind == "action":
            parts = stakes.of_action(self, offer, whom, found)
        elif found and kind in stakes.RACES and self.view["race"]:
            parts = [say("stakes.neglect", whom=target)] if kind == "neglect" else []
            parts += stakes.terms(self, self.view["race"], chooser, target, found)
        elif found and kind in ("side", "own-die"):
            backed = target or chooser
            parts = [say("stakes.cost", count=conflict.DIE_PRICE)]
            parts.append(say("stakes.one-more", who=backed, count=found.chance))
            if kind == "side":
                parts += stakes.endings(self, stakes.concerning(found, chooser), backed)
            parts += [say("stakes.die-lost")] * (self.view["awaiting"] == "interrupt")
        elif kind == "eat" and chooser == HOSTESS:
            parts = [say("effect.eat-hostess", who=chooser)] + self._dangers(kind, chooser, found)
        elif found and kind == "apologise":
            parts = stakes.endings(self, found, chooser, False) or [say("stakes.none")]
        else:
            is_drunk = found and kind == "drink" and self.view["characters"][chooser]["drunk"]
            plain = super().effect(offer, chooser, whom)
            parts = [
                say("effect.drink-on", who=chooser) if is_drunk else plain
            ]  # No Capacity is left.
            parts += self._dangers(kind, chooser, found) if chooser in self.view["seats"] else []
            leavers = [chooser] if chooser and kind in _LEAVING else []
            events = [each for each in found.win if each["event"] == "confronts"] if found else []
            if (leavers or events) and rehearsal.ends_party(self.view, events, *leavers):
                parts.insert(0, say("danger.over"))
            elif leavers and kind != "follow" and self._has_companion(chooser):
                ends = rehearsal.ends_party(self.view, (), chooser, companion(chooser))
                parts += [say("danger.if-followed")] * ends
        if not found and (kind == "side" or kind in stakes.RACES):
            parts += self.couples_at_odds(offer, [chooser] if chooser else offer.by)
        return " ".join(parts)

    def couples_at_odds(self, offer: "Offer", choosers: "Sequence[str]") -> list[str]:
        """A warning, if any of the choosers could end up against their Companion."""
        action = self.view["conflict"] or self.view["action"]
        against = list(offer.targets) or [offer.values["whom"]]
        if action and offer.kind == "side":
            against += action["sides"][0] + action["sides"][1]
        return [self.say("stakes.at-odds")] * any(companion(who) in against for who in choosers)

    def _dangers(self, kind: str, who: str, outlook: "Outlook | None") -> list[str]:
        """What else a choice would bring about, as things stand for this person."""
        view, figures = self.view, self.view["characters"][who]
        guest, found = who not in COUPLES[0], []
        if kind == "drink" and outlook:
            events = [event["event"] for event in outlook.win]
            if "drunk" in events:
                found += ["drunk-early" if "faux-pas" in events else "drunk", "risk"]
            elif not (figures["drunk"] or "confronts" in events):
                found.append("capacity")
            found += ["sick"] * ("check" in events) + ["confronts"] * ("confronts" in events)
        elif kind == "eat" and figures["drunk"]:
            found.append("sick")
        elif kind in ("take-mark", "stay") and figures["marks"] + 1 >= MARKS_OF_DISGRACE:
            found.append("evictable" if guest else "disgraced")
        elif kind in ("leave", "follow") and guest and view["disgraced"] and figures["courage"]:
            found.append("dignity")
        elif kind == "sit-out":
            found += self._left_undone(who)
        if kind in ("leave", "evict", "sweep-out", "lock-in") and self._has_companion(who):
            found += ["companion"] + ["marital"] * (kind in ("sweep-out", "lock-in"))
        found += ["stands-in"] * (kind == "stay" and who == HOST and view["stage"] != "drinks")
        count = figures["capacity" if kind == "drink" else "courage"]
        return [self.say("danger." + key, who=who, count=count) for key in found]

    def _left_undone(self, who: str) -> list[str]:
        """What cannot wait for somebody who sits out."""
        view = self.view
        action = view["conflict"] or view["action"]
        if who in view["consoling"].values():
            return ["not-consoled"]
        if who in view["consoling"]:
            return ["not-consoling"]
        return ["called-off"] if action and who in (action["who"], action["target"]) else []

    def _has_companion(self, who: str) -> bool:
        figures = self.view["characters"].get(companion(who))
        return bool(figures and figures["place"] != "gone")

    def cue(self, offer: "Offer") -> str:
        return self.cue_of(offer.values["action"]) if offer.kind == "action" else ""

    def cue_of(self, action: "Terms") -> str:
        """An action's own text, which tells its player what to say or do. It is read from flash."""
        if not self.pack:
            return ""
        found = self.pack.get("dinner.aid." + action["name"])
        own = [] if found else self.pack.get("dinner.sheet." + action["who"])["actions"]
        for each in [found] if found else own:
            if each["name"] == action["name"]:
                return self.catalogue.translate(each["text"])
        return ""


TELLER = DinnerTeller
