"""What is worth telling of one course, from its events."""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from centerpiece.dinner.telling.teller import DinnerTeller
from centerpiece.dinner.types import PartyEvent
from centerpiece_host.kit.recap.chronicle import of_kind

_CONFLICTS_TOLD = 2
_ACTIONS_TOLD = 2
_MOST_THIRSTIEST = 2  # If more are level, nobody stands out.
_WAYS_TO_TELL = 3  # Of the commonest conflicts.
_OPENERS = ("action", "interrupt", "accuse", "takes-on")
# What several people can do in one sentence.
_DEEDS = ("arrives", "drunk", "faux-pas", "no-apology", "upset", "coffee")

_Told = dict[int, str]  # Sentences, by the place of their event.


@dataclass
class Conflict:
    opener: PartyEvent
    winner: str
    loser: str
    heat: int  # The dice that were rolled, and twice the Happiness that changed hands.
    at: int  # The place of its roll among the events.

    @property
    def kind(self) -> str:
        began = self.opener["event"]
        if began not in ("interrupt", "accuse") and not self.opener.get("title"):
            return "plain"
        return began + (".won" if self.opener["who"] == self.winner else ".lost")


def conflicts(events: list[PartyEvent]) -> list[Conflict]:
    found: list[Conflict] = []
    openers: dict[str, PartyEvent] = {}  # Each character's latest.
    for at, event in enumerate(events):
        if event["event"] in _OPENERS:
            openers[event["who"]] = event
        elif event["event"] == "roll" and len(event["who"]) == 2 and event["winner"]:
            challenger, target = event["who"]
            opener = openers.get(challenger, event)
            loser = target if event["winner"] == challenger else challenger
            heat = sum(map(len, event["dice"])) + 2 * _swing(events[at + 1 :])
            found.append(Conflict(opener, event["winner"], loser, heat, at))
    return found


def changes(events: list[PartyEvent], figure: str) -> Counter[str]:
    """How far each character's figure moved in all."""
    total = Counter[str]()
    for event in of_kind(events, "figure"):
        total[event["who"]] += event["change"] if event["figure"] == figure else 0
    return total


def drunk_by_each(events: list[PartyEvent]) -> Counter[str]:
    total = Counter[str]()
    for event in of_kind(events, "drink"):
        total[event["who"]] += event["count"]
    return total


