"""What an audience costs the table, and what a member can make the server do."""

from dataclasses import replace
from random import Random

import pytest

from engine import limits
from engine.audience import tally
from engine.audience.member import Member
from engine.ballpark.audience import BallparkCrowd
from engine.games import GAMES
from engine.room.audience_state import Audience, Leader
from engine.table.seat import Device
from functions import rates
from functions.storage.members import BLOCK
from functions.storage.saved_room import SavedRoom, to_item
from tests.functions.audience import Show, stored
from tests.functions.gateway import refused

FLOOD = 40
PLAYS = {
    "who-knows": ("answer-along", {"typed": "x", "count": 0}),
    "ballpark": ("guess-along", {"number": "1"}),
}


def test_a_players_move_is_one_read_and_one_write_even_when_it_is_news_to_members(gateway):
    show = Show(gateway).start()
    gateway.runs_jobs = False
    for player in show.table:
        gateway.hush()
        player.move("lock-in", typed="x", count=0)
        assert gateway.store.calls == [("get", "room"), ("put_if", "room")]
    assert (len(gateway.jobs), gateway.told()) == (1, set(show.table))


def test_a_room_with_no_audience_never_calls_on_its_function(gateway):
    gateway.runs_jobs = False
    Show(gateway, members=0).start().play_to("scores")
    assert gateway.jobs == []


@pytest.mark.parametrize("game", GAMES)
def test_a_members_play_writes_their_own_item_and_never_the_room(gateway, game):
    show, (kind, fields) = Show(gateway, game).start(), PLAYS[game]
    gateway.hush()
    show.fans[0].move(kind, **fields)
    assert gateway.store.calls == [("get", "room"), ("get", "audience"), ("put_if", "audience")]


def test_one_count_serves_a_whole_rush_of_arrivals(gateway):
    (host,) = gateway.lobby(1)
    gateway.hush()
    gateway.members(host, FLOOD)
    assert gateway.store.writes.count(("put_if", "room")) == len(host.heard) == 3


@pytest.mark.parametrize("game", GAMES)
def test_the_rooms_item_grows_by_under_a_kilobyte(gateway, game):
    """The top five have the longest names, of letters that do not compress, and someone has each
    score that a game of Ballpark or ten rounds of Who Knows? allows."""
    random, highest = Random(0), 7 * 15
    room = stored(gateway, Show(gateway, game, members=0).start().host.code)
    device = Device(secret="", connection="open", connected_at=0)
    everyone = [Member(number=n, name="", device=device) for n in random.sample(range(1000), 900)]
    names = ("".join(chr(random.randrange(0x20000, 0x2A000)) for _ in range(24)) for _ in range(5))
    low, middle, high = (f"-{random.randrange(10**18)}.{random.randrange(10**6)}" for _ in "lmh")
    worst = replace(
        tally.count(room, everyone, limits.AUDIENCE),
        leaders=tuple(
            Leader(member=random.randrange(1000), name=name, seat=None, score=highest)
            for name in names
        ),
        scores=tuple(random.randint(1, 18) for _ in range(highest + 1)),
        crowd=BallparkCrowd(played=900, low=low, middle=middle, high=high),
    )
    audience = Audience(begun=True, tally=worst, recount_at=gateway.now, retry_at=gateway.now + 77)
    with_none, with_all = (
        len(to_item(SavedRoom(room=each)).data) for each in (room, replace(room, audience=audience))
    )
    assert with_all - with_none < 1000, (with_all, with_none)


def test_a_page_of_members_fits_a_message(gateway):
    (host,) = gateway.lobby(1)
    for _ in range(BLOCK + 1):
        gateway.socket().join(host.code, "𠮷" * limits.NAME, audience=True)
    pages = [host.send("members", part=part) for part in (0, 1)]
    assert [(page["parts"], len(page["members"])) for page in pages] == [(2, 100), (2, 1)]
    assert gateway.largest_post < limits.MESSAGE_BYTES


@pytest.mark.parametrize(
    ("phase", "kind", "fields", "code"),
    [
        ("answering", "answer-along", {"typed": "x" * 101, "count": 0}, "answer-too-long"),
        ("answering", "answer-along", {"typed": "x", "count": 4}, "bad-count"),
        ("answering", "answer-along", {"typed": "x", "count": -1}, "bad-count"),
        ("answering", "answer-along", {"typed": 7, "count": 0}, "malformed"),
        ("answering", "guess-along", {"number": "1"}, "not-now"),
        ("answering", "lock-in", {"typed": "x", "count": 0}, "not-now"),
        ("answering", "end-game", {}, "not-now"),
        ("answering", "remove-member", {"member": 1}, "not-now"),
        ("guessing", "guess-along", {"number": "NaN"}, "bad-number"),
        ("guessing", "guess-along", {"number": "9" * 19}, "number-too-long"),
        ("betting", "bet-along", {"slots": [0, 0, 0]}, "third-bet"),
        ("betting", "bet-along", {"slots": [7]}, "empty-slot"),
        ("betting", "bet-along", {"slots": [-1]}, "empty-slot"),
        ("betting", "bet-along", {"slots": [0.5]}, "malformed"),
    ],
)
def test_a_members_bad_move_is_refused_and_writes_nothing(gateway, phase, kind, fields, code):
    game = "who-knows" if phase == "answering" else "ballpark"
    fan = Show(gateway, game).start().play_to(phase).fans[0]
    gateway.hush()
    reply = fan.move(kind, **fields)
    assert (reply["code"], reply["seq"]) == (code, 1)
    assert (gateway.store.writes, gateway.told()) == ([], {fan})


