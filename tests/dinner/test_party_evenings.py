"""Whole parties in Party style: their pace, their secrets and their words."""

import json
import tomllib
from collections import Counter
from importlib.resources import files
from random import Random

import pytest

from centerpiece.dinner.rules.cast import CHARACTERS
from centerpiece.table import Table
from centerpiece_host.bots.dinner.evening import Evening
from centerpiece_host.dinner.highlights import Highlights
from centerpiece_host.kit.recap import story
from centerpiece_host.kit.recap.chronicle import chronicles, of_kind
from tests.dinner.party import EIGHT, Party, shelf_with
from tests.dinner.rowdy import next_line, rowdy_party

PARTY = ["style party"]


def views(players, seed, options):
    """Each move of a party of bots, with the views before and after it."""
    evening = Evening(players, seed, options=options)
    before = evening.table.view()
    for line in evening.moves():
        yield line, before, (before := evening.table.view())
    assert before["over"]


@pytest.fixture(scope="module")
def parties():
    return [list(views(4 + seed % 5, seed, PARTY)) for seed in range(5)]


def test_the_table_waits_little_more_than_once_for_each_conflict(parties):
    moves = [move for party in parties for move in party]
    waits = sum(
        line in ("next", "roll") and before["awaiting"] in ("interrupt", "accuse", "roll")
        for line, before, _ in moves
    )
    conflicts = sum(len(roll["who"]) == 2 for *_, view in moves for roll in view["rolls"])
    assert conflicts > 100
    assert waits / conflicts <= 1.5


def test_nobody_has_a_second_turn_in_a_round_and_no_speaker_goes_without(parties):
    for party in parties:
        had = []
        for line, before, view in party:
            if before["awaiting"] == "turn" and line.split()[0] in ("act", "conflict", "pass"):
                assert before["token"] not in had
                had.append(before["token"])
            for event in view["events"]:
                if event["event"] == "round-over":
                    assert event["why"] != "action" or not had
                    had = []


def test_nobody_goes_more_than_three_rounds_with_nothing_to_do(parties):
    for party in parties:
        idle = Counter()
        for _, before, view in party:
            for seat, figures in before["characters"].items():
                can_move = any(seat in before["legal"].get(v, ()) for v in ("speak", "applaud"))
                if can_move or seat == before["who"] or figures["absence"] == "late":
                    idle[seat] = 0
                idle[seat] += sum(event["event"] == "round-over" for event in view["events"])
            assert max(idle.values()) <= 4  # The round in which they last moved, and three more.


@pytest.mark.parametrize("seed", range(8))
def test_a_random_party_ends_and_no_issue_shows_early(seed):
    options = [*PARTY, f"watchers {seed % 5}", "length " + ("short", "full")[seed % 4 == 0]]
    party, random = rowdy_party(seed, options=[*options, "language " + ("en", "de")[seed % 2]])
    seats = party.view["seats"]
    secret = {seat: party.table.secrets(seat)["sheet"]["issue"]["text"][:40] for seat in seats}
    for count in range(3000):
        view = party.view
        if view["over"]:
            break
        if view["awaiting"] == "confront":
            secret.pop(view["who"], None)
        if count % 5 == 0:
            reader = random.choice(["", *seats, *view["watchers"]])
            shown = json.dumps([view, party.table.ask(reader)], ensure_ascii=False)
            assert not [seat for seat in secret if secret[seat] in shown]
        line, before = next_line(view, random), json.dumps(party.table.state())
        party.play(line)
        if random.random() < 0.1:
            assert json.dumps(party.play("undo").table.state()) == before
    assert [e["who"] for e in view["events"] if e["event"] == "epilogue"].count(seats[0]) == 1
    assert len([e for e in view["events"] if e["event"] == "epilogue" and e["issue"]]) == len(seats)


