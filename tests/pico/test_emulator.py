"""The emulator's own instruments, against what MicroPython says, and the random play's alarms."""

import pytest

from bench import rig
from centerpiece.buttons import OK
from centerpiece_host.testing.emulator import images
from centerpiece_host.testing.emulator.pico import STACK_BYTES, Emulator
from soak.random_play import __main__ as random_play
from tests.support.emulated import needs_uf2

pytestmark = [needs_uf2, pytest.mark.timeout(900)]

TIMED = """
import machine, time
def work():
    began = time.ticks_us()
    for n in range(200):
        sorted(str(n * n).split("1"))
    return time.ticks_diff(time.ticks_us(), began)
"""


def at_the_prompt(**options):
    pico = Emulator(images.shipped({"main.py": b""}), **options)
    pico.run(300)
    return pico


def test_the_heap_that_is_read_from_outside_is_the_one_that_micropython_reports():
    pico = at_the_prompt()
    code = "import gc, micropython; kept = bytearray(50000); gc.collect(); micropython.mem_info()"
    said = pico.execute(code).split()
    room = pico.collections[-1]
    assert room.free == int(said[said.index("free:") + 1])
    assert room.largest == 16 * int(said[-1])


def test_freeing_one_of_the_heaps_first_blocks_is_not_taken_for_a_collection():
    """Either sends MicroPython's search for room back to the start. `sys.path` lies there."""
    pico = at_the_prompt()
    before = len(pico.collections)
    pico.execute(
        "import gc, sys\n"
        "sys.path = None\n"
        "gc.collect()\n"
        "for _ in range(20): '%s' % 'sys'\n"  # Its buffer is freed, since the name is known.
        "gc.collect()"
    )
    assert len(pico.collections) == before + 2


def test_endless_recursion_takes_the_whole_stack():
    pico = at_the_prompt()
    assert pico.sprinter.thread_bytes < STACK_BYTES / 2
    with pytest.raises(RuntimeError, match="recursion"):
        pico.execute("def down(): down()\ndown()")
    assert STACK_BYTES <= pico.sprinter.thread_bytes < STACK_BYTES + 1000


def test_the_processor_and_the_buses_follow_machine_freq():
    pico = at_the_prompt(flash_cache=False)
    assert (pico.clocks.system_hz, pico.clocks.peripheral_hz) == (125e6, 48e6)
    code = TIMED + "print(work()); machine.freq(200_000_000, 200_000_000); print(work())"
    slow, fast = map(int, pico.execute(code).split())
    assert slow / fast == pytest.approx(200 / 125, rel=0.05)
    assert (pico.clocks.system_hz, pico.clocks.peripheral_hz) == (200e6, 200e6)


def test_the_flash_cache_costs_time_only_for_what_does_not_fit_in_it():
    code = (
        "import time, uctypes, binascii\n"
        "for size in (4096, 4096, 65536, 65536):\n"
        "    data, began = uctypes.bytearray_at(0x10100000, size), time.ticks_us()\n"
        "    binascii.crc32(data); print(time.ticks_diff(time.ticks_us(), began))"
    )
    free, cached = (at_the_prompt(flash_cache=on).execute(code).split() for on in (False, True))
    lost_cycles = [125 * (int(ours) - int(ideal)) for ours, ideal in zip(cached, free, strict=True)]
    assert lost_cycles[1] < 56 * 4096 / 8 / 2
    assert lost_cycles[3] == pytest.approx(56 * 65536 / 8, rel=0.1)


def test_the_prop_is_not_taken_for_idle_before_its_screen_is_whole():
    pico = rig.awake(rig.saved_game(["game heist", "stage safe", "seed 1", "start"]))
    for button in (1, OK, OK, OK, 1, 2, 3):
        began = pico.now
        took = rig.press(pico, button)
        pico.run(300)
        assert pico.painted_at - began == took
        pico.wait(2000)


def test_a_seed_plays_the_same_again():
    first, second = (random_play.play(5, steps=20) for _ in range(2))
    first.seconds = second.seconds
    assert first == second


@pytest.mark.parametrize(
    ("mischief", "report"),
    [
        ("Table.play = None", "TypeError"),
        ("Table.play = lambda *_: [0 for _ in range(1 << 29) if 0]", "frozen"),
        ("Table.play = lambda t, line, play=Table.play: line == 'next' or play(t, line)", "lost"),
    ],
    ids=["an exception", "a freeze", "a lost move"],
)
def test_random_play_reports(monkeypatch, mischief, report):
    main = images.firmware()["main.py"].decode()
    loop = "    while True:"
    assert loop in main
    main = main.replace(loop, f"    from centerpiece.table import Table; {mischief}\n{loop}")
    monkeypatch.setitem(images.firmware(), "main.py", main.encode())
    (fault,) = random_play.play(2, steps=1).faults
    assert "seed 2" in fault
    assert report in fault
