"""Who gets into the audience, who is kept out, and the host's say in that."""

import json

import pytest

from engine import limits
from engine.audience.member import Member
from engine.table.seat import Device
from tests.functions.audience import Show, stored, stored_members
from tests.functions.gateway import (
    OTHER_ADDRESS,
    Gateway,
    after,
    lands_and_dies,
    play_until,
    refused,
)


def kinds(gateway, code, people, **socket):
    replies = (gateway.socket(**socket).join(code, f"Guest {at}") for at in range(people))
    return [reply.get("code", reply["type"]) for reply in replies]


def test_whoever_finds_every_seat_taken_is_in_the_audience(gateway):
    (host,) = gateway.lobby(1)
    assert kinds(gateway, host.code, 49) == ["view"] * 20 + ["show"] * 29
    gateway.wait(host)
    assert (len(host.room["seats"]), host.room["audience"]["size"]) == (21, 29)


def test_whoever_loses_a_race_for_the_last_seat_is_in_the_audience(gateway):
    host = gateway.lobby(limits.PLAYERS - 1)[0]
    loser = gateway.socket()
    gateway.store.mishaps = [after(lambda: gateway.socket().join(host.code, "Winner"))]
    assert loser.join(host.code, "Loser")["type"] == "show"
    assert len(host.room["seats"]) == limits.PLAYERS
    loser.close()
    gateway.wait(host)
    assert host.room["audience"]["size"] == 0


def test_whoever_the_table_has_no_room_for_at_all_is_in_the_audience(gateway, monkeypatch):
    (host,) = gateway.lobby(1)
    monkeypatch.setattr(limits, "SEATS", 2)
    assert kinds(gateway, host.code, 2) == ["view", "show"]


def test_a_protocol_1_client_still_gets_21_seats_20_watchers_and_then_room_full(gateway):
    (host,) = gateway.lobby(1)
    gateway.members(host, 1)
    host.move("set-door", door="everyone")
    assert kinds(gateway, host.code, 41, protocol=1) == ["view"] * 40 + ["room-full"]
    assert sum(seat["playing"] for seat in host.room["seats"]) == 21
    assert gateway.socket().join(host.code, "New")["type"] == "show"


def test_a_protocol_1_hosts_room_has_no_audience_until_they_reload_and_open_it(gateway):
    host = gateway.socket(protocol=1)
    host.create()
    assert gateway.socket().join(host.code, "Fan", audience=True) == refused("audience-closed")
    assert kinds(gateway, host.code, 41) == ["view"] * 40 + ["room-full"]
    host.protocol = 2
    host.again().move("set-door", door="open")
    assert gateway.socket().join(host.code, "Fan")["type"] == "show"


def test_a_protocol_1_client_is_told_to_reload_only_while_who_knows_is_in_teams(gateway):
    host, _, _, _ = gateway.lobby(4)
    old = gateway.socket(protocol=1)
    old.join(host.code, "Old")
    host.move("make-up-names", made_up=True)
    host.move("choose-game", game="ballpark")
    host.move("split", teams=3)
    assert {message["type"] for message in old.heard} == {"view"}
    host.move("choose-game", game="who-knows")
    assert old.heard[-1] == old.again().heard[-1] == refused("old-protocol")
    assert kinds(gateway, host.code, 1, protocol=1) == ["old-protocol"]
    old.protocol = 2
    assert old.again().seat == old.seat
    host.move("split", teams=0)
    assert kinds(gateway, host.code, 1, protocol=1) == ["view"]


def test_the_host_can_send_every_newcomer_to_the_audience_but_not_a_tv_or_a_player(gateway):
    host, guest = gateway.lobby(2)
    assert guest.move("set-door", door="everyone")["code"] == "host-only"
    host.move("set-door", door="everyone")
    assert kinds(gateway, host.code, 1) == ["show"]
    assert gateway.socket().join(host.code, None)["type"] == "view"
    assert gateway.socket(guest.token).join(host.code, "Fox")["type"] == "view"


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("set-door", {"door": "closed"}, "audience-closed"),
        ("lock", {"locked": True}, "room-locked"),
    ],
)
def test_a_closed_audience_takes_nobody_new_and_keeps_those_it_has(gateway, kind, fields, code):
    show = Show(gateway)
    show.host.move(kind, **fields)
    assert gateway.socket().join(show.host.code, "New", audience=True) == refused(code)
    assert show.fans[0].again().you == show.fans[0].you