def test_every_stake_is_what_the_roll_then_brings():
    checked = Counter()
    for seed in range(6):
        table, random = Table(), Random(seed)
        for line in ("game dinner", f"seed {seed}", *PARTY, "length short", "start"):
            table.play(line)
        while ask := table.ask():
            whole = [each for each in ask["choices"] if "needs" not in each and not each["aside"]]
            choice = random.choice(whole)
            table.play(choice["move"])
            if "stakes" not in choice:
                continue
            while not (rolls := [r for r in table.view()["rolls"] if len(r["who"]) == 2]):
                table.play("next" if "next" in table.view()["moves"] else "roll")
            events = table.view()["events"]
            events = events[[event["event"] for event in events].index("roll") :]
            ends = [at for at, event in enumerate(events) if event["event"] == "round-over"]
            changes = [
                {field: event[field] for field in ("who", "figure", "change")}
                for event in events[: min(ends, default=None)]
                if event["event"] == "figure"
            ]
            won = rolls[0]["winner"] == rolls[0]["who"][0]
            assert changes == choice["stakes"]["win" if won else "lose"], choice["move"]
            checked[choice["kind"]] += 1
    assert {"action", "interrupt", "accuse"} <= set(checked)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("pack", ["standard", "family", "own"])
def test_every_pack_has_three_issues_for_each_character(pack, language, tmp_path):
    name = "family.toml" if pack == "family" else "standard.toml"
    data = tomllib.loads((files("centerpiece_host.packs") / name).read_text("utf-8"))
    data["title"] += " of our own" * (pack == "own")
    party = Party(EIGHT, f"style party; language {language}", shelf_with(tmp_path, data))
    teller = party.table.teller()
    issues = [teller.issue(seat, number) for seat in CHARACTERS for number in range(3)]
    assert len({issue["title"] for issue in issues}) == 24
    assert all(len(issue["title"]) < 45 and issue["text"] for issue in issues)
    endings = {
        teller.epilogue(
            {"who": seat, "number": n, "kind": kind, "why": "left", "take": 0, "count": 0}
        )
        for seat in CHARACTERS
        for n in range(3)
        for kind in ("happy", "sad")
    }
    assert len(endings) == (16 if pack == "own" else 48)


def taps(options):
    """All the phones': one for a move, and one from everybody whom a race waits for."""
    count = 0
    for seed in range(3):
        evening, race = Evening(8, seed, options=options), None
        for line in evening.moves():
            count += len(race.who) if race and line == race.closing else 1
            race = None if evening.table.view()["over"] else evening.table.teller().race()
    return count


def test_phones_need_at_most_a_third_of_the_books_taps():
    assert 3 * taps(PARTY) <= taps([])


def test_the_recap_tells_every_issue_and_epilogue_the_awards_and_the_incidents():
    evening = Evening(4, 1, options=[*PARTY, "length short"])
    evening.play()
    [game] = chronicles(evening.script, evening.table.shelf)
    told = " ".join(p.lead + p.text for each in story.chapters(game) for p in each.passages)
    teller = game.teller
    for seat in teller.view["seats"]:
        issue, epilogue = teller.told_at_last(seat)
        assert issue["text"] in told
        assert epilogue in told
    assert teller.awards()[0][0] in told
    assert teller.news(of_kind(game.events, "incident"))[0] in told


@pytest.mark.parametrize("seed", range(3))
def test_the_recap_names_the_issue_that_was_dealt(seed):
    party = Party(options=f"style party; seed {seed}").play("set boss courage 99")
    teller = party.table.teller()
    [told] = Highlights(teller).story(party.view["events"])
    assert party.view["issue"]["title"] in told


def test_the_recap_tells_the_lost_accusation_that_an_apology_was_for():
    def quarrel(opener, winner, dice):
        who = ["hostess", "host"]
        return [
            {"event": opener, "who": who[0], "whom": who[1], "title": "Snipe"},
            {"event": "roll", "who": who, "dice": [[6] * dice] * 2, "winner": winner},
        ]

    hotter = quarrel("action", "host", 5) + quarrel("interrupt", "host", 5)
    events = [*hotter, *quarrel("accuse", "host", 1), {"event": "no-apology", "who": "hostess"}]
    told = " ".join(Highlights(Party().table.teller()).story(events))
    assert "Pamela Accused Gerald, and was made to look a fool. Pamela would not apologise." in told


@pytest.mark.parametrize("seed", range(3))
def test_a_german_sheet_has_the_dealt_issue_in_german(seed):
    table = Party(options=f"style party; language de; seed {seed}").table
    secrets = table.secrets("boss")
    dealt = table.teller().issue("boss", secrets["issues"]["boss"])
    assert dealt.items() <= secrets["sheet"]["issue"].items()
