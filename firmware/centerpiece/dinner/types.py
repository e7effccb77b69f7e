"""The shapes of a party's data. Only type checkers and CPython read this module."""

from collections.abc import Iterable
from typing import Any, NotRequired, TypedDict

from centerpiece.types import Event, Facts, View


class Particulars(TypedDict, total=False):
    """The fields that a party's events can have."""

    who: Any  # A seat, or a list of seats.
    whom: str
    why: str
    count: int
    stage: str
    figure: str
    change: int
    action: str  # Its name.
    title: str
    place: str
    topic: str
    dice: list[list[int]]
    winner: str | None
    eat: list[str]
    speak: list[str]
    kind: str
    take: int  # Which wording of a written line.
    number: int  # Which of a character's Issues, from 0.
    issue: str  # Its title.


class PartyEvent(Event, Particulars):
    pass


class Roll(TypedDict):
    """A conflict's dice. A Drunk's check has one entry in each list."""

    who: list[str]  # The challenger first.
    dice: list[list[int]]  # Such as [[5, 2], [4, 4]].
    winner: str | None  # None for a tie, or for being Sick.


class Reveal(TypedDict):
    eat: list[str]
    speak: list[str]


class Figures(TypedDict):
    name: str
    happiness: int
    courage: int
    capacity: int
    wine: int
    food: int
    marks: int  # Black Marks.
    drunk: bool
    place: str  # "table", "lavatory", "kitchen", "away" or "gone". Whoever sits out is "away".
    # Of their Issue. None for the Mysterious Woman, whose threshold is secret.
    threshold: int | None
    parent: int  # The three attributes are as they stand now, sober or Drunk.
    adult: int
    child: int
    # Why they are not at the table: "excused", "clearing", "consoling", "upset", "arriving",
    # "late", "left", "sitting-out", or in token mode "out".
    absence: str | None
    eating: bool
    coffee: bool  # Whether refills are barred.


class Terms(TypedDict):
    """What an action is, whether it is on offer or under way."""

    who: str
    name: str  # As a script names it, such as "press-drink".
    title: str
    dice: list[str] | None  # The two attributes that are rolled.
    stakes: str  # As the pack words them.
    win: dict[str, int]  # Such as {"their_happiness": -1}.
    lose: dict[str, int]
    cost: int  # In Courage.
    faux_pas: str  # "never", "always" or "losing".
    token_to: str  # Who has it next: "left", "user", "target" or "winner".
    ends_round: bool


class ActionOnOffer(Terms):
    move: str  # The line without its target.
    once: str | None  # It can be used once a "round", "course" or "party".
    number: int  # Its key on the prop, from 1. It is the same all party.
    targets: list[str]  # Empty if it takes none.


class ActionUnderWay(Terms):
    target: str | None
    sides: list[list[str]]  # For each side, who has paid for a die.
    lent: NotRequired[list[list[str]]]  # In Party style, the watchers who have lent it one.


class Options(TypedDict):
    mode: str
    dice: str
    portions: list[int]
    # Three titles, or None if none is known. With `portions`, a dish that was not typed is "".
    dishes: list[str] | None
    length: str
    style: NotRequired[str]


class Issue(TypedDict):
    title: str
    text: str
    number: NotRequired[int]  # From the rules of Party style, for the teller to word.


class Award(TypedDict):
    kind: str
    take: int


class PartyFacts(Facts):
    """`stage` is aperitifs, starter, main, dessert, drinks or over. `seats` run clockwise."""

    options: Options
    round: int  # Within the stage.
    clearing: int  # How many kitchen rounds are left, or 0.
    course_ready: bool  # Whether `course-ready` has made this round the last.
    final_round: bool  # Whether a short party ends with this round.
    token: str | None  # Who holds it.
    awaiting: str  # The decision that the party waits for. docs/dinner-scripts.md lists them.
    who: str | None  # Whom it concerns. None for `serve` if both hosts are away.
    # For each of `moves` but `look` and `undo`, the characters that it can name first: {"drink":
    # ["host", "boss"], "pass": []}. For `conflict` they are the targets, for `serve` whoever can
    # get extra, and for `eat` everyone who has a choice.
    legal: dict[str, list[str]]
    undecided: list[str]  # Who has yet to choose between Eat and Speak.
    accusable: list[str]  # Who can be Accused.
    neglectful: list[str]  # Those of them who have had a turn and still neglect a Companion.
    offence: PartyEvent | None  # During `accuse`, the `faux-pas` event that it is about.
    # The holder's actions and anyone's powers, as they can be used now. The Mysterious Woman's
    # powers are never among them.
    actions: list[ActionOnOffer]
    race: Terms | None  # The pack's Interrupt or Accuse, while it is legal. `who` is the holder.
    action: ActionUnderWay | None  # The one that is announced, until it goes ahead.
    topic: str | None  # While Small Talk is announced.
    conflict: ActionUnderWay | None  # During `roll`.
    dice: list[int] | None  # During `roll`, how many each side rolls: [2, 3].
    winner: str | None  # During `penalty`, who would get the apology.
    issue: Issue | None  # During `confront`.
    consoling: dict[str, str]  # Who has gone after whom.
    lavatories: int  # How many are free.
    pourer: str | None  # Who pours and evicts.
    glass: int  # How much Wine a glass holds.
    disgraced: bool  # Whether a host has three Black Marks.
    characters: dict[str, Figures]  # By seat.
    rolls: list[Roll]  # The last move's.
    reveal: Reveal | None  # If the last move revealed the choices.
    # Who would win each victory, "moral", "social" and "marital", if the party ended now. None in
    # token mode.
    leading: dict[str, list[str]] | None
    victories: dict[str, list[str]] | None  # The same, once it is over.
    # Only in Party style.
    watchers: NotRequired[list[str]]  # The guests who have no character.
    had_turn: NotRequired[list[str]]  # In this round.
    incident: NotRequired[PartyEvent | None]  # During `serve`. Its `who` go with the parts in it.
    award: NotRequired[Award | None]  # During `vote`, when `undecided` are those yet to vote.
    punchline: NotRequired[int | None]  # Picks a line for the loser of this move's conflict.
    finale: NotRequired[list[PartyEvent]]  # Once it is over, the `epilogue` and `award` events.


class PartyView(PartyFacts, View):
    prompt: str  # `awaiting` and `who`, in a sentence.


class Line(TypedDict):
    line: str
    label: str
    stakes: str


class Secrets(TypedDict, total=False):
    """What `Table.secrets` gives: one seat's own, or with no seat everybody's."""

    choices: dict[str, str | None]  # Such as {"boss": "eat"}.
    # The seat's own. With no seat, the Mysterious Woman's if she is there.
    sheet: dict[str, Any] | None
    actions: list[ActionOnOffer]  # The powers that she can use now, if the secrets include hers.
    # For one seat: every move that is theirs to make now. It leaves out what needs typing or the
    # whole table: `set`, `conflict`, real dice, `faux-pas`, `skip` and `stop`.
    moves: "Iterable[Line]"
    issues: dict[str, int]  # In Party style, which was dealt to each character, from 0.
    votes: dict[str, str]  # And by voter, the votes for the award that is open.
