"""The packs that are installed. Nothing is read until something asks for a question."""

from functools import cached_property
from pathlib import Path
from typing import Any

from engine.question import Question
from engine.table.dealer import Packs
from packs.clashes import with_distinct_ids
from packs.pack import Pack, read_pack

SHIPPED = Path(__file__).parent


def pack_files(folder: Path = SHIPPED) -> list[Path]:
    # In one order on every system: it decides which of two packs keeps an id that both have.
    return sorted(folder.rglob("*.toml"), key=lambda path: path.parts)


class Library:
    def __init__(self, folder: Path = SHIPPED) -> None:
        self._folder = folder

    @cached_property
    def packs(self) -> list[Pack]:
        return list(with_distinct_ids({path: read_pack(path) for path in pack_files(self._folder)}))

    def questions(self, game: str, chosen: Packs = "all") -> list[Question]:
        packs = (p for p in self.packs if p.game == game and (chosen == "all" or p.id in chosen))
        return [question for pack in packs for question in pack.questions]


def catalogue(library: Library | None = None) -> list[dict[str, Any]]:
    """What the lobby offers. This goes into the static site, so it holds no question."""
    return [
        {**pack.model_dump(include={"id", "title", "icon", "game"}), "size": len(pack.questions)}
        for pack in (library or Library()).packs
    ]
