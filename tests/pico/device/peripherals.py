"""Stand-ins for MicroPython's `machine`, `rp2` and clock, on CPython and on the unix port.

Importing this puts them in place. They act on `Chip.current`, which a `Workbench` sets.
"""

import builtins
import gc
import os
import sys
from array import array

from centerpiece.picture import formats, sprites, typeface

MASK = 0x3FFFFFFF
SPI_DATA = "SPI's data register"
ON_CPYTHON = sys.implementation.name != "micropython"


class Chip:
    """The microsecond timer, the interrupt mask and the DMA channels."""

    current = None

    def __init__(self, us, rp2350=False):
        Chip.current = self
        self.rp2350 = rp2350
        self.us = us
        self.interrupts_on = True
        self.channels = []
        self.pins = {}
        self.pwms = {}

    def pin_set_up(self, pin):
        pass

    def run_dma(self):
        """Move all that can move, then serve interrupts, until nothing is left to do."""
        while True:
            moved = False
            for channel in self.channels:
                while channel.step():
                    moved = True
            if not moved and not self._interrupt():
                return

    def _interrupt(self):
        for channel in self.channels if self.interrupts_on else ():
            if channel.pending and channel.handler:
                channel.pending = False
                channel.handler(channel)
                return True
        return False


class Pin:
    IN, OUT, OPEN_DRAIN, ALT, PULL_UP, PULL_DOWN, ALT_PIO0 = 0, 1, 2, 3, 1, 2, 6

    def __new__(cls, number, mode=None, pull=None, value=None, alt=None):
        pins = Chip.current.pins
        if number not in pins:
            pin = pins[number] = object.__new__(cls)
            pin.number, pin.mode, pin.pull, pin.level = number, None, Pin.PULL_DOWN, 0
        pin = pins[number]
        if mode is not None:
            pin.init(mode, pull, value)
        return pin

    def init(self, mode, pull=None, value=None):
        self.mode, self.pull, self.level = mode, pull, value or int(mode == Pin.OPEN_DRAIN)
        Chip.current.pin_set_up(self)

    def __call__(self, level=None):
        if level is not None:
            self.level = level
            Chip.current.pin_changed(self)
        return (self.level or self.mode == Pin.IN) and not Chip.current.holds_low(self)


class Pwm:
    def __init__(self, pin, freq, duty_u16):
        Chip.current.pwms[pin.number] = self
        self.duty = duty_u16

    def duty_u16(self, duty):
        self.duty = duty


class Dma:
    """A channel, as section 2.5 of the RP2040 datasheet has it. Its control word is a dict."""

    def __init__(self):
        self._chip = Chip.current
        self.channel = len(self._chip.channels)
        self._chip.channels.append(self)
        self.registers = array("I", [0] * 16)
        self.handler = self.read = self._write = None
        self.pending = self.closed = False
        self.count = self._left = self._read_at = self._write_at = 0
        self.ctrl = self.pack_ctrl(enable=False)

    def pack_ctrl(self, default=None, **fields):
        control = {"inc_read": True, "inc_write": True, "irq_quiet": True, "treq_sel": None}
        control.update({"ring_size": 0, "ring_sel": False, "chain_to": self.channel})
        control["enable"] = True
        if self._chip.rp2350:  # MicroPython 1.25 shifts the number by 11, and CHAIN_TO is at 13.
            number = self.channel
            control.update(ring_size=number % 2 * 8, ring_sel=number & 2, chain_to=number >> 2)
        control.update(default or {})
        control.update(fields)
        return control

    def config(self, read=None, write=None, count=None, ctrl=None, trigger=False):
        self.ctrl = ctrl or self.ctrl
        self.read = self.read if read is None else read
        self.count = self.count if count is None else count
        if write is not None:
            self._write, self._write_at = SPI_DATA if hasattr(write, "writeto") else write, 0
        if self.ctrl["ring_size"]:
            size = 1 << self.ctrl["ring_size"]
            assert self.ctrl["ring_sel"], "the reads would wrap"
            assert addressof(write) % size == 0, "a ring must be aligned"
            assert 4 * len(write) == size
            self.registers[1] = self._address = addressof(write) & MASK
        if trigger:
            self.active(True)

    def active(self, start=None):
        if start and self.ctrl["enable"]:
            self._left, self._read_at = self.count, 0
        elif start is False:
            assert not (self._chip.rp2350 and self._may_restart()), "erratum RP2350-E5"
            self._left = 0
        elif self._left and self._write is SPI_DATA:  # As late as can be: once it is waited for.
            self._chip.spi_dma(self.read, self._left)
            self._left = 0
        return self._left > 0

    def _may_restart(self):
        chained = self._chip.channels[self.ctrl["chain_to"]]
        return self.ctrl["enable"] or chained.ctrl["enable"]

    def irq(self, handler, hard):
        assert hard
        self.handler, self.pending = handler, False

    def close(self):
        self.handler, self.closed = None, True

    def step(self):
        control = self.ctrl if self._left and self.ctrl["enable"] else None
        if (
            not control
            or self._write is SPI_DATA
            or not self._chip.is_requesting(control["treq_sel"])
        ):
            return False
        if isinstance(self.read, array):
            word = self.read[self._read_at]
            self._read_at += control["inc_read"]
        else:
            word = self._chip.us & 0xFFFFFFFF if self.read == 0x40054028 else self.read.get()
        if control["inc_write"]:
            self._write[self._write_at] = word
            self._write_at = (self._write_at + 1) % len(self._write)
            self.registers[1] = self._address + 4 * self._write_at
        elif not isinstance(self._write, array):  # Here a channel rewinds as it is started.
            self._write.put(word)
        self._left -= 1
        if not self._left:
            self.pending |= not control["irq_quiet"]
            if control["chain_to"] != self.channel:
                self._chip.channels[control["chain_to"]].active(True)
        return True


