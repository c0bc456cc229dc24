"""Counting the audience: when a count is due, and what it finds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine import limits
from engine.audience.member import Member
from engine.events import AudienceDue
from engine.room.audience_state import Leader, Tally
from engine.room.audience_view import basis
from engine.room.state import Room
from engine.table.dealer import Dealer

LEADERS = 5
LONGEST_WAIT = 10 * limits.SECOND
RETRY_AFTER = 5 * limits.SECOND
_VACANCIES = 20


def count(room: Room, members: Sequence[Member], numbers_given: int) -> Tally:
    counted = [member for member in members if member.is_ranked(room)]
    scores = {member.number: member.score(room) for member in counted}
    best = sorted(counted, key=lambda member: (-scores[member.number], member.number))[:LEADERS]
    free = [number for number in range(limits.AUDIENCE) if number not in scores]
    # Of those who may be replaced, whoever has a score to lose goes last.
    played = {member.number for member in members if member.has_played(room)}
    vacant = [number for number in free if number not in played] or free
    with_score = Counter(scores.values())
    return Tally(
        basis=basis(room),
        as_of=room.version,
        size=len(counted),
        leaders=tuple(
            Leader(member=m.number, name=m.name, seat=m.seat, score=scores[m.number])
            for m in best
            if scores[m.number]
        ),
        scores=tuple(with_score[score] for score in range(max(with_score, default=0) + 1)),
        crowd=room.rules.audience.crowd(room.game, [m.sheet_for(room) for m in counted]),
        vacant=tuple(vacant[:_VACANCIES]) if numbers_given >= limits.AUDIENCE else (),
    )


def is_awaited(room: Room) -> bool:
    return room.audience.retry_at is not None


def put(room: Room, tally: Tally) -> Room:
    """One that the table or a later count has overtaken is dropped."""
    if tally.basis != basis(room) or tally.as_of < room.audience.tally.as_of:
        return room
    return replace(room, audience=replace(room.audience, tally=tally, retry_at=None))


def recount_soon(room: Room, now: int) -> Room:
    if room.audience.recount_at is not None:
        return room
    # A count reads every member, so the more there are the longer it waits for others to come.
    wait = min(limits.SECOND + room.audience.tally.size * limits.SECOND // 4, LONGEST_WAIT)
    audience = replace(room.audience, begun=True, recount_at=now + wait)
    return replace(room, audience=audience)


def settle(room: Room, dealer: Dealer) -> Room:
    audience, now = room.audience, dealer.moment.now
    if audience.retry_at is not None and now >= audience.retry_at:
        return ask(room, dealer, news=True)
    if audience.recount_at is not None and now >= audience.recount_at:
        return ask(room, dealer, news=False)
    return room


def ask(room: Room, dealer: Dealer, news: bool) -> Room:
    """Whoever counts may never run, so there is a deadline for asking again."""
    dealer.report(AudienceDue(news))
    retry_at = dealer.moment.now + RETRY_AFTER
    return replace(room, audience=replace(room.audience, recount_at=None, retry_at=retry_at))
