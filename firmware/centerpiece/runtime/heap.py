"""Collecting garbage between presses, and leaving the heap quick to allocate from.

Each press and each request starts from a heap that has been collected since the one before. That is
done in a quiet moment if there is one, and else just before it, so a hurried table has as much room
as a slow one.

MicroPython looks for room from the lowest free block up. A collection opens hundreds of small gaps
among the loaded code, and every larger allocation then searches past them all: up to 0.8 ms each
time, and a third of a move. So the lowest gaps are plugged with garbage until the next collection.

If a long move's garbage reached the end of the heap, what outlives the move could leave no gap in
which to open a file. So a wide gap is plugged too. Nothing can settle there, and the collection
that a lack of room sets off opens it again. A second lap of garbage is collected before it gets so
far. The stack is wiped afterwards, or a stale pointer to that plug could keep it through the move.

A function with a `try` or many locals has its frame on the heap. None may be running while gaps
are plugged, or its own would open again as it returned.
"""

import gc
from struct import pack_into

from micropython import const

from centerpiece.runtime import ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_QUIET_MS = const(150)  # From the last press or picture to a collection.
_REQUESTS_A_COLLECTION = const(8)
_PLUGGED_SHARE = const(4)  # One part in so many of the free heap. A move needs the rest.
_MOST_PLUGGED = const(40_000)  # Bytes.
_PLUGS_A_SLICE = const(32)
_PLUG_BYTES = const(16)
_WIDE_GAPS = (8192, 4096)  # Bytes. The first that can be had is plugged.
_RESERVE = const(16_000)  # Bytes. Part of it is in gaps too small to use.
_CHURN = const(2)  # The threshold counts all that a move allocates, and half is freed at once.
_LEAST_LITTER = const(6000)
# Bytes. With less free, what outlives a move would settle in every gap that is left. So a move's
# first collection then comes early, before the next screen is made.
_ROOMY = const(60_000)
_mem_free = getattr(gc, "mem_free", int)  # The drivers' tests run on CPython too.
allocated = bytearray(4)  # On a Pico, what the threshold is held against: see `allocations`.
before_collection: "Callable[[], None] | None" = None


class Heap:
    def __init__(self, wipe_stack: "Callable[[], object]" = lambda: None) -> None:
        self._wipe_stack = wipe_stack
        self.least_free: int = _mem_free()  # After any of our collections.
        self._littered = False
        self._worked = True  # Whether a press or a request has been acted on since the last one.
        self._is_unweighed = False  # Whether the last collection has yet to be followed up.
        self._busy_at = 0
        self._slices = 0  # Of plugging, still to do.
        self._threshold = _LEAST_LITTER
        self._head_start = 0  # Bytes that count towards it before a press has made any garbage.
        self._requests = 0  # From a host, since the last collection.

    def make_room(self) -> None:
        if self._worked:
            self._collect()
        if self._is_unweighed:
            self._weigh()
        self._littered = self._worked = True

    def note_work(self, now: int) -> None:
        self._littered, self._busy_at, self._slices = True, now, 0

    def note_request(self) -> None:
        """A host asks for news ten times a second, so that must not put a collection off."""
        self._requests += 1
        self._littered |= self._requests >= _REQUESTS_A_COLLECTION

    def rest(self, now: int) -> None:
        if self._littered and ticks.since(now, self._busy_at) >= _QUIET_MS:
            self._collect()
        elif self._is_unweighed:  # A lap later, so that a press waits for the collection alone.
            self._weigh()
        elif self._slices:
            self._plug()
        elif not self._littered:
            gc.threshold(self._threshold)
            pack_into("I", allocated, 0, self._head_start // _PLUG_BYTES)

    def _plug(self) -> None:
        self._slices -= 1
        for _ in range(_PLUGS_A_SLICE):
            object()

    def _collect(self) -> None:
        self._littered = self._worked = False
        self._requests = 0
        if before_collection:
            before_collection()
        gc.collect()
        self._is_unweighed = True

    def _weigh(self) -> None:
        self._is_unweighed = False
        free = _mem_free()
        self.least_free = min(self.least_free, free)
        for size in _WIDE_GAPS:
            if _plug_gap(size):
                break
        self._wipe_stack()
        self._threshold = max(_CHURN * (free - _RESERVE), _LEAST_LITTER)
        gc.threshold(self._threshold)
        head_start = 0 if free >= _ROOMY else _WIDE_GAPS[0] + free // 2
        self._head_start = min(head_start, self._threshold - _LEAST_LITTER)
        self._slices = min(free // _PLUGGED_SHARE, _MOST_PLUGGED) // (_PLUGS_A_SLICE * _PLUG_BYTES)


def _plug_gap(size: int) -> bool:
    try:
        bytearray(size)
    except MemoryError:
        return False
    return True
