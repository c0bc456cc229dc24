"""Hands a file to the reader of its format, or says what it is instead."""

import re

import chardet

from engine import limits
from packs.importer.draft_pack import DraftPack
from packs.importer.formats import anki, json_and_toml
from packs.importer.formats.delimited import read_delimited
from packs.importer.problems import Unreadable

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# chardet has no name for these.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_SVG = re.compile(r"(<\?xml[^>]*>\s*)?<svg")
_DOCUMENT = re.compile(r"%PDF-|\{\\rtf|\s*<(\?xml|!doctype|html)", re.IGNORECASE)
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)


def read_file(data: bytes) -> DraftPack:
    detected = chardet.detect(data, max_bytes=limits.FILE_BYTES, prefer_superset=True)
    kind = detected["mime_type"] or ""
    if kind in (_XLSX, "application/zip"):
        # openpyxl takes longer to import than most files take to read.
        from packs.importer.formats.xlsx import read_workbook

        return read_workbook(data)
    if data.startswith(_OLD_OFFICE):
        raise Unreadable("old-workbook")
    # A question about BMW starts as a bitmap does, but has no zero byte.
    if kind.startswith("image/") and (kind != "image/bmp" or b"\0" in data):
        raise Unreadable("picture")
    try:
        text = data.decode(detected["encoding"] or "utf-8")
    except UnicodeDecodeError:
        raise Unreadable("unknown-format") from None
    # Chat programs put a fence round what they write. Its lines stay, so that rows keep numbers.
    return _read_text(_FENCE.sub("", text.rstrip("\0\x1a")))


def _read_text(text: str) -> DraftPack:
    if not text.strip():
        raise Unreadable("empty-file")
    if _SVG.match(text):
        raise Unreadable("picture")
    if _DOCUMENT.match(text):
        raise Unreadable("unknown-format")
    if json_and_toml.is_json(text):
        return json_and_toml.read_json(text)
    if anki.is_anki(text):
        return anki.read_anki(text)
    if json_and_toml.is_pack_file(text):
        return json_and_toml.read_pack_file(text)
    return read_delimited(text)
