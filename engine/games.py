"""The games that a room can play. To add one, list its rules here."""

from collections.abc import Iterable
from functools import reduce
from operator import attrgetter, or_
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints

from pydantic import Field

from engine import ballpark, who_knows
from engine.game import Game, Rules

_ALL: tuple[Rules[Any], ...] = (who_knows.RULES, ballpark.RULES)

GAMES: dict[str, Rules[Game]] = {rules.lobby.name: rules for rules in _ALL}


def one_of(types: Iterable[type], tag: str) -> Any:
    return Annotated[reduce(or_, types), Field(discriminator=tag)]


def _types(function: str, part: str = "return") -> list[type]:
    return [get_type_hints(attrgetter(function)(rules))[part] for rules in _ALL]


# pydantic needs to know every game's types. The room's own code must not.
if TYPE_CHECKING:
    AnyGame = Game
    AnyPublic = object
    AnyPrivate = object
    AnyFinished = object
    AnyRecordPart = object
    AnySheet = object
    AnyCrowd = object
    AnyShow = object
    AnyOwnShow = object
else:
    AnyGame = one_of((type(rules.lobby) for rules in _ALL), "name")
    AnyPublic = one_of(_types("public"), "name")
    AnyPrivate = one_of(_types("private"), "name")
    AnyFinished = one_of(_types("record_round", "finished"), "name")
    AnyRecordPart = reduce(or_, _types("record_head") + _types("record_round"))
    AnySheet = one_of(_types("audience.play"), "name")
    AnyCrowd = reduce(or_, _types("audience.crowd"))
    AnyShow = one_of(_types("audience.public"), "name")
    AnyOwnShow = one_of(_types("audience.private"), "name")
