"""Who Knows?: be right, call how many others will be, and read one friend."""

from engine.game import Rules
from engine.who_knows import flow, moves, offers, record, rounds, view
from engine.who_knows.state import MOST, WhoKnows

RULES = Rules(
    lobby=WhoKnows(),
    moves=moves.ALL,
    most_sides=MOST,
    has_teams=False,
    numeric=False,
    short_of=rounds.short_of,
    start=rounds.deal,
    offers=offers.offers,
    apply=flow.apply,
    advance=flow.advance,
    awaited=offers.awaited,
    end=rounds.end,
    reset=rounds.reset,
    public=view.public,
    private=view.private,
    record_head=record.head,
    record_round=record.finished_round,
    record_key="rounds",
)
