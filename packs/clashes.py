"""Keeps apart installed packs and questions that were given one id."""

import logging
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from pathlib import Path

from packs.pack import Entry, Pack

_ID_LENGTH = 40

_log = logging.getLogger(__name__)


def with_distinct_ids(packs: Mapping[Path, Pack]) -> Iterator[Pack]:
    """The first to use an id keeps it, since rooms and devices remember ids."""
    pack_ids = {pack.id for pack in packs.values()}
    question_ids = {entry.id for pack in packs.values() for entry in pack.questions}
    first_pack: dict[str, Path] = {}
    first_entry: dict[str, Entry] = {}
    for path, pack in packs.items():
        pack_id, entries = pack.id, []
        if first_pack.setdefault(pack.id, path) != path:
            pack_id = _free_id(pack.id, pack_ids)
            pack_ids.add(pack_id)
        for entry in pack.questions:
            first = first_entry.setdefault(entry.id, entry)
            # A copy keeps its id, so that playing either counts for both.
            if (first.text, first.answer) != (entry.text, entry.answer):
                entry = entry.model_copy(update={"id": _free_id(entry.id, question_ids)})
                question_ids.add(entry.id)
            entries.append(entry)
        distinct = pack.model_copy(update={"id": pack_id, "questions": tuple(entries)})
        if distinct != pack:
            _log.warning(
                "%s has ids that are already in use, so it is played under others. "
                "`hunch packs check` lists them.",
                path,
            )
        yield distinct


def _free_id(wanted: str, taken: Collection[str]) -> str:
    endings = (f"-{number}" for number in count(2))
    candidates = (wanted[: _ID_LENGTH - len(ending)] + ending for ending in endings)
    return next(candidate for candidate in candidates if candidate not in taken)
