"""Finds what would spoil a game in any pack. The loader has already checked shape and lengths."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from packs.check.flaws import flaws
from packs.check.repeats import repeats
from packs.pack import Pack, PackError, read_pack


@dataclass(frozen=True, kw_only=True)
class Report:
    packs: tuple[Pack, ...]
    # Each names its file and, where it can, its question.
    problems: tuple[str, ...]


def check(files: Iterable[Path]) -> Report:
    packs: dict[Path, Pack] = {}
    problems: list[str] = []
    for path in files:
        try:
            packs[path] = read_pack(path)
        except PackError as error:
            problems += error.problems
    for path, pack in packs.items():
        for question in pack.questions:
            problems += (f"{path}: {question.id}: {flaw}" for flaw in flaws(question))
    return Report(packs=tuple(packs.values()), problems=(*problems, *repeats(packs)))
