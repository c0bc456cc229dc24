"""Two rooms that differ only in what a viewer may not know send that viewer the same bytes."""

from dataclasses import replace

import pytest

from engine.ballpark import view as ballpark_view
from engine.ballpark.round import Guess
from engine.games import GAMES
from engine.question.prompt import Prompt
from engine.who_knows import view as who_knows_view
from engine.who_knows.board import Answer
from functions.socket import views
from tests.engine.party import made_up
from tests.engine.random_play import SEEDS, RandomParty

ROLES = {"host", "leader", "player", "watcher", "tv", "asking for a seat"}


def twin(room, viewer):
    """The room with everything changed that the screen on that socket may not know."""
    seat = room.seat_on(viewer)
    disguise = _who_knows if room.game.name == "who-knows" else _ballpark
    return replace(
        room,
        game=disguise(room, seat and seat.id),
        seats=tuple(_seat(other, viewer) for other in room.seats),
        claims=tuple(replace(c, device=_device(c.device, viewer)) for c in room.claims),
        banned=(*map(str.upper, room.banned), "another token"),
    )


def _seat(seat, viewer):
    others = {} if seat.connection == viewer else {"last_seq": seat.last_seq + 1}
    return replace(seat, device=seat.device and _device(seat.device, viewer), **others)


def _device(device, viewer):
    socket = device.connection if device.connection in (viewer, None) else "another socket"
    return replace(device, secret="another token", connection=socket, browser="another browser")


def _other_key(question):
    key = {"answer": "-7", "note": "?", "accept": ("?",), "wrong": ("?",), "difficulty": "hard"}
    return question.model_copy(update=key)


def _who_knows(room, viewer):
    game, phase = room.game, room.game.phase
    if phase.kind not in ("answering", "betting", "reveal", "settled"):
        return game
    lines = tuple(_line(phase, index, viewer) for index in range(5))
    phase = replace(phase, card=replace(phase.card, lines=lines))
    if phase.kind == "betting":
        flipped = set(phase.skipping) ^ (set(phase.to_bet[1:]) - {viewer})
        phase = replace(phase, skipping=tuple(flipped))
    return replace(game, phase=phase)


def _line(phase, index, viewer):
    line, answering = phase.card.lines[index], phase.kind == "answering"
    revealed = not answering and index < phase.index + (phase.kind != "betting")
    written = {} if revealed else {"typed": "-7", "suggested": True, "sure": False}
    answers = {
        seat: answer if seat == viewer else replace(answer, count=answer.count + 1, **written)
        for seat, answer in line.answers.items()
    }
    if answering and index == phase.index:
        for seat in set(phase.card.seats) - {viewer, *phase.locked}:
            if not answers.pop(seat, None):
                answers[seat] = Answer(typed="-7", count=0)
    question = made_up(0, topic="?") if answering and index > phase.index else line.question
    return replace(line, answers=answers, question=question if revealed else _other_key(question))


def _ballpark(room, viewer):
    game, phase = room.game, room.game.phase
    if phase.kind not in ("guessing", "betting", "bets-closed"):
        return game
    guesses = dict(phase.round.guesses)
    for side in room.lineup.live:
        hidden = phase.kind == "guessing" and viewer not in side.members
        # A side that has not locked in may or may not have typed anything.
        if hidden and (not guesses.pop(side.id, None) or side.id in phase.locked):
            guesses[side.id] = Guess(number="-7", by=side.members[-1])
    played = replace(phase.round, question=_other_key(phase.round.question), guesses=guesses)
    return replace(game, phase=replace(phase, round=played))


def _role(room, viewer):
    seat, card = room.seat_on(viewer), getattr(room.game.phase, "card", None)
    if not seat or seat.kind == "tv":
        return "tv" if seat else "asking for a seat"
    if seat.id == room.host:
        return "host"
    if seat.id == (card.asker if card else getattr(room.game, "reader", None)):
        return "leader"
    return "player" if seat.playing else "watcher"


def check_secrets(game):
    """Returns the roles that were checked in each phase."""
    checked = {}
    for seed in SEEDS:
        party = RandomParty(game, seed)
        for at, _ in enumerate(party.events(240)):
            room = party.room
            if at % 3 or room.game.name != game:
                continue
            sent = views.for_connections(room, sorted(room.connections), party.now)
            viewers = {_role(room, v): v for v in party.random.sample(list(sent), len(sent))}
            for role, viewer in viewers.items():
                twins = views.for_connections(twin(room, viewer), [viewer], party.now)
                assert twins[viewer] == sent[viewer], f"a leak to the {role}"
            checked.setdefault(room.game.phase.kind, set()).update(viewers)
    return checked


@pytest.mark.parametrize(
    ("game", "phases"),
    [
        ("who-knows", ["answering", "betting", "reveal", "settled"]),
        ("ballpark", ["guessing", "betting", "bets-closed"]),
    ],
)
def test_no_role_is_sent_anything_that_depends_on_a_secret(game, phases):
    checked = check_secrets(game)
    assert {phase: checked[phase] for phase in phases} == dict.fromkeys(phases, ROLES)


@pytest.mark.parametrize("game", GAMES)
def test_that_check_finds_a_leak_of_the_answer(game, monkeypatch):
    shown = Prompt.of
    monkeypatch.setattr(Prompt, "of", lambda q: replace(shown(q), text=q.answer))
    with pytest.raises(AssertionError, match="a leak"):
        check_secrets(game)


def test_that_check_finds_a_leak_of_a_count(monkeypatch):
    shown = who_knows_view._answer
    monkeypatch.setattr(who_knows_view, "_answer", lambda a: replace(shown(a), sure=a.count > 1))
    with pytest.raises(AssertionError, match="a leak"):
        check_secrets("who-knows")


def test_that_check_finds_a_leak_of_who_has_typed_a_guess(monkeypatch):
    shown = ballpark_view._phase

    def leaky(game, playing):
        if game.phase.kind != "guessing":
            return shown(game, playing)
        return replace(shown(game, playing), locked=tuple(sorted(game.phase.round.guesses)))

    monkeypatch.setattr(ballpark_view, "_phase", leaky)
    with pytest.raises(AssertionError, match="a leak"):
        check_secrets("ballpark")
