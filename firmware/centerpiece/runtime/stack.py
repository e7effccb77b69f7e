"""The stack beneath the running call. Its place is from MicroPython's linker scripts."""

# Viper has no `-> None`.
# mypy: disable-error-code="return"

import sys

import micropython
from machine import mem32
from micropython import const, stack_use
from uctypes import bytearray_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from centerpiece.pico.viper import ptr32

_IS_RP2350 = "RP2350" in getattr(sys.implementation, "_machine", "")
TOP = 0x20082000 if _IS_RP2350 else 0x20042000
_BOTTOM = TOP - (12288 if _IS_RP2350 else 8192)
_UNCOUNTED = const(256)  # MicroPython raises RuntimeError this far from the end.
_IN_USE = const(1024)  # Beyond the caller of `clear`, for the calls that do the clearing.


def clear() -> None:
    """RAM holds anything at power-on. From now on, a word that is not zero has been used."""
    unused = TOP - stack_use() - _IN_USE - _BOTTOM
    bytearray_at(_BOTTOM, unused)[:] = bytes(unused)


@micropython.viper
def wipe() -> object:
    """Overwrite what past calls have left. The collector takes any such word for a live object.

    A later call's frame lies over them without setting every word, so one would keep its garbage.
    """
    words = ptr32(_BOTTOM)
    for at in range(int(TOP - stack_use() - _BOTTOM) >> 2):
        if words[at]:
            words[at] = 1  # Still not zero, for `least_free`.


def least_free() -> int:
    at = _BOTTOM
    while not mem32[at]:
        at += 4
    return at - _BOTTOM - _UNCOUNTED
