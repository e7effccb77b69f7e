"""A party in Party style, in words."""

from centerpiece.dinner.party import deal, turns
from centerpiece.dinner.rules import pace
from centerpiece.dinner.rules.cast import HOST, HOSTESS, STRANGER
from centerpiece.dinner.telling import offers
from centerpiece.dinner.telling.teller import DinnerTeller
from centerpiece.teller import Offer, Race
from centerpiece.words import lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from centerpiece.dinner.types import Award, Issue, PartyEvent

_FROM_A_ROLL = ("action", "defence", "backing", "on-top", "put-down")  # Why a figure changes.


class PartyTeller(DinnerTeller):
    numbers = dict(offers.NUMBERS, _brave_face=turns.BRAVE_FACE, _nightcaps=turns.NIGHTCAPS)
    read_aloud = ("incident", "epilogue", "award")
    reworded = (
        "detail.arriving", "detail.guests",
        "detail.short-turn", "news.action.aimed", "stakes.answer",
        "lesson.accuse.text", "lesson.upset.prop",
        "ask.interrupt", "effect.pass", "effect.stop", "opening.drinks", "news.upset",
        "news.goes-after", "news.let-stand", "news.round-over.passes", "stakes.also.console",
        "stakes.also.interrupt", "stakes.token.user", "stakes.token.target", "stakes.token.winner",
        "lesson.turn.text", "lesson.interrupt.text", "lesson.roll.text", "lesson.upset.text",
        "term.round.means", "term.token.means", "term.console.means",
    )  # fmt: skip

    def __init__(self, *args: "Any") -> None:
        super().__init__(*args)
        self._watcher = str(self.catalogue.find("dinner.party.watcher"))  # `name` is far down.
        if self.secrets and (sheet := self.secrets["sheet"]):
            dealt, first = self.secrets["issues"][self.reader], sheet["issue"]
            # `issue` would read the sheet again for the first, and a sheet can take 6 kB.
            first.update(self.issue(self.reader, dealt) if dealt else self.translated(first))

    # The written lines.

    def issue(self, seat: str, number: int = 0) -> "Issue":
        """The first is the sheet's. The others are each written as "Title: text"."""
        if number:
            line = lines.pick(self.catalogue, "dinner", seat + ".issue", number - 1)
            title, _, text = line.partition(": ")
            return {"title": title, "text": text}
        return super().issue(seat)

    def told_at_last(self, seat: str) -> "tuple[Issue, str]":
        event = self.view["finale"][self.last_words().index(seat)]
        return self.issue(seat, event["number"]), self.epilogue(event)

    def awards(self) -> list[tuple[str, list[str]]]:
        given = [each for each in self.view["finale"] if each["event"] == "award"]
        return [(self.award(each), each["who"]) for each in given]

    def prompt(self, incident: "PartyEvent", seat: str) -> str:
        """Somebody's part in an incident, if they were there."""
        if seat not in incident["who"]:
            return ""
        part = deal.PARTS[incident["who"].index(seat)]
        return lines.pick(self.catalogue, "dinner", "prompt." + part, incident["count"])

    def epilogue(self, event: "PartyEvent") -> str:
        """What became of their Issue, and how their evening ended."""
        seat, catalogue = event["who"], self.catalogue
        # Of a character's own three endings this picks the Issue's, and of 13 plain ones the
        # one that `count` names, so that no two seats share one.
        take, who = 13 * event["number"] + 27 * event["count"], self.name(seat)
        fate = lines.pick(catalogue, "dinner", "fate." + event["why"], event["take"], who=who)
        outcome = lines.pick(catalogue, "dinner", seat + "." + event["kind"], take)
        return self.say("party.epilogue", outcome=outcome, fate=fate)

    def award(self, award: "Award | PartyEvent") -> str:
        return lines.pick(self.catalogue, "dinner", "award." + award["kind"], award["take"])

    # What is different from the book.

    def name(self, seat: str) -> str:
        view = self.view
        if seat not in view["watchers"]:
            return super().name(seat)
        count = view["watchers"].index(seat) + 1
        return view["guests"].get(seat) or self.catalogue.fill(self._watcher, {"count": count})

    def tell(self, event: "PartyEvent") -> str:
        kind = event["event"]
        if kind == "incident":
            return lines.pick(self.catalogue, "dinner", "incident." + event["stage"], event["take"])
        if kind == "epilogue":
            return self._confession(event) + " " + self.epilogue(event)
        if kind == "award":
            return self.say("news.award", title=self.award(event), who=event["who"])
        if kind == "clears-up" and self._clears_up_alone(HOST):
            return self.say("party.stands-in", who=HOST, whom=HOSTESS)
        if kind == "last-words":
            return self.say("news.over." + event["why"]) + " " + self.say("news.last-words")
        return super().tell(event)

    def _clears_up_alone(self, seat: str) -> bool:
        cooks = [each["who"] for each in self.view["events"] if each["event"] == "clears-up"]
        return cooks == [seat]

    def aloud(self, event: "PartyEvent") -> str:
        if event["event"] != "epilogue":
            return self.sentence(event)
        issue, epilogue = self.told_at_last(event["who"])
        return "\n".join([self._confession(event), issue["text"], epilogue])

    def _confession(self, event: "PartyEvent") -> str:
        entry = "news.epilogue.secret" if event["who"] == STRANGER else "news.epilogue"
        return self.say(entry, who=event["who"], title=self._with_title(event)["issue"])

    def add_words(self) -> None:
        view = self.view
        if view["issue"]:
            view["issue"] = self.issue(view["who"] or "", view["issue"]["number"])
        if view["over"]:
            view["events"] = [self._with_title(event) for event in view["events"]]
        self._sum_up(view["events"] if view["rolls"] else [])
        super().add_words()

    def _sum_up(self, events: "list[PartyEvent]") -> None:
        """All that a roll does to one figure is one sentence, which gives its new value."""
        changes = [each for each in events if each["event"] == "figure"]
        for at, first in enumerate(changes):
            if first["why"] not in _FROM_A_ROLL or id(first) in self._said:
                continue
            who, figure, count, reasons = first["who"], first["figure"], 0, []
            people: Any = self.view["characters"]
            now = people[who][figure]
            for each in changes[at:]:
                if (each["who"], each["figure"]) == (who, figure):
                    now -= each["change"]
                    if each["why"] in _FROM_A_ROLL:
                        count += each["change"]
                        title = self.title(each.get("title", ""))
                        reasons.append(self.say("why." + each["why"], title=title))
                        self._said[id(each)] = ""
            amount = self.say("amount." + figure, count=count, signed="%+d" % count)
            self._said[id(first)] = self.say(
                "party.result", who=who, amount=amount, count=now + count, reason="; ".join(reasons)
            )

    def _with_title(self, event: "PartyEvent") -> "PartyEvent":
        if event["event"] != "epilogue" or "issue" in event:
            return event
        titled: Any = dict(event, issue=self.issue(event["who"], event["number"])["title"])
        return titled  # type: ignore[no-any-return]

    def asked(self) -> list[str]:
        view = self.view
        legal = view["legal"]
        if view["awaiting"] == "vote":
            return view["undecided"]
        if view["awaiting"] != "interrupt":
            return super().asked()
        able = [
            each
            for verb in ("interrupt", "side", "lend", "applaud")
            for each in legal.get(verb, ())
        ]
        able.append(offers.closer(view))
        return [each for each in view["seats"] + view["watchers"] if each in able]

    def question_key(self) -> object:
        award = self.view["award"]
        return award["kind"] if award else super().question_key()

    def race(self) -> Race | None:
        """A window lasts as long as the performance, and only one person need say when that is."""
        if self.view["awaiting"] == "interrupt":
            closer = [offers.closer(self.view)]
            return Race(closer, "next", closer, False)
        race = super().race()
        if race and len(race.who) == 1:  # There is nobody to be quicker than.
            race.is_timed = False
        return race

    def lessons(self) -> tuple[str, ...]:
        return super().lessons() + ("watching",)

    def lessons_due(self) -> list[str]:
        view = self.view
        due = super().lessons_due()
        due += ["roll"] * bool(view["dice"] and "roll" not in due)
        return due + ["watching"] * ("lend" in view["legal"])

    def question(self) -> str:
        view = self.view
        if view["award"]:
            return self.say("party.ask.vote", title=self.award(view["award"]))
        if view["awaiting"] == "interrupt" and self.reader == offers.closer(view):
            return self.say("party.ask.closer", who=view["who"])
        if view["awaiting"] == "interrupt" and self.reader not in ["", view["who"]] + self.asked():
            return self.say("party.ask.listen", who=view["who"])
        if view["awaiting"] == "accuse" and len(self.asked()) == 1:
            return self.say("party.ask.accuse", who=self.asked()[0], whom=view["who"])
        if view["incident"] and view["who"]:
            return self.say("party.ask.incident", who=view["who"])
        return super().question()

    def detail(self) -> str:
        view = self.view
        if view["award"]:
            return self.say("party.detail.vote")
        if incident := view["incident"]:
            parts = [self.tell(incident), self.prompt(incident, self.reader), super().detail()]
            return " ".join([part for part in parts if part])
        if view["stage"] == "drinks" and view["awaiting"] in ("round", "turn"):
            most = pace.ROUNDS if view["options"]["length"] == "short" else turns.NIGHTCAPS
            return self.say("party.detail.drinks", count=most - view["round"] + 1)
        return super().detail()

    def offers(self) -> list[Offer]:
        view = self.view
        if view["award"]:
            return self._ballot()
        found = super().offers()
        if view["awaiting"] != "interrupt":
            return found
        action, legal = view["action"], view["legal"]
        assert action
        who, more = action["who"], offers.sides(view, action)
        if "lend" in legal:
            more.append(
                Offer("lend", "lend {who} {whom}", legal["lend"], [who, action["target"] or ""])
            )
        if "applaud" in legal:
            more.append(Offer("applaud", "applaud {who}", legal["applaud"], whom=who))
        at = [offer.kind for offer in found].index("let-stand")
        kind = "window.roll" if view["dice"] else "window"
        found[at : at + 1] = more + [Offer(kind, "next", [offers.closer(view)], whom=who)]
        return found

    def _ballot(self) -> list[Offer]:
        """A phone votes in secret, and may change its mind. The table can also show hands."""
        legal, reader = self.view["legal"], self.reader
        found = [
            Offer(
                "vote",
                "vote {who} {whom}",
                [voter],
                [key for key in legal["award"] if key != voter],
            )
            for voter in ([reader] if reader else self.view["undecided"])
            if voter in legal["vote"]
        ]
        if reader:
            return found
        return found + [Offer("hands", "award {whom}", (), legal["award"]), Offer("count", "next")]

    def cue(self, offer: Offer) -> str:
        award = self.view["award"]
        return self.award(award) if award and offer.kind == "vote" else super().cue(offer)

    def effect(self, offer: Offer, who: str = "", whom: str = "") -> str:
        is_bought = offer.kind in ("side", "own-die")
        return super().effect(offer, who, whom) + (
            " " + self.say("party.no-refund") if is_bought else ""
        )


TELLER = PartyTeller
