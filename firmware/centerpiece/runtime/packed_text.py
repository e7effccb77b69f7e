"""Reading the words of a build, which are packed to about half their size to fit a Pico's flash.

A byte that no text needs stands for a run of bytes that many have. The table says, in 16-bit
numbers, where in itself the run of each of the 256 bytes begins, and then where the last ends.
"""

import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from centerpiece.pico.viper import ptr8, ptr16


@micropython.viper
def unpacked(packed: object, first: int, table: object) -> object:
    """The text that begins at `first`, and ends before the next zero."""
    codes, after = ptr8(packed), first
    starts, runs, length = ptr16(table), ptr8(table), 0
    while codes[after]:
        length += starts[codes[after] + 1] - starts[codes[after]]
        after += 1
    text = bytearray(length)
    letters, length = ptr8(text), 0
    for at in range(first, after):
        start, end = starts[codes[at]], starts[codes[at] + 1]
        while start < end:
            letters[length] = runs[start]
            start, length = start + 1, length + 1
    return text
