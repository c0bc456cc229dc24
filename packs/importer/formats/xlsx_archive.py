"""Unpacks a workbook within bounds, so that openpyxl never meets what the file merely claims."""

import io
import zipfile

from engine import limits
from packs.importer.problems import Unreadable

_UNPACKED_BYTES = 20 * limits.MEGABYTE
_PARTS = 1000
# Time and memory go by elements more than by bytes. Cells are streamed, and the rest is not.
_TAGS = 400_000
_TAGS_OF_A_PART_HELD_WHOLE = 40_000
_STREAMED = ("xl/worksheets/sheet", "xl/sharedStrings", "xl/calcChain")


def unpacked(data: bytes) -> io.BytesIO:
    """An archive of the workbook's XML alone, with nothing compressed."""
    copy, tags = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        for name, part in _xml_parts(source).items():
            with source.open(part) as stream:
                # Asking for a size is what stops a part that is bigger than it says.
                xml = stream.read(part.file_size)
            count = xml.count(b"<") + xml.count(b"=") // 4
            tags += count
            if count > _TAGS_OF_A_PART_HELD_WHOLE and not name.startswith(_STREAMED):
                raise Unreadable(
                    "unpacks-too-big", _TAGS_OF_A_PART_HELD_WHOLE, cause="part-too-big"
                )
            if tags > _TAGS:
                raise Unreadable("unpacks-too-big", _TAGS, cause="too-many-tags")
            target.writestr(name, xml)
    return copy


def _xml_parts(source: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    every = source.infolist()
    if len(every) > _PARTS:
        raise Unreadable("unpacks-too-big", _PARTS, cause="too-many-parts")
    if sum(part.file_size for part in every) > _UNPACKED_BYTES:
        raise Unreadable("unpacks-too-big", _UNPACKED_BYTES // limits.MEGABYTE)
    parts = {part.filename: part for part in every if part.filename.endswith((".xml", ".rels"))}
    if not any(name.startswith("xl/workbook") for name in parts):
        raise Unreadable("unknown-format")
    # Python cannot stop the other methods partway, and no spreadsheet uses them.
    if {p.compress_type for p in parts.values()} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise Unreadable("damaged-workbook")
    return parts
