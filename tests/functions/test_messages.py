"""Whatever is sent, the answer is a view or a refusal."""

import json
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from engine.games import GAMES
from engine.refusal import Refusal
from engine.room.moves import ROOM_MOVES
from functions.socket import messages
from functions.socket.routes import NAMED_ROUTES
from tests.functions.gateway import Gateway, play_until, refused

REPLY = TypeAdapter(messages.Reply)
REQUESTS = get_args(get_args(messages.Request)[0])
MOVES = {
    get_args(move.model_fields["kind"].annotation)[0]: move
    for move in (*ROOM_MOVES, *(move for rules in GAMES.values() for move in rules.moves))
}

any_text = st.text(st.characters(), max_size=30)
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(any_text, inner, max_size=3),
    max_leaves=4,
)
WORDS = ["p1", "p2", "p3", "p9", "s1", "s2", "", "knows", "ballpark", "-1.5", "Fox", "food"]


def likely(annotation):
    """Values of a field's own type, so that the fuzz gets past the parser."""
    if annotation is bool:
        return st.booleans()
    if annotation is int:
        return st.integers(-1, 8) | st.integers()
    if get_args(annotation) and "Literal" in str(annotation):
        return st.sampled_from([10, 30, 45, None, "knows", "doesnt-know"])
    if "list" in str(annotation):
        return st.lists(st.sampled_from(WORDS), max_size=2)
    if "int" in str(annotation):
        return st.integers(-1, 8) | st.none()
    return st.sampled_from(WORDS) | any_text


def fields_of(model):
    fields = model.model_fields.items()
    return {
        name: likely(field.annotation) for name, field in fields if name not in ("kind", "action")
    }


MOVE_FIELDS = {kind: st.fixed_dictionaries(fields_of(move)) for kind, move in MOVES.items()}


def test_every_request_has_a_route():
    actions = [get_args(request.model_fields["action"].annotation)[0] for request in REQUESTS]
    assert sorted(actions) == sorted(NAMED_ROUTES)


@pytest.mark.parametrize(
    "body",
    [
        *("", "hello", "[]", "null", '"seq"', "{}", '{"action": "dance"}', '{"action": ["sync"]}'),
        *("[" * 30_000, '{"seq": ' + "9" * 9000 + "}", '{"seq": true}', '{"seq": -1}', "\ud800"),
    ],
    ids=lambda body: ascii(body[:20]),
)
def test_nonsense_is_refused_without_a_visit_to_the_store(gateway, body):
    assert gateway.socket().send_text(body) == refused("malformed")
    assert gateway.store.calls == []


@pytest.mark.parametrize(
    "fields",
    [
        {"move": {"kind": "dance"}},
        {"move": {"kind": "lock-in", "typed": "x", "count": "1"}},
        {"move": {"kind": "lock-in", "typed": "half an emoji \ud83e", "count": 1}},
        {"move": None, "protocol": "one"},
    ],
)
def test_the_refusal_of_a_malformed_move_names_it(gateway, fields):
    reply = gateway.socket().send("move", room="BCDFG", seq=7, step=0, **fields)
    assert reply == refused("malformed", seq=7)


def test_another_protocol_is_told_so_whatever_its_shape(gateway):
    socket = gateway.socket()
    assert socket.create(protocol=3) == socket.send("hi", protocol=3) == refused("old-protocol")


def test_a_token_short_enough_to_guess_is_refused(gateway):
    assert gateway.socket("x" * 15).create() == refused("malformed")


@settings(max_examples=200)
@given(
    any_text
    | any_json.map(json.dumps)
    | st.fixed_dictionaries(
        {"action": st.sampled_from(NAMED_ROUTES)},
        optional={name: any_json for request in REQUESTS for name in fields_of(request)},
    ).map(json.dumps)
)
def test_the_parser_gives_a_request_or_a_refusal(body):
    try:
        assert isinstance(messages.parse(body), REQUESTS)
    except Refusal as refusal:
        REPLY.validate_json(messages.encode(messages.refusing(body, refusal)))


def a_move(data, socket):
    offered = sorted(MOVES.keys() & socket.you["moves"])
    kind = data.draw(st.sampled_from(offered) | st.sampled_from(sorted(MOVES)))
    move = {"kind": kind, **data.draw(MOVE_FIELDS[kind])}
    if data.draw(st.integers(0, 5)) == 5:
        move[data.draw(st.sampled_from(sorted(move)))] = data.draw(any_json)
    seq, step = socket.you["last_seq"] + 1, socket.room["step"]
    return {"action": "move", "seq": seq, "step": step, "move": move}


def another_request(data, socket):
    request = data.draw(st.sampled_from(REQUESTS))
    (action,) = get_args(request.model_fields["action"].annotation)
    fields = data.draw(st.fixed_dictionaries(fields_of(request)))
    token = data.draw(st.sampled_from([socket.token, "another-device-entirely"]))
    protocol = data.draw(st.sampled_from([2, 1]))
    return {**fields, "action": action, "protocol": protocol, "token": token, "room": socket.code}


@pytest.mark.parametrize(
    ("game", "phase"),
    [
        ("who-knows", "lobby"),
        *(("who-knows", phase) for phase in ("answering", "betting", "reveal")),
        *(("ballpark", phase) for phase in ("lobby", "guessing", "betting", "paying-out")),
    ],
)
@settings(max_examples=10)
@given(data=st.data())
def test_every_message_is_answered_and_none_crashes_a_handler(game, phase, data):
    gateway = Gateway()
    table = gateway.lobby() if phase == "lobby" else gateway.game(game)
    table[0].move("choose-game", game=game)
    play_until(table, lambda: table[0].phase["kind"] == phase)
    for _ in range(15):
        socket = data.draw(st.sampled_from(table))
        message = data.draw(st.sampled_from([a_move] * 4 + [another_request]))(data, socket)
        gateway.now += data.draw(st.sampled_from([1, 40_000]))
        reply = socket.send(**message)
        assert reply
        assert REPLY.dump_python(REPLY.validate_python(reply), mode="json") == reply
