"""MicroPython's heap, read from the emulated RAM. py/gc.c in its source describes the tables."""

from dataclasses import dataclass

import numpy as np

SRAM = 0x20000000
_BLOCK = 16  # Bytes. The table has two bits for each block, which are 0 if it is free.
_BLOCKS_A_BYTE = 4
_SMALLEST_TABLE = 1024


@dataclass(frozen=True)
class Room:
    """In bytes."""

    free: int
    largest: int  # In one piece.


@dataclass(frozen=True)
class Heap:
    """Where things are, as the Pico's addresses.

    A collection begins by writing `overflow_flag`, and ends by writing `search_start`. The second
    alone would not tell: taking or freeing one of the heap's first blocks sets it to 0 as well.
    """

    table: int
    table_bytes: int
    search_start: int  # `gc_last_free_atb_index`
    overflow_flag: int  # `gc_stack_overflow`

    @classmethod
    def find(cls, sram: memoryview) -> "Heap | None":
        """By the one `mp_state_mem_area_t` whose sizes agree. None until there is one."""
        words = np.frombuffer(sram, "<u4").astype(np.int64)
        table, size, finalisers, start, end = (words[n : len(words) - 5 + n] for n in range(5))
        agree = (
            (table > SRAM)
            & (size >= _SMALLEST_TABLE)
            & (table < finalisers)
            & (finalisers < start)
            & (end - start == size * _BLOCKS_A_BYTE * _BLOCK)
        )
        for at in map(int, np.flatnonzero(agree)):
            return cls(int(table[at]), int(size[at]), SRAM + 4 * (at + 5), SRAM + 4 * (at + 7))
        return None

    def room(self, sram: memoryview) -> Room:
        table = np.frombuffer(sram, np.uint8, self.table_bytes, self.table - SRAM)
        blocks = np.unpackbits(table, bitorder="little").view(np.uint16)
        used = np.flatnonzero(blocks)
        gaps = np.diff(used, prepend=-1, append=len(blocks)) - 1
        return Room(_BLOCK * int(gaps.sum()), _BLOCK * int(gaps.max()))
