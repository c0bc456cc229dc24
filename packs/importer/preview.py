"""The importer's front door: a file, pasted text or typed rows in, and checked rows out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine import limits
from engine.text import clean
from packs.importer import anki, documents
from packs.importer.checks import check
from packs.importer.decoding import decode
from packs.importer.delimited import read_delimited
from packs.importer.found import Found
from packs.importer.problems import Unreadable
from packs.importer.rows import CheckedRow, FileFormat, ReadingOptions, RowDraft

_AS_FOUND = ReadingOptions()
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*"
    rb"|....ftyp(hei|mif|avi)|(<\?xml[^>]*>\s*)?<svg",
    re.DOTALL,
)
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DOCUMENT = re.compile(r"%PDF-|\{\\rtf|\s*<(\?xml|!doctype|html)", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Preview:
    format: FileFormat
    title: str
    rows: tuple[CheckedRow, ...]
    ignored: tuple[str, ...]

    @property
    def questions(self) -> list[CheckedRow]:
        return [row for row in self.rows if not row.skipped]

    @property
    def skipped(self) -> list[CheckedRow]:
        return [row for row in self.rows if row.skipped]


def preview_file(data: bytes, options: ReadingOptions = _AS_FOUND) -> Preview:
    """The content decides the format. A file's name is never asked for."""
    if len(data) > limits.FILE_BYTES:
        raise Unreadable("file-too-big", limits.FILE_BYTES // limits.MEGABYTE)
    if _PICTURE.match(data):
        raise Unreadable("picture")
    if data.startswith(_OLD_OFFICE):
        raise Unreadable("old-workbook")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        # openpyxl takes longer to import than most files take to read.
        from packs.importer.workbook import read_workbook

        return _preview(read_workbook(data), options)
    return _preview(_read_text(decode(data)), options)


def preview_text(text: str, options: ReadingOptions = _AS_FOUND) -> Preview:
    return preview_file(text.encode(errors="replace"), options)


def preview_rows(rows: Sequence[RowDraft], options: ReadingOptions = _AS_FOUND) -> Preview:
    return _preview(Found(format="rows", drafts=list(rows)), options)


def _read_text(text: str) -> Found:
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    # Chat programs put a fence round what they write. Its lines stay, so that rows keep numbers.
    text = _FENCE.sub("", text)
    if not text.strip():
        raise Unreadable("empty-file")
    if _DOCUMENT.match(text):
        raise Unreadable("unknown-format")
    if documents.is_json(text):
        return documents.read_json(text)
    if anki.is_anki(text):
        return anki.read_anki(text)
    if documents.is_pack_file(text):
        return documents.read_pack_file(text)
    return read_delimited(text)


def _preview(found: Found, options: ReadingOptions) -> Preview:
    if not found.drafts:
        raise Unreadable("no-rows")
    if options.swap:
        found = replace(found, drafts=list(map(_swapped, found.drafts)))
    return Preview(
        format=found.format,
        title=clean(found.title[: limits.TITLE]),
        rows=tuple(check(found, options)),
        ignored=found.ignored,
    )


def _swapped(draft: RowDraft) -> RowDraft:
    if sum(map(bool, draft.choices)) > 2:
        return draft
    unit = "" if draft.number else draft.unit
    turned = {"text": draft.answer, "answer": draft.text, "number": None, "ambiguity": None}
    return draft.model_copy(update=turned | {"unit": unit})