@pytest.mark.parametrize(
    ("name", "refusal"),
    [
        (" ", refused("name-needed")),
        ("x" * 25, refused("name-too-long", 24)),
        ("owl", refused("name-taken")),
    ],
)
def test_a_members_name_is_checked_and_cannot_be_a_players(gateway, name, refusal):
    (host,) = gateway.lobby(1)
    gateway.hush()
    assert gateway.socket().join(host.code, name, audience=True) == refusal
    assert gateway.store.writes == []


def test_the_1001st_member_is_told_the_limit(gateway):
    (host,) = gateway.lobby(1)
    members = stored_members(gateway, host.code)
    for at in range(limits.AUDIENCE - 1):
        device = Device(secret=str(at), connection=str(at), connected_at=0)
        members.add(Member(number=-1, name="Fan", device=device), None)
    (last,) = gateway.members(host, 1)
    assert (last.you["member"], host.room["audience"]["size"]) == (999, 1000)
    assert gateway.socket().join(host.code, "Late", audience=True) == refused("audience-full", 1000)


@pytest.fixture
def full(gateway, monkeypatch):
    monkeypatch.setattr(limits, "AUDIENCE", 4)
    return Show(gateway, "ballpark", members=4).start()


def numbers_for_newcomers(show, how_many):
    """Each is turned away until a count has found a number for them, and so tries twice."""
    numbers = []
    for _ in range(how_many):
        newcomer = show.gateway.socket()
        newcomer.join(show.host.code, "New", audience=True)
        show.gateway.wait(show.host)
        numbers.append(newcomer.resend().get("you", {}).get("member"))
    return numbers


def test_the_number_of_someone_who_has_gone_is_given_again_unless_they_have_a_score(full):
    full.score_with(*full.fans[:2])
    for fan in full.fans[1:3]:
        fan.close()
    assert numbers_for_newcomers(full, 2) == [2, None]
    assert full.fans[1].again().you["score"] == 3
    assert full.fans[2].again().heard == [refused("seat-lost")]


def test_someone_who_left_with_a_score_is_the_last_to_be_replaced(full):
    full.score_with(*full.fans[:3])
    for fan in full.fans[:3]:
        fan.move("leave")
    full.fans[3].close()
    full.gateway.wait(full.host)
    assert stored(full.gateway, full.host.code).audience.tally.vacant == (3,)
    assert numbers_for_newcomers(full, 1) == [3]
    assert numbers_for_newcomers(full, 1)[0] in (0, 1, 2)


def test_someone_who_is_back_before_their_number_is_taken_keeps_it(full):
    full.fans[0].close()
    full.score_with(full.fans[1])
    assert full.fans[0].again().you["member"] == 0
    assert numbers_for_newcomers(full, 1) == [None]


def test_one_socket_is_one_member_and_never_a_player_too(gateway):
    show = Show(gateway)
    for socket in (show.fans[0], show.table[1]):
        reply = socket.hello("join", name="Two", audience=True, token=gateway.socket().token)
        assert reply == refused("seat-in-use", why="one-seat-a-socket")
    show.fans[0].hello("join", name="Player", token=gateway.socket().token)
    gateway.wait(show.host)
    assert (show.audience["size"], len(show.host.room["seats"])) == (1, 4)


def test_two_hellos_that_race_on_one_socket_make_one_member(gateway):
    (host,), socket = gateway.lobby(1), gateway.socket()
    rival = {"room": host.code, "name": "Two", "audience": True, "token": gateway.socket().token}
    gateway.store.mishaps = [after(lambda: socket.hello("join", **rival))]
    assert socket.join(host.code, "One", audience=True)["code"] == "seat-in-use"
    gateway.wait(host)
    assert host.room["audience"]["size"] == 1


def test_a_members_newer_socket_outranks_the_older(gateway):
    show = Show(gateway).start()
    old = show.fans[0]
    new = old.again()
    assert old.heard[-1] == refused("not-in-room")
    assert old.move("answer-along", typed="x", count=0)["code"] == "not-in-room"
    assert old.resume(old.code) == refused("seat-in-use")
    old.close()
    assert new.move("answer-along", typed="x", count=0)["type"] == "show"


