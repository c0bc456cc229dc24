"""The questions that a room has played, oldest first. A deal rewrites only the latest few."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from engine import limits
from functions.storage import format_1
from functions.storage.attachments import Attachments
from functions.storage.formats import Format
from functions.storage.saved_room import SavedRoom

# About as many as one write unit holds.
_LATEST = 100


@dataclass(frozen=True, kw_only=True)
class Page:
    # The page of all that came before, which has no earlier one itself.
    earlier: str | None = None
    ids: tuple[str, ...] = ()


PAGE: Format[Page] = Format(Page, format_1.played)


def read(attachments: Attachments, saved: SavedRoom) -> tuple[str, ...]:
    return _whole(attachments, _latest(attachments, saved))


def add(attachments: Attachments, saved: SavedRoom, ids: Sequence[str]) -> SavedRoom:
    page = _latest(attachments, saved)
    if len(page.ids) >= _LATEST:
        if page.earlier:
            saved = _with(attachments, saved, Page(ids=_whole(attachments, page)))
        page = Page(earlier=saved.played)
    return _with(attachments, saved, replace(page, ids=(*page.ids, *ids)))


def forget(attachments: Attachments, saved: SavedRoom, ids: Collection[str]) -> SavedRoom:
    so_far = read(attachments, saved)
    kept = tuple(question for question in so_far if question not in ids)
    return saved if kept == so_far else _with(attachments, saved, Page(ids=kept))


def _latest(attachments: Attachments, saved: SavedRoom) -> Page:
    return attachments.read(PAGE, saved.played) if saved.played else Page()


def _whole(attachments: Attachments, page: Page) -> tuple[str, ...]:
    earlier = attachments.read(PAGE, page.earlier).ids if page.earlier else ()
    # A question that came round again counts from its latest time.
    newest_first = list(dict.fromkeys(reversed((*earlier, *page.ids))))
    return tuple(reversed(newest_first[: limits.QUESTIONS_REMEMBERED]))


def _with(attachments: Attachments, saved: SavedRoom, page: Page) -> SavedRoom:
    return replace(saved, played=attachments.write(saved.room, PAGE, page))
