"""Steps that once took the shipped image past a Pico's stack or heap, on the emulated Pico."""

from dataclasses import replace

import pytest

from centerpiece.buttons import OK, SEATS
from centerpiece.dinner.rules.cast import CHARACTERS
from centerpiece_host.bots.dinner.evening import Evening as Bots
from centerpiece_host.testing.emulator.pico import STACK_BYTES
from soak.random_play.evening import Evening
from soak.random_play.household import Household
from soak.random_play.tally import SPARE_HEAP, SPARE_HEAP_IN_PARTY_STYLE, SPARE_STACK
from tests.support.emulated import needs_uf2

pytestmark = [needs_uf2, pytest.mark.timeout(900)]

EVERY_PART = Household(
    ring=True, modules=3, voice=False, language="en", pack="standard", slow_buses=True
)


def switch_on(**changes):
    evening = Evening(0, replace(EVERY_PART, **changes))
    evening.pico.wake_up()
    return evening


def ask(evening, *requests):
    for request in requests:
        reply = evening.ask(*request.split(" ", 1))
        assert reply["ok"], reply


def play(evening, lines):
    ask(evening, *(f"play {line}" for line in lines))


def press(evening, *buttons, thinking_ms=600):
    for button in buttons:
        evening.press(button)
        evening.pico.finish()
        evening.pico.wait(thinking_ms)
        evening.check()


def assert_room_to_spare(evening):
    evening.check_game()
    evening.weigh()
    assert evening.tally.spare_stack(STACK_BYTES) >= SPARE_STACK
    assert evening.tally.free.value >= SPARE_HEAP
    assert evening.tally.free_in_party_style.value >= SPARE_HEAP_IN_PARTY_STYLE


@pytest.mark.parametrize("thinking_ms", [0, 100, 600, 2500])
def test_a_party_for_eight_starts_at_any_pace(thinking_ms):
    evening = switch_on()
    press(evening, 2, SEATS, 1, thinking_ms=thinking_ms)
    assert len(evening.table.view()["seats"]) == SEATS
    assert_room_to_spare(evening)


@pytest.mark.parametrize("missing", [{"ring": False}, {"modules": 0}], ids=["ring", "display"])
def test_the_serial_example_with_a_part_unplugged(missing):
    evening = switch_on(**missing)
    play(evening, ["game heist", "stage keypad", "start"])
    assert evening.ask("press", "7")["view"]["stage"] == "keypad"
    assert_room_to_spare(evening)


def test_a_german_heist_starts_over_serial():
    evening = switch_on()
    play(evening, ["game heist", "language de", "start"])
    assert_room_to_spare(evening)


def test_a_heist_starts_over_serial_beside_a_resumed_party():
    evening = switch_on()
    press(evening, 2, 4, 1)
    evening.cut_power()
    evening.pico.wake_up()
    ask(evening, "hello")
    press(evening, 1)
    ask(evening, "play game heist", "setup start")
    assert evening.table.name == "heist"
    assert_room_to_spare(evening)


def test_a_party_starts_while_a_host_gathers_changes():
    evening = switch_on()
    ask(evening, "changes none", "play game dinner", "setup start")
    assert_room_to_spare(evening)


def test_a_card_is_drawn_while_a_host_gathers_changes():
    evening = switch_on()
    play(evening, ["game heist", "start"])
    ask(evening, "changes none", "play next", "play draw")
    assert_room_to_spare(evening)


def test_a_press_over_serial_opens_a_set_up():
    evening = switch_on()
    ask(evening, "hello", "press 2")
    assert_room_to_spare(evening)


def test_keys_in_german_with_no_ring_while_a_host_gathers_changes():
    evening = switch_on(language="de", ring=False)
    press(evening, 1, 4, 1)
    ask(evening, "hello", "changes none")
    press(evening, OK, OK, OK)
    assert "next" in evening.saved.lines
    assert_room_to_spare(evening)


def test_a_party_of_eight_is_followed_with_the_voice_after_a_heist():
    evening, bots = switch_on(voice=True), Bots(SEATS, seed=1)
    play(evening, ["game heist", "stage estate", "start", "draw"])
    bots.play()
    start, place = bots.script.index("start") + 1, "spoiler"
    play(evening, bots.script[:start])
    for line in bots.script[start : start + 40]:
        while "place" in (reply := evening.ask("follow", place)):
            place = reply["place"]
        assert evening.ask("follow", f"{place} {line}")["ok"]
    assert_room_to_spare(evening)


@pytest.mark.parametrize("request_", ["secrets neighbour-wife", "play pass"])
def test_a_host_wants_the_last_party_while_the_next_is_set_up_with_the_largest_pack(request_):
    evening = switch_on(voice=True, pack="largest", language="de")
    seats = "seats " + " ".join(CHARACTERS)
    play(evening, ["game dinner", "seed 1", seats, "style party", "language de", "start"])
    ask(evening, "changes none")
    play(evening, ["stop", "award boss", "award host", "award hostess", "game heist"])
    ask(evening, "hello", "press 3")
    evening.ask(*request_.split(" ", 1))
    ask(evening, "frame")
    assert_room_to_spare(evening)


@pytest.mark.parametrize("style", ["book", "party"])
def test_the_secrets_of_whoever_has_the_turn_among_eight_with_the_largest_pack(style):
    evening = switch_on(voice=True, pack="largest")
    seats = "seats " + " ".join(CHARACTERS)
    play(evening, ["game dinner", "seed 1", seats, f"style {style}", "start"])
    ask(evening, "changes none")
    play(evening, ["skip", "serve"])
    while evening.table.view()["awaiting"] == "choose":
        who = evening.table.ask()["who"][0]
        play(evening, [f"speak {who}" if who in CHARACTERS[:2] else f"eat {who}"])
    assert len(evening.ask("secrets", evening.table.view()["token"])["secrets"]["moves"]) > 70
    assert_room_to_spare(evening)
