"""Everything that crosses the HTTP API. The client's types are generated from this.

Each request is a POST of JSON to its `path`, with the room's code and the device's secret in
headers. Each reply is JSON.
"""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from engine import limits
from engine.refusal import Code
from packs.importer.drafts import CheckedRow, FileFormat, ReadingOptions, RowDraft, Shape
from packs.importer.problems import Cause, FileCode

ROOM_HEADER = "x-hunch-room"
SECRET_HEADER = "x-hunch-token"

ExportFormat = Literal["csv", "json"]
Title = Annotated[str, Field(max_length=limits.TITLE)]
Rows = Annotated[tuple[RowDraft, ...], Field(max_length=limits.IMPORTED_ROWS, fail_fast=True)]


class FileSource(Shape):
    kind: Literal["file"]
    base64: str


class TextSource(Shape):
    kind: Literal["text"]
    text: str


class RowsSource(Shape):
    """Rows that were typed, or previewed and then edited."""

    kind: Literal["rows"]
    rows: Rows


class PreviewRequest(Shape):
    path: ClassVar[str] = "/api/preview"

    source: Annotated[FileSource | TextSource | RowsSource, Field(discriminator="kind")]
    options: ReadingOptions = ReadingOptions()


class StoreRequest(Shape):
    """Only rows that a preview did not skip. Sending the same again adds nothing."""

    path: ClassVar[str] = "/api/packs"

    title: Title
    shuffled: bool
    rows: Rows


class ExportRequest(Shape):
    path: ClassVar[str] = "/api/export"

    format: ExportFormat
    title: Title = ""
    rows: Rows


class PreviewReply(Shape):
    type: Literal["preview"] = "preview"
    format: FileFormat
    # Empty unless the file names itself.
    title: str
    # In the file's order, the skipped ones among them.
    rows: tuple[CheckedRow, ...]
    # The columns and sheets that were not used, by their headings or else their letters.
    ignored: tuple[str, ...]


class StoredReply(Shape):
    type: Literal["stored"] = "stored"
    # The pack's id in the room's view.
    id: str


class ExportReply(Shape):
    type: Literal["export"] = "export"
    media_type: str
    # To be saved as UTF-8, exactly as it is.
    content: str


class ImportRefused(Shape):
    type: Literal["refused"] = "refused"
    code: Code | FileCode
    limit: int | None = None
    # For bad-json and too-many-dots, the line of the file. For row-skipped, the row.
    line: int | None = None
    # Which limit it is, where the code alone does not say.
    cause: Cause | None = None


PATHS = (PreviewRequest.path, StoreRequest.path, ExportRequest.path)

ImportRequest = PreviewRequest | StoreRequest | ExportRequest
ImportReply = Annotated[
    PreviewReply | StoredReply | ExportReply | ImportRefused, Field(discriminator="type")
]
