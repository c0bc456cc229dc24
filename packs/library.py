"""The packs that are installed. Nothing is read until something asks for a question."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine.question import Question

if TYPE_CHECKING:
    from packs.pack import Pack

SHIPPED = Path(__file__).parent


def pack_files(folder: Path = SHIPPED) -> list[Path]:
    # In one order on every system: it decides which of two packs keeps an id that both have.
    return sorted(folder.rglob("*.toml"), key=lambda path: path.parts)


class Library:
    def __init__(self, folder: Path = SHIPPED) -> None:
        self._folder = folder

    @cached_property
    def packs(self) -> list["Pack"]:
        # Here, as a cold start that deals nothing has no use for it.
        from packs.clashes import with_distinct_ids
        from packs.pack import read_pack

        return list(with_distinct_ids({path: read_pack(path) for path in pack_files(self._folder)}))

    @cached_property
    def _questions(self) -> dict[str, list[Question]]:
        return {pack.id: pack.as_questions() for pack in self.packs}

    def questions(self, game: str, chosen: Sequence[str] = ()) -> list[Question]:
        """From the chosen packs, or from all of the game's if none is chosen."""
        packs = (p for p in self.packs if p.game == game and (p.id in chosen or not chosen))
        return [question for pack in packs for question in self._questions[pack.id]]


def catalogue(library: Library | None = None) -> list[dict[str, Any]]:
    """What the lobby offers. This goes into the static site, so it holds no question."""
    return [
        {**pack.model_dump(include={"id", "title", "icon", "game"}), "size": len(pack.questions)}
        for pack in (library or Library()).packs
    ]
