from pydantic import ConfigDict, TypeAdapter

from engine.ballpark.round import Round, SideId
from engine.ballpark.sides import unbanned
from engine.ballpark.state import Ballpark, Over
from engine.game import Json, Names
from engine.table import Seating

_FILED = TypeAdapter(tuple[Round, dict[SideId, int]], config=ConfigDict(defer_build=True))


def filed(played: Round, banks: dict[SideId, int]) -> bytes:
    return _FILED.dump_json((played, banks))


def head(game: Ballpark, seating: Seating) -> Json:
    names, shown = seating.names, unbanned(game, seating)
    sides = _side_names(game, names)
    winners = game.phase.winners if isinstance(game.phase, Over) else ()
    return {
        "winners": [sides[side] for side in winners],
        "scores": {sides[side.id]: side.points for side in shown},
        "sides": {sides[side.id]: [names[seat] for seat in side.members] for side in shown},
    }


def finished_question(game: Ballpark, filed: bytes, names: Names) -> Json:
    played, banks = _FILED.validate_json(filed)
    sides = _side_names(game, names)
    return {
        "id": played.question.id,
        "text": played.question.text,
        "answer": played.question.answer,
        "unit": played.question.unit,
        "guesses": {sides[side]: guess.number for side, guess in played.guesses.items()},
        "slots": {sides[side]: played.slot_of(side) for side in played.guesses},
        "winning_slot": played.winning_slot,
        "bets": [
            {"by": sides[side], "slot": chip.slot, "stake": chip.stake}
            for side in banks
            for chip in played.placed(side)
        ],
        "banks": {sides[side]: points for side, points in banks.items()},
    }


def _side_names(game: Ballpark, names: Names) -> dict[SideId, str]:
    return {side.id: side.team_name or names[side.founder] for side in game.sides}