def test_someone_with_a_seat_but_no_place_plays_along_under_that_seat(gateway):
    show = Show(gateway, members=0).start()
    late = gateway.socket()
    late.join(show.host.code, "Late")
    along = gateway.socket(late.token)
    assert along.hello("resume", room=late.code, audience=True)["you"]["seat"] == late.seat
    gateway.wait(show.host)
    late.move("rename", seat=late.seat, name="Later")
    assert show.score_with(along).leaders == [("Later", 1)]
    assert show.host.move("remove-member", member=0)["code"] == "bad-target"
    show.host.move("remove", seat=late.seat, ban=True)
    assert show.leaders == []
    gateway.wait(show.host)
    assert (show.audience["size"], along.heard[-1]) == (0, refused("not-in-room"))


def test_a_member_who_leaves_is_not_counted_and_has_their_score_again_on_return(gateway):
    show = Show(gateway).start()
    fan = show.fans[0]
    show.score_with(fan)
    assert fan.move("leave") == refused("not-in-room", seq=2)
    gateway.wait(show.host)
    assert (show.audience["size"], show.leaders) == (1, [])
    assert fan.again().heard == [refused("seat-lost")]
    assert gateway.socket(fan.token).join(fan.code, "Back", audience=True)["you"]["score"] == 1


def test_the_host_can_remove_a_member_who_is_told_why_and_drops_out_of_the_top_five(gateway):
    show = Show(gateway).start()
    rude, other = show.fans
    show.score_with(rude, other)
    assert show.table[1].move("remove-member", member=0)["code"] == "host-only"
    assert show.host.move("remove-member", member=7)["code"] == "bad-target"
    show.host.move("remove-member", member=0)
    assert rude.heard[-1] == refused("not-in-room")
    assert rude.resume(rude.code) == refused("seat-lost", why="removed")
    gateway.wait(show.host)
    assert [leader["name"] for leader in other.room["audience"]["leaders"]] == ["Fan 1"]
    assert rude.join(rude.code, "Polite", audience=True)["type"] == "show"


@pytest.mark.parametrize("audience", [True, False])
def test_a_banned_member_cannot_come_back_in_any_tab_of_that_browser(gateway, audience):
    (host,), rude = gateway.lobby(1), gateway.socket()
    rude.join(host.code, "Rude", audience=True, browser="theirs")
    host.move("remove-member", member=0, ban=True)
    assert rude.again().heard == [refused("banned")]
    new_tab = gateway.socket().join(host.code, "New", audience=audience, browser="theirs")
    assert new_tab == refused("banned")


def test_the_host_can_give_a_member_a_free_place_between_games(gateway):
    show = Show(gateway).start()
    assert show.host.move("seat-member", member=0)["code"] == "not-now"
    show.host.move("end-game")
    show.host.move("seat-member", member=0)
    fan = show.fans[0]
    assert fan.heard[-1] == refused("not-in-room")
    assert fan.resume(fan.code)["type"] == "view"
    gateway.wait(show.host)
    assert (show.audience["size"], show.host.sees(fan)["name"]) == (1, "Fan 0")
    assert fan.seat in show.start().host.phase["card"]["seats"]


def test_nobody_with_a_place_at_the_table_is_in_the_audience(gateway):
    show = Show(gateway, "ballpark", members=1).start()
    seated = gateway.socket(show.table[1].token)
    assert seated.hello("resume", room=show.host.code, audience=True) == refused("seat-lost")
    late = gateway.socket()
    late.join(show.host.code, "Late")
    along = gateway.socket(late.token)
    along.hello("resume", room=late.code, audience=True)
    assert show.score_with(along).leaders == [("Late", 3)]
    show.host.move("next")
    assert (show.leaders, along.heard[-1]) == ([], refused("not-in-room"))
    assert along.hello("resume", audience=True) == refused("seat-lost")


@pytest.mark.parametrize("how", ["leave", "seat-member"])
def test_the_audiences_winner_stays_on_the_podium_after_going_home_or_to_the_table(gateway, how):
    show = Show(gateway, "ballpark").start()
    show.score_with(show.fans[0]).host.move("end-game")
    show.fans[0].move(how) if how == "leave" else show.host.move(how, member=0)
    gateway.wait(show.host)
    assert show.leaders == [("Fan 0", 3)]


def test_bans_on_members_push_out_no_ban_on_a_player(gateway):
    host, pest = gateway.lobby(2)
    host.move("remove", seat=pest.seat, ban=True)
    for fan in gateway.members(host, limits.BANS):
        host.move("remove-member", member=fan.you["member"], ban=True)
    assert pest.join(host.code, "Again") == refused("banned")