class Highlights:
    def __init__(self, teller: DinnerTeller) -> None:
        self._teller = teller
        self._times_told = Counter[str]()

    def about(self, events: list[PartyEvent]) -> list[str]:
        """The talk and the incidents as they came, then who is the better for it."""
        return self.story(events) + list(self._tally(events))

    def story(self, events: list[PartyEvent]) -> list[str]:
        """The same, short of the sums."""
        fought = conflicts(events)
        talk = self._hottest(fought) if fought else self._first_actions(events)
        talk |= self._backfired(events, fought)
        told = talk | self._incidents(events, sorted(talk))
        return [told[at] for at in sorted(told)] + list(self._talkers(events, fought))

    def _say(self, entry: str, **values: Any) -> str:
        return self._teller.say("recap." + entry, **values)

    def _hottest(self, fought: list[Conflict]) -> _Told:
        hottest = {each.kind: each for each in sorted(fought, key=lambda each: each.heat)}
        told = sorted(hottest.values(), key=lambda each: -each.heat)[:_CONFLICTS_TOLD]
        return {each.at: self._conflict(each) for each in fought if each in told}

    def _backfired(self, events: list[PartyEvent], fought: list[Conflict]) -> _Told:
        """An accuser's apology would read as the wrong person's, if the Accusing were not told."""
        told = {}
        for at, event in enumerate(events):
            if event["event"] in ("apology", "no-apology"):
                for cause in [each for each in fought if each.at < at][-1:]:
                    if cause.kind == "accuse.lost":
                        told[cause.at] = self._conflict(cause)
        return told

    def _first_actions(self, events: list[PartyEvent]) -> _Told:
        places: dict[str, int] = {}
        for at, event in enumerate(events):
            if event["event"] == "action":
                places.setdefault(self._action(event), at)
        return {at: text for text, at in list(places.items())[:_ACTIONS_TOLD]}

    def _talkers(self, events: list[PartyEvent], fought: list[Conflict]) -> Iterator[str]:
        if len(fought) > _CONFLICTS_TOLD:
            who, _ = _leaders(Counter(conflict.winner for conflict in fought))
            yield self._say("conflicts", who=who, count=len(who), total=len(fought))
        if turns := Counter(event["who"] for event in of_kind(events, "acts", "takes-on")):
            who, _ = _leaders(turns)
            yield self._say("talker", who=who, count=len(who))

    def _conflict(self, conflict: Conflict) -> str:
        entry, who = "conflict." + conflict.kind, conflict.opener["who"]
        if conflict.kind == "plain":
            who = conflict.winner
        elif conflict.opener["event"] == "action":
            self._times_told[entry] += 1
            entry += f".{self._times_told[entry] % _WAYS_TO_TELL}"
        whom = conflict.loser if who == conflict.winner else conflict.winner
        return self._say(entry, who=who, whom=whom, title=self._title(conflict.opener))

    def _action(self, event: PartyEvent) -> str:
        entry = "action.aimed" if event["whom"] else "action.alone"
        return self._say(entry, who=event["who"], whom=event["whom"], title=self._title(event))

    def _title(self, event: PartyEvent) -> str:
        return self._teller.title(event.get("title", ""))

    def _incidents(self, events: list[PartyEvent], talk: list[int]) -> _Told:
        """People who did the same thing share a sentence, unless `talk` is told between them."""
        doers: dict[tuple[int, str, str, str], dict[str, int]] = {}
        for at, event in enumerate(events):
            if incident := self._incident(event):
                who = event["who"][0] if event["event"] == "roll" else event["who"]
                doers.setdefault((bisect(talk, at), *incident), {}).setdefault(who, at)
        return {
            min(people.values()): self._say(
                entry, who=list(people), count=len(people), whom=whom, title=title
            )
            for (_, entry, whom, title), people in doers.items()
        }

    def _incident(self, event: PartyEvent) -> tuple[str, str, str] | None:
        """Its entry, whom it was done to, and its title."""
        kind = event["event"]
        if kind in _DEEDS:
            return "deed." + kind, "", ""
        if kind in ("apology", "goes-after"):
            return "deed." + kind, event["whom"], ""
        if kind == "gone":
            return "gone." + event["why"], "", ""
        if kind == "roll" and len(event["who"]) == 1 and not event["winner"]:
            return "deed.sick", "", ""
        if kind == "figure" and event["figure"] == "marks" and event["change"] > 0:
            return "deed.mark", "", ""
        if kind == "confronts":
            issue = self._teller.issue(event["who"], event.get("number", 0))
            return "deed.confronts", "", issue["title"]
        return None

    def _tally(self, events: list[PartyEvent]) -> Iterator[str]:
        who, amount = _leaders(drunk_by_each(events))
        if amount and len(who) <= _MOST_THIRSTIEST:
            yield self._say("thirstiest", who=who, count=len(who), amount=amount)
        happiness = changes(events, "happiness")
        for entry, moved in (("cheered", +happiness), ("saddened", -happiness)):
            who, amount = _leaders(moved)
            if amount:
                yield self._say(entry, who=who, count=len(who), amount=amount)
        if of_kind(events, "skipped"):
            yield self._say("skipped")


def _swing(after_a_roll: list[PartyEvent]) -> int:
    swing = 0
    for event in after_a_roll:
        if event["event"] != "figure":
            break
        swing += abs(event["change"]) if event["figure"] == "happiness" else 0
    return swing


def _leaders(scores: Counter[str]) -> tuple[list[str], int]:
    most = max(scores.values(), default=0)
    return [who for who, score in scores.items() if score == most], most
