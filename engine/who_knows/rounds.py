"""Between cards: who is dealt in, who asks, who gets silver and who has won."""

from dataclasses import replace

from engine import limits
from engine.events import QuestionsUnseen, RoundFinished
from engine.game import Over, leaders
from engine.table.seat import SeatId
from engine.table.seating import Seating, Table
from engine.table.side import FEWEST_SIDES
from engine.who_knows.card import QUESTIONS, Card, Line
from engine.who_knows.record import FinishedRound
from engine.who_knows.state import MOST, Answering, Scores, Waiting, WhoKnows


def next_ring(game: WhoKnows, seating: Seating) -> tuple[SeatId, ...]:
    """Those who stay keep their places, and latecomers take the free ones."""
    staying = [seat for seat in game.ring if seating.seats[seat].in_play]
    line = (*staying, *(seat for seat in seating.players if seat not in staying))
    away = [seat for seat in line[:MOST] if not seating.is_present(seat)]
    # Those who are away give up a place only if the game could not go on otherwise.
    needed = max(0, FEWEST_SIDES - (MOST - len(away)))
    stand_ins = [seat for seat in line[MOST:] if seating.is_present(seat)][:needed]
    displaced = away[len(away) - len(stand_ins) :]
    return (*(seat for seat in line[:MOST] if seat not in displaced), *stand_ins)


def short_of(game: WhoKnows, seating: Seating) -> int:
    present = sum(seating.is_present(seat) for seat in next_ring(game, seating))
    return max(0, FEWEST_SIDES - present)


def deal(game: WhoKnows, table: Table) -> WhoKnows:
    if short_of(game, table):
        return replace(game, phase=Waiting())
    ring = next_ring(game, table)
    seats = tuple(seat for seat in ring if table.is_present(seat))
    totals = dict.fromkeys(ring, 0) | game.totals
    questions = table.dealer.deal(game.name, game.packs, QUESTIONS)
    card = Card(
        round=game.rounds_finished + 1,
        seats=seats,
        asker=_next_asker(game, seats),
        silver=_strictly_last({seat: totals[seat] for seat in seats}),
        lines=tuple(Line(question=question) for question in questions),
    )
    return replace(game, ring=ring, totals=totals, phase=Answering(card=card, index=0))


def deal_in_returners(game: WhoKnows, phase: Answering, seating: Seating) -> WhoKnows:
    """Whoever missed the deal, if no person has locked in yet. Practice players answer again."""
    card = phase.card
    if phase.index or any(seating.seats[seat].kind == "person" for seat in phase.line.answers):
        return game
    back = [s for s in game.totals if s not in card.seats and seating.is_present(s)]
    ring = tuple(dict.fromkeys((*game.ring, *back)))[:MOST]
    seats = tuple(seat for seat in ring if seat in card.seats or seat in back)
    if seats == card.seats:
        return game
    card = replace(card, seats=seats, silver=_strictly_last({s: game.totals[s] for s in seats}))
    phase = replace(phase, card=card, locked=()).with_line(Line(question=phase.line.question))
    return replace(game, ring=ring, phase=phase)


def totals_with(game: WhoKnows, card: Card) -> dict[SeatId, int]:
    return {seat: total + card.points(seat).total for seat, total in game.totals.items()}


def is_last(game: WhoKnows, card: Card, seating: Seating) -> bool:
    top = max(seating.unbanned(totals_with(game, card)).values(), default=0)
    return top >= game.target or card.round >= limits.ROUNDS


def move_on(game: WhoKnows, card: Card, table: Table) -> WhoKnows:
    if is_last(game, card, table):
        return end(game, table)
    return deal(_bank(game, card, table), table)


def end(game: WhoKnows, table: Table) -> WhoKnows:
    """A round counts once its boards are face up."""
    if isinstance(game.phase, Scores):
        game = _bank(game, game.phase.card, table)
    if isinstance(game.phase, Answering):
        unseen = game.phase.card.lines[game.phase.index + 1 :]
        table.dealer.report(QuestionsUnseen(tuple(line.question.id for line in unseen)))
    winners = leaders(table.unbanned(game.totals)) if game.has_results else ()
    return replace(game, phase=Over(winners=winners))


def reset(game: WhoKnows) -> WhoKnows:
    return WhoKnows(packs=game.packs, target=game.target)


def _bank(game: WhoKnows, card: Card, table: Table) -> WhoKnows:
    totals = totals_with(game, card)
    table.dealer.report(RoundFinished(FinishedRound(card=card, totals=totals)))
    return replace(game, totals=totals, rounds_finished=card.round, last_asker=card.asker)


def _next_asker(game: WhoKnows, seats: tuple[SeatId, ...]) -> SeatId:
    # The old ring still shows where an Asker who has left used to sit.
    after = game.ring.index(game.last_asker) + 1 if game.last_asker in game.ring else 0
    newcomers = (seat for seat in seats if seat not in game.ring)
    leftward = (*game.ring[after:], *newcomers, *game.ring[:after])
    return next(seat for seat in leftward if seat in seats)


def _strictly_last(totals: dict[SeatId, int]) -> SeatId | None:
    lowest = min(totals.values())
    last = [seat for seat, total in totals.items() if total == lowest]
    return last[0] if len(last) == 1 else None
