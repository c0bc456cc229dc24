"""Ballpark: everyone guesses a number, then bets on the best guess."""

from engine.ballpark import audience, flow, moves, offers, questions, record, view
from engine.ballpark.state import MOST_SIDES, Ballpark
from engine.game import Rules

RULES = Rules(
    lobby=Ballpark(),
    moves=moves.ALL,
    most_sides=MOST_SIDES,
    seats_can_be_sides=False,
    numeric=True,
    short_of=questions.short_of,
    at_table=questions.at_table,
    start=questions.deal,
    offers=offers.offers,
    apply=flow.apply,
    advance=flow.advance,
    awaited=offers.awaited,
    end=questions.end,
    reset=questions.reset,
    scores=Ballpark.scores,
    audience=audience.RULES,
    public=view.public,
    private=view.private,
    record_head=record.head,
    record_round=record.finished_question,
    record_key="questions",
)
