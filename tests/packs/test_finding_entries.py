"""A stored pack keeps two bytes of each key in memory, which other keys may share."""

import json
from binascii import crc32
from collections import defaultdict

from centerpiece import packs


def stored(folder, entries):
    body = "".join(f"{key} {json.dumps(value)}\n" for key, value in entries.items()).encode()
    (folder / "pack").write_bytes(f"{packs.HEADER}{crc32(body):08x}\n".encode() + body)
    return packs.Pack(str(folder / "pack"))


def test_keys_with_the_same_mark_are_told_apart(tmp_path):
    by_mark = defaultdict(list)
    for key in (f"words.{number}" for number in range(100_000)):
        by_mark[packs._mark(f"{key} ".encode())].append(key)
    one, other, absent = next(keys for keys in by_mark.values() if len(keys) > 2)[:3]
    pack = stored(tmp_path, {one: "first", other: ["second"]})
    assert [pack.get(key) for key in (one, other, absent)] == ["first", ["second"], None]


def test_a_full_pack_gives_each_of_its_entries_and_no_other(tmp_path):
    entries = {f"words.{number}": number for number in range(200)}
    pack = stored(tmp_path, entries)
    pack.keep_open()
    found = {key: pack.get(key) for key in (f"words.{number}" for number in range(5000))}
    assert {key: value for key, value in found.items() if value is not None} == entries
