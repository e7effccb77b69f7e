"""A quicker processor for rp2040py, whose own is too slow to play a whole game.

sprint.c runs plain instructions until something else is due: an alarm, a step of PIO, or a
peripheral's register, all of which stay rp2040py's. tests/pico/test_emulated.py holds the two
processors to the same memory at the same cycle.
"""

import ctypes
import platform
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import platformdirs

from centerpiece_host.errors import UserError
from centerpiece_host.testing.emulator.clocks import Clocks
from centerpiece_host.testing.emulator.heap import Heap

_SOURCES = [Path(__file__).with_name(name) for name in ("sprint.c", "core.h", "registers.h")]
# Without the last two, GCC merges the jumps that sprint.c keeps apart. Clang ignores them.
_FLAGS = ("-O2", "-fno-strict-aliasing", "-shared", "-fPIC", "-fno-gcse", "-fno-crossjumping")
_LONGEST_CYCLES = 1 << 20
_STACK_TOP = 0x20042000


def _words(names: str, kind: Any = ctypes.c_uint32) -> list[tuple[str, Any]]:
    return [(name, kind) for name in names.split()]


class _Core(ctypes.Structure):
    """See core.h."""

    _fields_ = (
        *_words("r usb_ram", ctypes.c_void_p),
        ("base", ctypes.c_void_p * 16),
        ("size", ctypes.c_uint32 * 16),
        ("nanos", ctypes.c_uint64),
        *_words("cycle_ps budget n z c v masked event pending stuck"),
        *_words("dividend divisor quotient remainder divider_status locks"),
        *_words("in_handler lowest thread_sp thread_lowest handler_bytes"),
        *_words("table table_bytes search_start overflow_flag collecting collected"),
        *_words(
            "stirred polling table_hash loop_sp highest_sp highest_reads still_laps watching idle"
        ),
        ("still_since", ctypes.c_uint64),
        ("read_into", ctypes.c_void_p),
        ("known_until", ctypes.c_uint64),
        *_words("stopped_at known"),
        *_words("known_at known_value", ctypes.c_uint32 * 8),
        ("miss_cycles", ctypes.c_uint32),
        ("cache", ctypes.c_uint32 * 2048),
    )


@cache
def compiled(flash_cache: bool) -> Callable[..., int]:
    """It takes some seconds, so the library is kept. Raises UserError if there is no compiler."""
    flags = [*_FLAGS, f"-DCACHED={flash_cache:d}"]
    recipe = [platform.platform(), *flags, *(path.read_text("utf-8") for path in _SOURCES)]
    name = f"sprint-{sha256(repr(recipe).encode()).hexdigest()[:16]}.so"
    library = platformdirs.user_cache_path("centerpiece", ensure_exists=True) / name
    if not library.exists():
        if not shutil.which("cc"):
            raise UserError("the emulator needs a C compiler, and there is no `cc` on the PATH")
        with tempfile.TemporaryDirectory(dir=library.parent) as folder:
            subprocess.run(["cc", *flags, _SOURCES[0], "-o", f"{folder}/new.so"], check=True)
            Path(folder, "new.so").replace(library)
    return ctypes.PyDLL(str(library)).sprint


def _address(memory: Any) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(memory))


class Sprinter:
    def __init__(self, mcu: Any, clocks: Clocks, flash_cache: bool) -> None:
        self._mcu, self._flash_cache = mcu, flash_cache
        k = self._shared = _Core(_address(mcu.core.registers), divisor=1, thread_lowest=_STACK_TOP)
        for sixteenth, memory in enumerate((mcu.bootrom, mcu.flash, mcu.sram)):
            k.base[sixteenth], k.size[sixteenth] = _address(memory), memoryview(memory).nbytes
        self._run_plain, self._pointer = compiled(flash_cache), ctypes.byref(k)
        k.usb_ram, self._cycle_ns = _address(mcu.usb_dpram), 0.0
        clocks.on_speed(self._set_speed)
        self.on_collection: Callable[[], object] = lambda: None

    @property
    def thread_bytes(self) -> int:
        """The most stack that code outside interrupts has used."""
        return int(_STACK_TOP - self._shared.thread_lowest)

    @property
    def handler_bytes(self) -> int:
        """The most stack that an interrupt has added to what it found."""
        return int(self._shared.handler_bytes)

    def watch(self, heap: Heap) -> None:
        """From now on, collections are reported and an idle loop is known."""
        k = self._shared
        k.table, k.table_bytes = heap.table, heap.table_bytes
        k.search_start, k.overflow_flag = heap.search_start, heap.overflow_flag

    def note_poll(self, is_over: bool) -> None:
        """The touch panel is selected, or no longer is. Asking it is not work."""
        self._shared.polling = 2 if is_over else 1

    def run(self, simulator: Any, until_idle: bool = False) -> bool:
        """Until the simulator is stopped. True if it ends sooner, at the top of an idle loop."""
        core, clock, pios = self._mcu.core, self._mcu.clock, self._mcu.pio
        k = self._shared

        def spend(cycles: int, nanos: float | None = None) -> None:
            clock.tick(cycles * self._cycle_ns if nanos is None else nanos)
            for pio in pios:
                if not pio.stopped:
                    pio.advance(cycles)

        k.watching, k.still_laps = until_idle, 0
        k.known_until = 0
        while not simulator.stopped:
            if core.waiting:
                nanos = clock.nanos_to_next_alarm
                spend(int(nanos / self._cycle_ns) or 1, nanos)
                continue
            cycles = self._sprint()
            # PIO takes one step at a time, and would fall behind in a miss of the cache.
            while self._flash_cache and (due := self._cycles_to_pio(cycles)) < cycles:
                spend(due)
                cycles -= due
            if cycles:
                spend(cycles)
            if k.idle:
                k.idle = 0
                return True
            if k.collected:
                k.collected = 0
                self.on_collection()
            if k.stuck:
                spend(core.execute_instruction())
        return False

    def _set_speed(self, hz: int) -> None:
        self._cycle_ns, self._shared.cycle_ps = 1e9 / hz, round(1e12 / hz)

    def _cycles_to_pio(self, most: int) -> int:
        for pio in self._mcu.pio:
            if not pio.stopped and (due := pio.next_due_fp - pio.cycle_fp + 255 >> 8) < most:
                most = max(due, 1)
        return most

    def _sprint(self) -> int:
        """Run plain instructions until something else is due. Returns their cycles."""
        k, core, clock = self._shared, self._mcu.core, self._mcu.clock
        if core.interrupts_updated:
            core.check_for_interrupts()
        to_alarm = int(-(-clock.nanos_to_next_alarm // self._cycle_ns))
        budget = self._cycles_to_pio(min(to_alarm, _LONGEST_CYCLES))
        k.n, k.z, k.c, k.v, k.masked = core.n, core.z, core.c, core.v, core.pm
        k.pending = core.pending_interrupts & core.enabled_interrupts or core.pending_pend_sv
        k.nanos, k.in_handler = int(clock.nanos), core.ipsr
        cycles = self._run_plain(self._pointer, budget)
        core.n, core.z, core.c, core.v, core.pm = k.n, k.z, k.c, k.v, k.masked
        if k.event:
            core.event_registered, k.event = True, 0
        return cycles