@pytest.mark.parametrize(("people", "teams"), [(6, 0), (18, 6), (21, 6)])
def test_no_place_can_be_given_when_none_is_free(gateway, people, teams):
    host = gateway.lobby(people)[0]
    host.move("split", teams=teams)
    gateway.members(host, 1)
    assert host.move("seat-member", member=0)["code"] == "not-now"


@pytest.mark.parametrize("kind", ["remove-member", "seat-member"])
def test_a_move_about_a_member_whose_handler_died_is_finished_by_its_resend(gateway, kind):
    show = Show(gateway)
    gateway.store.mishaps = [lands_and_dies]
    with pytest.raises(SystemExit):
        show.host.move(kind, member=0)
    resend = show.host.last_sent
    gateway.wait(show.host)
    show.host.send_text(resend)
    gateway.wait(show.host)
    assert (show.audience["size"], show.fans[0].heard[-1]) == (1, refused("not-in-room"))


def test_only_the_host_is_given_the_list_of_members(gateway):
    show = Show(gateway)
    reply = show.host.send("members", part=0)
    assert (reply["parts"], [m["name"] for m in reply["members"]]) == (1, ["Fan 0", "Fan 1"])
    assert show.host.send("members", part=2**40)["members"] == []
    assert show.table[1].send("members", part=0) == refused("not-now")
    assert show.fans[0].send("members", part=0) == refused("not-in-room")


def test_made_up_names_hold_for_members_and_for_the_record_of_an_earlier_game(gateway):
    show = Show(gateway, "ballpark").start()
    host = show.score_with(*show.fans).host
    host.move("end-game")
    host.move("start")
    show.score_with(*show.fans)
    gateway.hush()
    host.move("make-up-names", made_up=True)
    host.send("members", part=0)
    for part in (0, 1):
        assert host.send("record", step=host.room["last_game"]["step"], part=part)["content"]
    assert gateway.told() == {*show.table, *show.fans}
    heard = json.dumps([socket.heard for socket in gateway.told()])
    assert [name for name in ("Owl", "Fox", "Hare", "Fan 0", "Fan 1") if f'"{name}"' in heard] == []


def mistype(gateway, address):
    for _ in range(limits.WRONG_CODES + 1):
        reply = gateway.socket(address=address).join("AAAAA", "Typo")
    return reply


@pytest.mark.parametrize("first_in", ["the host", "a player", "a member"])
def test_an_office_on_one_address_is_not_locked_out_by_its_own_typos(gateway, first_in):
    host = gateway.socket(address=OTHER_ADDRESS if first_in == "the host" else "192.0.2.3")
    host.create()
    if first_in != "the host":
        gateway.socket(address=OTHER_ADDRESS).join(host.code, "Fox", audience="member" in first_in)
    assert mistype(gateway, OTHER_ADDRESS)["code"] == "too-many-wrong-codes"
    assert set(kinds(gateway, host.code, 25, address=OTHER_ADDRESS)) == {"view", "show"}


@pytest.mark.parametrize("protocol", [1, 2])
def test_past_the_limit_a_guesser_cannot_tell_a_right_code_from_a_wrong_one(gateway, protocol):
    show = Show(gateway)
    gateway.socket(address=OTHER_ADDRESS).create()
    mistype(gateway, OTHER_ADDRESS)

    def replies(code):
        guesser = gateway.socket(address=OTHER_ADDRESS, protocol=protocol)
        for audience in (True, False):
            guesser.join(code, "Guess", audience=audience)
            guesser.hello("resume", room=code, audience=audience)
        guesser.send("sync", room=code, member=0)
        guesser.send("move", room=code, member=0, seq=1, step=0, move={"kind": "leave"})
        guesser.send("members", room=code, part=0)
        return guesser.heard

    assert replies(show.host.code) == replies("AAAAA")


def test_a_game_goes_on_as_ever_with_protocol_1_players_and_an_audience():
    gateway = Gateway(protocol=1)
    table = gateway.lobby()
    table[0].protocol = gateway.protocol = 2
    table[0] = table[0].again()
    table[0].move("set-door", door="open")
    (fan,) = gateway.members(table[0], 1)
    table[0].move("start", game="ballpark")
    play_until(table, lambda: fan.room["stage"] == "over")
    assert {message["type"] for message in table[1].heard} == {"view"}