class Program:
    """What `asm_pio` was given. Only CPython assembles it: see tests/pico/pio.py."""

    def __init__(self, function, options):
        self.function = function
        self.options = options


def _mask_interrupts(on):
    chip = Chip.current
    before, chip.interrupts_on = chip.interrupts_on, on
    return before


def _module(name, **contents):
    sys.modules[name] = module = type("Module", (), {})()
    for key, value in contents.items():
        setattr(module, key, value)
    return module


def _i2c(number, sda, scl, freq, timeout):
    return Chip.current.i2c(timeout)


def _same(thing):
    return thing


def _flash_with(*paths):
    """A flash that holds just these files, end to end."""
    sizes = [os.stat(path)[6] for path in paths]
    memory, found, at = memoryview(bytearray(sum(sizes))), [], 0
    for path, size in zip(paths, sizes):
        with open(path, "rb") as file:
            file.readinto(memory[at : at + size])
        found.append(array("I", [at + start for start in formats.page_starts(size)]))
        at += size
    return memory, found


if ON_CPYTHON:
    import ctypes

    def addressof(buffer):
        return ctypes.addressof(ctypes.c_char.from_buffer(buffer))

    class FrameBuffer(bytearray):
        def __init__(self, buffer, width, height, layout):
            super().__init__(buffer)

        def hline(self, x, y, count, pixel):
            if count > 0:
                memoryview(self)[2 * x : 2 * (x + count)] = pixel.to_bytes(2, "little") * count

    def _pointer(code):
        return lambda buffer: memoryview(buffer).cast("B").cast(code)

    builtins.ptr8, builtins.ptr16, builtins.ptr32 = _same, _pointer("H"), _pointer("I")
    gc.threshold = _same
    _module("framebuf", FrameBuffer=FrameBuffer, RGB565=1)
    _module("uctypes", addressof=addressof)
    _module("micropython", const=_same, native=_same, viper=_same, heap_lock=int, heap_unlock=int)
else:
    from uctypes import addressof


class Registers(dict):
    def __getitem__(self, address):
        return self.get(address, 0)


class Uart:
    """The voice module's line, with nothing at its other end."""

    def __init__(self, number, baud, **options):
        pass

    def write(self, data):
        return len(data)

    def deinit(self):
        pass


_module(
    "machine",
    Pin=Pin,
    PWM=Pwm,
    SPI=lambda number, **options: Chip.current.spi(number, options),
    I2C=_i2c,
    SoftSPI=lambda hertz, **pins: Chip.current.soft_spi(hertz),
    UART=Uart,
    mem32=Registers(),
    disable_irq=lambda: _mask_interrupts(False),
    enable_irq=_mask_interrupts,
)
_module(
    "rp2",
    DMA=Dma,
    PIO=type("PIO", (), dict(IN_LOW=0, OUT_LOW=2, OUT_HIGH=3, SHIFT_RIGHT=1, JOIN_TX=1)),  # noqa: C408
    StateMachine=lambda number, program, **options: Chip.current.machine(number, program, options),
    asm_pio=lambda **options: lambda function: Program(function, options),
)
_FLASH = _flash_with(typeface.FILE, sprites.FILE)
_module("centerpiece.runtime.flash", locate=lambda *paths: _FLASH)
_module("centerpiece.runtime.stack", least_free=lambda: None, wipe=lambda: None)
_module("centerpiece.pico.guard", guarded=_same)
_module(
    "centerpiece.pico.clock",
    ticks_ms=lambda: Chip.current.us // 1000 & MASK,
    ticks_us=lambda: Chip.current.us & MASK,
    ticks_diff=lambda later, earlier: (later - earlier + (1 << 29) & MASK) - (1 << 29),
    sleep_ms=lambda ms: Chip.current.wait(1000 * ms),
    sleep_us=lambda us: setattr(Chip.current, "us", Chip.current.us + us),
)
