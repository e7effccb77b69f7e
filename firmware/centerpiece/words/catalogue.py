"""Every word that a player reads, by id. The words stay on flash until they are wanted.

An id begins with its domain: `core`, or a game's name. A domain has a compiled file for each
language, made by `make words` from the TOML and gettext files beside it. The file opens with where
each bucket starts, and an entry is in the bucket that its id's CRC names: so one read finds it.
In a build, the table that `runtime.packed_text` needs comes before the first bucket.
"""

import sys
from binascii import crc32
from struct import unpack_from

from centerpiece.runtime import files
from centerpiece.words.renaming import fitted, needs_fitting, renamed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from centerpiece.packs import Pack

ENGLISH = "en"
SUFFIX = ".words"
BUCKETS = 256
UNIT = 4  # A bucket starts at a multiple of this many bytes, so that two bytes can say where.
TABLE_AT = 2 * BUCKETS + UNIT
ENTRY, TEXT, FORM = "\0", "\1", "\2"  # Before a name, its text, and each further plural form.
SEE = "\3"  # Begins a pack's wording that is only the id of another entry.
THEME = "@theme"  # Ends the id of other words for an entry, for any pack but the standard one.
PLURALS = "core.plural-forms"  # A digit for each count below 200: the form that it takes.

FOLDERS = {"core": files.FIRMWARE + "/words/text"}  # By domain, where it is not the usual one.

_SMALL_HEAP = sys.implementation.name == "micropython"
_ENTRIES_KEPT = 24 if _SMALL_HEAP else 100_000


def folder(domain: str) -> str:
    return FOLDERS.get(domain) or f"{files.FIRMWARE}/{domain}/text"


def languages() -> list[str]:
    """The codes of the languages that are installed, English first."""
    parent, start = files.built(folder("core") + "/").rsplit("/", 1)
    names = [name for name in files.names(parent) if name.startswith(start)]
    found = [name[len(start) : -len(SUFFIX)] for name in names if name.endswith(SUFFIX)]
    return [ENGLISH] + sorted([code for code in found if code != ENGLISH])


def pack_text_id(text: str) -> str:
    """A pack's texts have no ids, so a translation of one is filed under its checksum."""
    return "core.pack.%08x" % crc32(text.encode())


def filed(text_id: str) -> tuple[int, bytes]:
    """An entry's bucket, and what it begins with there. Ids would be a quarter of the file."""
    crc = crc32(text_id.encode())
    return crc & BUCKETS - 1, b"\0%06x\1" % (crc >> 8)


class _Book:
    """One domain in one language."""

    def __init__(self, path: str) -> None:
        if _SMALL_HEAP:
            self._read = files.reader(path).read
        else:
            with open(path, "rb") as file:
                whole = file.read()
            self._read = lambda offset, count: whole[offset : offset + count]
        self._starts = self._read(0, TABLE_AT)
        self._table = self._read(TABLE_AT, unpack_from(">H", self._starts)[0] * UNIT - TABLE_AT)
        if self._table:
            from centerpiece.runtime.packed_text import unpacked

            self._unpacked: Any = unpacked

    def find(self, text_id: str) -> str | None:
        place, head = filed(text_id)
        start, end = unpack_from(">HH", self._starts, 2 * place)
        bucket = self._read(start * UNIT, (end - start) * UNIT)
        found = bucket.find(head)
        if found < 0:
            return None
        found += len(head)
        if self._table:
            return str(self._unpacked(bucket, found, self._table), "utf-8")
        return str(bucket[found : bucket.find(b"\0", found)], "utf-8")


_books: dict[tuple[str, str], _Book] = {}


def _book(domain: str, language: str) -> _Book:
    book = _books.get((domain, language))
    if not book:
        path = files.built(f"{folder(domain)}/{language}{SUFFIX}")
        if not files.exists(path):  # A game may lack a language that the prop has.
            path = files.built(f"{folder(domain)}/{ENGLISH}{SUFFIX}")
        book = _books[domain, language] = _Book(path)
    return book


def open_books(domains: "Sequence[str]") -> None:
    """Now, since a first look-up may come where a Pico's stack has no room to open a file."""
    for language in languages():
        for domain in domains:
            _book(domain, language)


class Catalogue:
    """The words of one language, as a pack may have reworded them."""

    def __init__(self, language: str = ENGLISH, pack: "Pack | None" = None) -> None:
        self.language = language
        self.pack = pack
        if pack:
            pack.keep_open()
        self._rewords = pack if pack and pack.rewords else None
        self._is_themed = bool(pack and not pack.is_standard)
        self.pictures = pack.pictures() if pack else {}  # The pack's drawing for each of ours.
        self._names: list[tuple[str, str]] = []  # Ours, and what the pack says in their place.
        for ours, theirs in ((pack and pack.get("names")) or {}).items():
            escaped = self.translate(theirs).replace("{", "{{").replace("}", "}}")
            if "." in ours:  # The id of a name that differs between languages.
                ours = _book(ours[: ours.find(".")], language).find(ours) or ours
                if ours[0].islower():
                    self._names.append((ours[0].upper() + ours[1:], escaped))
            self._names.append((self.translate(ours), escaped))
        self._to_fit = [theirs for _, theirs in self._names if needs_fitting(theirs)]
        self._names.sort(key=lambda pair: -len(pair[0]))
        self._recent: dict[str, str | None] = {}

    def say(self, text_id: str, **values: "Any") -> str:
        """An entry with its placeholders filled. `count` picks the plural form."""
        template = self.find(text_id)
        if template is None:
            raise KeyError(text_id)
        return self.fill(template, values)

    def find(self, text_id: str) -> str | None:
        """An entry as it is stored, or None if there is no such id."""
        recent = self._recent
        if text_id in recent:
            return recent[text_id]
        if len(recent) == _ENTRIES_KEPT:
            recent.clear()
        reworded = self._rewords.wording(text_id) if self._rewords else None
        if reworded and reworded[0] != SEE:
            template: str | None = self.translate(reworded)
        else:
            ours = reworded[1:] if reworded else text_id
            book = _book(ours[: ours.find(".")], self.language)
            template = (self._is_themed and book.find(ours + THEME)) or book.find(ours)
            if template and self._names:
                template = renamed(template, self._names)
        for name in self._to_fit:
            if template and name in template:
                template = fitted(template, name)
        if not (_SMALL_HEAP and template and len(template) > 120):
            recent[text_id] = template
        return template

    def fill(self, template: str, values: "dict[str, Any]") -> str:
        if FORM in template:
            count = abs(values["count"])
            form = ord((self.find(PLURALS) or "")[count if count < 100 else 100 + count % 100])
            forms = template.split(FORM)
            template = forms[min(form - ord("0"), len(forms) - 1)]
        return template.format(**values) if "{" in template or "}" in template else template

    def translate(self, text: str) -> str:
        """A pack's own text in this language, if it is one that has been translated."""
        if self.language == ENGLISH:
            return text
        return _book("core", self.language).find(pack_text_id(text)) or text

    def all_of(self, names: "Sequence[str]") -> str:
        """Names as a person lists them: "a, b and c"."""
        if len(names) < 2:
            return "".join(names)
        return self.say("core.and", others=", ".join(names[:-1]), last=names[-1])

    def one_of(self, names: "Sequence[str]") -> str:
        if len(names) < 2:
            return "".join(names)
        return self.say("core.or", others=", ".join(names[:-1]), last=names[-1])
