"""Content packs as a prop stores them. Text stays on flash until it is wanted.

A stored pack is ASCII: the line `centerpiece-pack 1 ID`, then a line `KEY JSON` for each entry.
The host compiles it from TOML. ID is the CRC-32 of the entries, as eight hex digits.
"""

import io
import json
from array import array
from binascii import crc32

from centerpiece.engine import parsing
from centerpiece.packs import pictures
from centerpiece.runtime import files
from centerpiece.words import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HEADER = "centerpiece-pack 1 "
STANDARD = files.built(files.FIRMWARE + "/packs/standard.pack")
FAMILY = files.built(files.FIRMWARE + "/packs/family.pack")
STANDARD_ID, FAMILY_ID = "0c364cd6", "146f6b55"
# Entries that would have changed its id.
FAMILY_MORE = files.built(files.FIRMWARE + "/packs/family-more.pack")
CURRENT = "/current"  # In a shelf's folder: the id of the pack for new games.

_CHUNK = 1024
_LONGEST_KEY = 64
_MOST_ENTRIES = 200


def is_id(text: str) -> bool:
    return len(text) == 8 and not text.strip("0123456789abcdef")


def built_in(pack_id: str = "") -> list[str]:
    """The paths of the packs that come with the firmware; or of the one with this id, if any."""
    found = []
    for path in (STANDARD, FAMILY):
        with open(path, "rb") as file:
            if file.read(_LONGEST_KEY).startswith((HEADER + pack_id).encode()):
                found.append(path)
    return found


class Pack:
    """One stored pack. Raises Refusal unless it is whole."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._read = files.Reader(path).read
        self._is_open = False
        self._marks = b""  # Two bytes for each entry's key. The keys would take 5 kB of heap.
        self.rewords = False  # Whether it has its own wording for any entry of the catalogue.
        try:
            with open(path, "rb") as file:
                header = file.readline(_LONGEST_KEY)
                has_crlf = header.endswith(b"\r\n")  # It has been through a Windows checkout.
                # In chunks: MicroPython's `readline` asks the filesystem for one byte at a time.
                starts, offset, crc = [len(header)], len(header), 0
                chunk = bytearray(_CHUNK)
                while size := file.readinto(chunk):
                    end = 0
                    while len(starts) <= _MOST_ENTRIES and (
                        end := chunk.find(b"\n", end, size) + 1
                    ):
                        starts.append(offset + end)
                    part = memoryview(chunk)[:size]
                    offset += size
                    crc = crc32(bytes(part).replace(b"\r", b"") if has_crlf else part, crc)
                self.id = f"{crc:08x}"
                whole = starts[0] < starts[-1] == offset
                if not whole or header.rstrip(b"\r\n") != (HEADER + self.id).encode():
                    raise Refusal("core.no.pack-damaged")
                self._starts = array("I", starts)
                for start in starts[:-1]:
                    file.seek(start)
                    key = file.read(_LONGEST_KEY).split(b" ", 1)[0]
                    self._marks += _mark(key + b" ")
                    self.rewords = self.rewords or key[:6] in (b"words.", b"heist.")
        except OSError:
            raise Refusal("core.no.pack-damaged")
        self._more = Pack(FAMILY_MORE) if self.id == FAMILY_ID else None

    def keep_open(self) -> None:
        """Its entries are about to be read in play, where a Pico has no stack to open a file."""
        if not self._is_open:
            self._read, self._is_open = files.reader(self.path).read, True
            if self._more:
                self._more._read = files.reader(FAMILY_MORE).read

    @property
    def is_standard(self) -> bool:
        return self.id == STANDARD_ID

    def pictures(self) -> dict[str, str]:
        """The drawing that it shows in place of each of ours, where that is another."""
        return {} if self.is_standard else pictures.swaps(self)

    def wording(self, text_id: str) -> str | None:
        """Its own wording of an entry. The Heist's story is stored under its bare ids."""
        found = self.get("words." + text_id)
        if found is None and text_id.startswith("heist.story."):
            story = self.get("heist." + text_id[len("heist.story.") :])
            return story and str(story).replace("{", "{{").replace("}", "}}")
        return found and str(found)

    def get(self, key: str) -> "Any":
        """An entry, read from flash now, or None if the pack has no such entry."""
        head = (key + " ").encode()
        mark = _mark(head)
        for pack in (self._more, self) if self._more else (self,):
            at = -1
            while (at := pack._marks.find(mark, at + 1)) >= 0:  # Another key may have this mark.
                start, end = pack._starts[at >> 1] + len(head), pack._starts[(at >> 1) + 1]
                if start < end and pack._read(start - len(head), len(head)) == head:
                    try:
                        return json.loads(pack._read(start, end - start))
                    except MemoryError:  # No gap in the heap is wide enough for a copy of it.
                        with open(pack.path, "rb") as file:
                            file.seek(start)
                            line: Any = _Line(file)
                            return json.load(line)
        return None


def _mark(head: bytes) -> bytes:
    crc: int = crc32(head)
    return (crc & 0xFFFF).to_bytes(2, "big")


class _Line(io.IOBase):
    """The rest of a line, for MicroPython's `json`, which asks for one byte at a time: slowly."""

    def __init__(self, file: "Any") -> None:
        self._file = file

    def readinto(self, byte: bytearray) -> int:
        return int(self._file.readinto(byte) == 1 and byte[0] != 0x0A)


class Shelf:
    """Our own packs, and those installed in a folder under their ids. `pack_list` lists them."""

    def __init__(self, folder: str | None = None) -> None:
        self.folder = folder
        self.chosen = ""  # The pack for new games, where the folder cannot say.
        self._last: Pack | None = None

    def current(self) -> Pack:
        """The pack for new games. If the one installed is lost or damaged, ours stands in."""
        if self.chosen:
            return self.open(self.chosen)
        if self.folder:
            try:
                with open(self.folder + CURRENT, "rb") as file:
                    return self.open(file.read(64).decode().strip())
            except (OSError, UnicodeError, Refusal):
                pass
        return self._read(STANDARD)

    def open(self, pack_id: str) -> Pack:
        """The pack that a script names."""
        if not is_id(pack_id):
            raise Refusal("core.no.pack-id", word=parsing.quote(pack_id))
        if self._last and self._last.id == pack_id and files.exists(self._last.path):
            return self._last
        refusal = Refusal("core.no.pack-missing", id=pack_id)
        for path in built_in(pack_id) + ([self.folder + "/" + pack_id] if self.folder else []):
            try:
                if files.exists(path) and self._read(path).id == pack_id:
                    return self._read(path)
            except Refusal as damage:
                refusal = damage
        raise refusal

    def _read(self, path: str) -> Pack:
        if not self._last or self._last.path != path:
            self._last = Pack(path)
        return self._last
