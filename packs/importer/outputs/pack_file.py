"""Checked rows as a pack file, for a deployer to drop into `packs/`."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

import tomli_w

from packs.importer.drafts import CheckedRow
from packs.importer.outputs.questions import as_question
from packs.importer.wording import fold
from packs.pack import FORMAT, NOT_WRITTEN


def to_toml(rows: Sequence[CheckedRow], game: str, path: Path, title: str) -> str:
    pack = _pack_id(rows, game, path, title)
    parts = [tomli_w.dumps({"format": FORMAT, "id": pack, "title": title, "game": game})]
    for count, row in enumerate(rows, 1):
        question = as_question(row, game, f"{pack}-{count}", title)
        entry = {"id": question.id} | question.model_dump(
            exclude=NOT_WRITTEN, exclude_defaults=True
        )
        parts.append(f"[[questions]]\n{tomli_w.dumps(entry)}")
    return "\n".join(parts)


def _pack_id(rows: Sequence[CheckedRow], game: str, path: Path, title: str) -> str:
    """At most 35 characters, which leaves a question's id room for its number. No shipped pack's
    starts so. Players see ids, so no answer goes into one."""
    words = fold(path.stem).encode("ascii", errors="ignore").decode().split()
    slug = "-".join(words)[:20].strip("-") or "pack"
    identity = json.dumps([str(path.resolve()), game, title, [row.text for row in rows]])
    return f"my-{slug}-{hashlib.sha256(identity.encode()).hexdigest()[:11]}"