def test_nobody_can_move_or_look_as_another_member_and_no_seat_can_make_a_members_move(gateway):
    show, (kind, fields) = Show(gateway).start(), PLAYS["who-knows"]
    move = {"seq": 9, "step": show.host.room["step"], "move": {"kind": kind, **fields}}
    for socket in (show.fans[1], show.host):
        for number, code in ((0, "not-in-room"), (999, "not-in-room"), (1000, "malformed")):
            assert socket.send("move", member=number, **move)["code"] == code
            assert socket.send("sync", member=number)["code"] == code
    assert show.host.move(kind, **fields)["code"] == "not-now"
    assert show.fans[0].send("sync", member=None) == refused("not-in-room")


def test_a_members_moves_and_returns_come_out_of_one_allowance(gateway):
    show, (kind, fields) = Show(gateway, "ballpark").start(), PLAYS["ballpark"]
    fan = show.fans[0].again()
    for _ in range(limits.MOVES_AT_ONCE - 1):
        assert fan.move(kind, **fields)["type"] == "show"
    gateway.hush()
    assert fan.move(kind, **fields)["code"] == fan.again().heard[0]["code"] == "too-fast"
    assert gateway.store.writes == []
    gateway.now += limits.SECOND
    assert fan.move(kind, **fields)["type"] == "show"


def test_an_address_can_bring_in_only_so_many_members(gateway, monkeypatch):
    monkeypatch.setattr(rates, "MEMBERS", replace(rates.MEMBERS, limit=3))
    show = Show(gateway, members=3)
    gateway.hush()
    reply = gateway.socket().join(show.host.code, "More", audience=True)
    assert (reply["why"], gateway.store.writes) == ("too-many-arrivals", [])
    assert show.fans[0].again().you["member"] == 0


def test_the_host_can_list_the_members_only_so_often(gateway):
    (host,) = gateway.lobby(1)
    for _ in range(limits.AUDIENCE_PAGES):
        assert host.send("members", part=0)["type"] == "members"
    assert host.send("members", part=0) == refused("too-many-lookups", limits.AUDIENCE_PAGES)


def resent_play(show):
    show.fans[0].move("answer-along", typed="x", count=0)
    return show.fans[0].resend


def resent_leave(show):
    show.fans[0].move("leave")
    return show.fans[0].resend


def syncs(show):
    return lambda: show.fans[0].send("sync")


def nudges(show):
    return lambda: show.fans[0].send("nudge")


def resumes(show):
    return lambda: show.fans[0].resume(show.host.code)


def new_tokens_on_one_socket(show):
    fan = show.fans[0]
    return lambda: fan.hello("join", name="x", audience=True, token=show.gateway.socket().token)


def a_tvs_token(show):
    tv = show.gateway.socket()
    tv.join(show.host.code, None)
    second = show.gateway.socket(tv.token)
    second.join(show.host.code, "TV", audience=True)
    return second.resend


def resent_join(show):
    return show.fans[0].resend


def removals_under_a_used_number(show):
    host, numbers = show.host, iter(range(FLOOD))
    host.move("back")
    move = {"seq": host.seq, "step": 0}
    return lambda: host.send(
        "move", move={"kind": "remove-member", "member": next(numbers)}, **move
    )


def flooded(gateway, flood, members=1):
    """How many of its messages led to a write, or to news for a bystander."""
    show, costly = Show(gateway, members=members).start(), 0
    send = flood(show)
    gateway.wait(show.host)
    for _ in range(FLOOD):
        gateway.hush()
        send()
        costly += bool(gateway.store.writes or show.table[1].heard)
        gateway.wait(show.host)
    return costly


@pytest.mark.parametrize(
    "flood", [resent_play, resent_leave, syncs, nudges, resumes, new_tokens_on_one_socket]
)
def test_what_is_not_metered_is_neither_written_nor_broadcast(gateway, flood):
    assert flooded(gateway, flood) == 0


@pytest.mark.parametrize("flood", [resent_join, a_tvs_token, removals_under_a_used_number])
def test_a_resend_that_may_have_work_to_finish_costs_a_few_echoes_at_most(gateway, flood):
    assert flooded(gateway, flood, members=10) <= limits.ECHOES
