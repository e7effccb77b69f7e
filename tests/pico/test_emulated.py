"""The drivers on an emulated RP2040 with MicroPython's own UF2: real PIO, DMA and interrupts."""

import pytest
from rp2040py.execute_batch import execute_batch

from bench import race, rig
from centerpiece.buttons import MENU
from centerpiece.pico import programs
from centerpiece_host.testing.emulator import images
from centerpiece_host.testing.emulator.pico import Emulator
from tests.pico.pio import Assembler
from tests.support.emulated import needs_uf2

pytestmark = [needs_uf2, pytest.mark.timeout(1800)]


def test_taps_and_a_race_in_a_400_ms_flash_erase_arrive_in_order():
    prop = race.start()
    prop.buses.erase_ms = 400
    race.in_an_erase(prop)
    prop.buses.erase_ms = 45
    assert race.taken(prop) == [1]
    buttons = [7, 40, 7, MENU, 25]
    for turn, button in enumerate(buttons):
        for chatter in (0, 3, 9.5, 25, 28):
            prop.circuit.tap(button, 60 * turn + chatter, ms=15 if chatter == 9.5 else 0.5)
    prop.circuit.tap(47, 320)
    prop.circuit.tap(32, 320.1)
    prop.run(390)
    assert race.taken(prop) == []
    prop.run_until(lambda: b"32" in prop.received, 500)
    assert race.taken(prop) == [*buttons, 47, 32]

    # MicroPython's assembler and the one that the other tests use agree.
    for name in ("ring", "lights", "piezo"):
        code = prop.execute(f"from centerpiece.pico import programs; print(*programs.{name}[0])")
        assert list(map(int, code.split())) == Assembler(getattr(programs, name)).code


def test_ctrl_c_leaves_a_prompt_and_a_soft_reset_starts_the_prop_again():
    prop = rig.power_on()
    prop.buses.timed = False
    prop.wait_for("Host a Heist")
    assert prop.segments == "CENTERPIECE "
    prop.send(b"junk" * 300)
    assert "main.py" in prop.execute("import os; print(os.listdir())")
    assert prop.segments.isspace()

    prop.circuit.contact(7, True)
    prop.send(b"\x02\x04")
    prop.wait_for("Key 7 was down at power-on")
    assert prop.buses.tft.complaints == []


def test_an_idle_prop_collects_no_garbage():
    prop = rig.awake()
    prop.wait(1000)
    before = len(prop.collections)
    prop.run(2000)  # Every lap of the loop, where `wait` would leap.
    assert len(prop.collections) == before


def test_the_quicker_processor_has_rp2040pys_memory_at_the_same_cycle():
    """rp2040py's own knows no clock but 125 MHz, so the firmware stays at that."""
    main = images.firmware()["main.py"].replace(b"processor.speed_up()", b"pass")
    quick, stock = (Emulator(images.shipped({"main.py": main}), flash_cache=False) for _ in (1, 2))
    quick.run_until(lambda: quick.buses.tft.pixels > 20_000, 3000, step_ms=20)
    stock.sprinter.run = run_rp2040pys_own
    stock.run_until(lambda: stock.buses.tft.pixels > 20_000, 3000, step_ms=20)
    assert (quick.now, quick.mcu.core.pc) == (stock.now, stock.mcu.core.pc)
    assert quick.mcu.sram == stock.mcu.sram


def run_rp2040pys_own(simulator, _until_idle):
    while not simulator.stopped:
        execute_batch(simulator, 1)
