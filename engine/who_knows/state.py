"""A game of Who Knows? and its phases."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, Self

from pydantic import Field

from engine.game import Game, Lobby, Over
from engine.table.seat import SeatId
from engine.table.side import SideId
from engine.who_knows.board import Draft
from engine.who_knows.card import Card, Line

MOST = 6
Target = Literal[10, 15, 20, 25, 30]


@dataclass(frozen=True, kw_only=True)
class OnQuestion:
    card: Card
    index: int

    @property
    def line(self) -> Line:
        return self.card.lines[self.index]

    def with_line(self, line: Line) -> Self:
        return replace(self, card=self.card.with_line(self.index, line))


@dataclass(frozen=True, kw_only=True)
class Answering(OnQuestion):
    kind: Literal["answering"] = "answering"
    locked: tuple[SideId, ...] = ()
    # For teammates to see.
    drafts: dict[SeatId, Draft] = field(default_factory=dict)
    swaps: int = 0
    swapped_by: SeatId | None = None


@dataclass(frozen=True, kw_only=True)
class Betting(OnQuestion):
    kind: Literal["betting"] = "betting"
    # Whose turns are still to come, starting with the present one.
    to_bet: tuple[SideId, ...]
    # Who has chosen to skip for their side. Secret until its turn.
    skipping: tuple[SeatId, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Reveal(OnQuestion):
    kind: Literal["reveal"] = "reveal"


@dataclass(frozen=True, kw_only=True)
class Settled(OnQuestion):
    kind: Literal["settled"] = "settled"


@dataclass(frozen=True, kw_only=True)
class Scores:
    kind: Literal["scores"] = "scores"
    card: Card


@dataclass(frozen=True, kw_only=True)
class Waiting:
    """Between rounds: while the room regroups the sides, or with too few to deal to."""

    kind: Literal["waiting"] = "waiting"


Phase = Lobby | Answering | Betting | Reveal | Settled | Scores | Waiting | Over


@dataclass(frozen=True, kw_only=True)
class WhoKnows(Game):
    name: Literal["who-knows"] = "who-knows"
    target: Target = 30
    phase: Annotated[Phase, Field(discriminator="kind")] = field(default_factory=Lobby)
    # Everyone with a place, including those who sit this round out.
    ring: tuple[SideId, ...] = ()
    # From finished rounds only, for everyone who has had a place.
    totals: dict[SideId, int] = field(default_factory=dict)
    rounds_finished: int = 0
    last_asker: SideId | None = None
    # How many were right at each place of a finished card, for scoring the audience's counts.
    number_right: dict[str, int] = field(default_factory=dict)

    @property
    def step(self) -> Hashable:
        match self.phase:
            case Answering(index=index, swaps=swaps):
                place = (index, swaps)
            case Betting(index=index, to_bet=to_bet):
                place = (index, len(to_bet))
            case OnQuestion(index=index):
                place = (index, 0)
            case _:
                place = (0, 0)
        return self.rounds_finished, self.phase.kind, place

    @property
    def sides_may_change(self) -> bool:
        return isinstance(self.phase, Lobby | Waiting)

    @property
    def waits_for_sides(self) -> bool:
        return self.sides_may_change

    @property
    def has_results(self) -> bool:
        return self.rounds_finished > 0

    def mentions(self, who: SeatId | SideId) -> bool:
        phase = self.phase
        swapped = isinstance(phase, Answering) and who == phase.swapped_by
        ruled = isinstance(phase, OnQuestion | Scores) and phase.card.has_verdict_by(who)
        return who in self.totals or swapped or ruled
