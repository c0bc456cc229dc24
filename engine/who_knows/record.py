from functools import cache

from pydantic import TypeAdapter
from pydantic_core import to_json

from engine import limits
from engine.game import Json, Names
from engine.table import Seating
from engine.text import shortened
from engine.who_knows.board import Answer
from engine.who_knows.card import Card
from engine.who_knows.state import Over, WhoKnows

# Less what a message wraps it in.
_ROUND_BYTES = limits.MESSAGE_BYTES - 200


@cache
def _filed_card() -> TypeAdapter[Card]:
    """Built on first use, to keep it out of a cold start."""
    return TypeAdapter(Card)


def filed(card: Card) -> bytes:
    return _filed_card().dump_json(card)


def head(game: WhoKnows, seating: Seating) -> Json:
    names = seating.names
    winners = game.phase.winners if isinstance(game.phase, Over) else ()
    return {
        "target": game.target,
        "winners": [names[seat] for seat in winners],
        "scores": {names[seat]: total for seat, total in seating.unbanned(game.totals).items()},
    }


def finished_round(_: WhoKnows, filed: bytes, names: Names) -> Json:
    """If it would outgrow a message, the pack's words are cut short, and never the players'."""
    card = _filed_card().validate_json(filed)
    for longest in (limits.QUESTION, 300, 200, 100, 50):
        recorded = _round(card, names, longest)
        if len(to_json(recorded)) < _ROUND_BYTES:
            break
    return recorded


def _round(card: Card, names: Names, longest: int) -> Json:
    return {
        "seats": [names[seat] for seat in card.seats],
        "asker": names[card.asker],
        "silver": card.silver and names[card.silver],
        "questions": [_question(card, index, names, longest) for index in range(len(card.lines))],
        "points": {names[seat]: card.points(seat).total for seat in card.seats},
    }


def _question(card: Card, index: int, names: Names, longest: int) -> Json:
    line = card.lines[index]
    return {
        "id": line.question.id,
        "text": shortened(line.question.text, longest),
        "answer": shortened(line.question.answer, longest),
        "totem": names[card.totem(index)],
        "boards": {names[seat]: _board(line.answers.get(seat)) for seat in card.seats},
        "bets": [
            {"by": names[bet.by], "on": names[bet.on], "kind": bet.token.kind} for bet in line.bets
        ],
    }


def _board(answer: Answer | None) -> Json | None:
    if not answer:
        return None
    return {"typed": answer.typed, "count": answer.count, "correct": answer.correct}
