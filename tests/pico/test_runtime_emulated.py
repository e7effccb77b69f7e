"""What `runtime/` and the interrupts' guard do to a real MicroPython, on the emulated Pico."""

import pytest

from centerpiece_host.testing.emulator import images
from centerpiece_host.testing.emulator.pico import Emulator
from tests.support.emulated import needs_uf2

pytestmark = needs_uf2

AT_THE_END_OF_THE_STACK = b"""
import time
from centerpiece.pico import start

def deeper():
    try:
        deeper()
    except RuntimeError:
        print("deep")
        time.sleep_ms(100)

board = start.board()
time.sleep_ms(300)
deeper()
print("pressed", board.next_press())
"""

EACH_NAME_ONCE = """
import gc, micropython, sys
from centerpiece.runtime import loading
def names(): micropython.qstr_info()
names()
for game in ("heist", "dinner"):
    loading.load("centerpiece." + game + ".rules.game")
    loading.drop("centerpiece." + game)
names()
print(getattr([], "app" + "end") is not None, "make_" + "room" is "make_room")
"""

STALE_WORDS = """
from centerpiece.runtime import stack
from machine import mem32
def deep(calls): return deep(calls - 1) if calls else id(bytearray(64))
def copies(word): return sum([mem32[stack.TOP - at] == word for at in range(2400, 6000, 4)])
word = deep(12)
before, free = copies(word), stack.least_free()
stack.wipe()
print(before > 0, copies(word), stack.least_free() == free)
"""


def test_a_press_at_the_very_end_of_the_stack_neither_fails_nor_is_lost():
    prop = Emulator(images.shipped({"main.py": AT_THE_END_OF_THE_STACK}))
    prop.read_until(b"deep")
    prop.circuit.tap(7, after_ms=5)
    assert prop.read_until(b"pressed ").strip() == b""
    assert prop.read_until(b"\r") == b"7"


@pytest.fixture
def awake():
    prop = Emulator(images.shipped())
    prop.circuit.doze()
    prop.wake_up()
    return prop


def test_the_voltage_is_raised_with_the_clock(awake):
    code = "import machine; print(machine.freq(), machine.mem32[0x40064000] >> 4 & 15)"
    assert awake.execute(code).split() == ["200000000", "12"]


def test_a_wiped_stack_points_at_nothing_and_still_shows_how_deep_it_went(awake):
    assert awake.execute(STALE_WORDS).split() == ["True", "0", "True"]


def test_loading_both_games_rules_adds_no_name(awake):
    before, after, lookups = awake.execute(EACH_NAME_ONCE, 30_000).splitlines()
    assert before == after
    assert lookups == "True True"
