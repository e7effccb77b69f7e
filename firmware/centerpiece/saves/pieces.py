"""JSON in short pieces. A view or a checkpoint takes 8 kB, and a used heap has no gap that wide."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_PIECE = 256  # Characters.
_COMPACT = (",", ":")


def json_pieces(value: "Any", depth: int) -> "Iterator[str]":
    """Joined, they are the value's JSON. More than `depth` deep, only long text is taken apart.

    Within that depth, an iterator stands for a list.
    """
    piece = ""
    for part in _parts("", value, depth):
        piece += part
        if len(piece) >= _PIECE:
            yield piece
            piece = ""
    yield piece


def _parts(before: str, value: "Any", depth: int) -> "Iterator[str]":
    if isinstance(value, str) and len(value) > _PIECE:
        yield before + '"'
        for start in range(0, len(value), _PIECE):
            yield json.dumps(value[start : start + _PIECE])[1:-1]
        yield '"'
        return
    if not (_may_be_long(value) if depth > 0 else isinstance(value, list) and _is_much_text(value)):
        yield before + json.dumps(value, separators=_COMPACT)
        return
    is_dict = isinstance(value, dict)
    before += "{" if is_dict else "["
    for item in value:
        if is_dict:
            yield from _parts(before + json.dumps(str(item)) + ":", value[item], depth - 1)
        else:
            yield from _parts(before, item, depth - 1)
        before = ","
    yield ("" if before == "," else before) + ("}" if is_dict else "]")


def _may_be_long(value: "Any") -> bool:
    """Taking a list of words apart would cost time for nothing."""
    if isinstance(value, list) and value:
        first = value[0]
        return isinstance(first, (dict, list)) or _is_much_text(value)
    return bool(value) if isinstance(value, dict) else hasattr(value, "__next__")


def _is_much_text(items: "list[Any]") -> bool:
    return sum([len(item) for item in items if isinstance(item, str)]) > _PIECE
