"""Who Knows?: be right, call how many others will be, and read one friend."""

from engine.game import Rules
from engine.who_knows import audience, flow, moves, offers, record, rounds, view
from engine.who_knows.state import MOST, WhoKnows

RULES = Rules(
    lobby=WhoKnows(),
    moves=moves.ALL,
    most_sides=MOST,
    seats_can_be_sides=True,
    numeric=False,
    short_of=rounds.short_of,
    at_table=rounds.at_table,
    start=rounds.deal,
    offers=offers.offers,
    apply=flow.apply,
    advance=flow.advance,
    awaited=offers.awaited,
    end=rounds.end,
    reset=rounds.reset,
    scores=rounds.scores,
    audience=audience.RULES,
    public=view.public,
    private=view.private,
    record_head=record.head,
    record_round=record.finished_round,
    record_key="rounds",
)
