"""Origin, the passphrase, rates and limits."""

import json

import pytest

from engine import limits
from functions.policy import Policy, digest
from tests.functions.gateway import ADDRESS, OTHER_ADDRESS, Gateway, play_until, refused


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://hunch.test"}, 200),
        ({"origin": "https://other.hunch.test"}, 200),
        ({"Origin": "http://laptop.test:8000", "Host": "laptop.test:8000"}, 200),
        ({}, 200),
        ({"ORIGIN": "https://elsewhere.test"}, 403),
        ({"Origin": "http://hunch.test"}, 403),
        ({"Origin": "https://hunch.test.elsewhere.test"}, 403),
        ({"Origin": "http://laptop.test:9000", "Host": "laptop.test:8000"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_origin_is_checked_at_connect_which_neither_stores_nor_posts(headers, status):
    gateway = Gateway(policy=Policy(origins=("https://hunch.test", "https://other.hunch.test")))
    assert gateway.invoke(gateway.socket().caller.connect(headers)) == status
    assert (gateway.store.calls, gateway.told()) == ([], set())


@pytest.fixture
def guarded():
    return Gateway(policy=Policy(passphrase_sha256=digest("open sesame")))


def test_a_passphrase_is_needed_to_create_a_room_but_not_to_join(guarded):
    owl = guarded.socket()
    assert owl.create() == owl.create(passphrase="Open sesame") == refused("wrong-passphrase")
    assert ("put_if", "room") not in guarded.store.calls
    assert owl.create(passphrase=" open sesame ")["type"] == "view"
    assert guarded.socket().join(owl.code, "Fox")["type"] == "view"


def test_guessing_at_the_passphrase_is_rate_limited(guarded):
    for _ in range(limits.NEW_ROOMS):
        guarded.socket().create(passphrase="a guess")
    assert guarded.socket().create(passphrase="open sesame")["code"] == "too-many-rooms"


def test_an_address_may_make_only_so_many_rooms_at_a_time(gateway):
    hosts = [gateway.lobby(1)[0] for _ in range(limits.NEW_ROOMS)]
    assert gateway.socket().create() == refused("too-many-rooms", 30)
    assert hosts[0].resend()["type"] == "view"
    assert gateway.socket(address=OTHER_ADDRESS).create()["type"] == "view"
    gateway.now += limits.RATE_WINDOW
    assert gateway.socket().create()["type"] == "view"


def test_21_phones_on_one_address_all_get_in_despite_four_typos_each(gateway):
    (owl,) = gateway.lobby(1)
    for number in range(20):
        phone = gateway.socket()
        assert [phone.join("AAAAA", "x") for _ in range(4)] == [refused("no-such-room")] * 4
        phone.join(owl.code, f"Player {number}")
    assert len(owl.room["seats"]) == 21


def use_up_wrong_codes(gateway, address=ADDRESS):
    guesser = gateway.socket(address=address)
    for _ in range(limits.WRONG_CODES):
        assert guesser.join("AAAAA", "x") == refused("no-such-room")


def test_after_too_many_wrong_codes_a_right_one_looks_the_same(gateway):
    owl = gateway.socket(address=OTHER_ADDRESS)
    owl.create()
    use_up_wrong_codes(gateway)
    guesser = gateway.socket()
    for code in ("AAAAA", owl.code):
        replies = [guesser.join(code, "x"), guesser.resume(code), guesser.claim(code, "Owl")]
        assert replies == [refused("too-many-wrong-codes", 100)] * 3
    gateway.now += limits.RATE_WINDOW
    assert guesser.join(owl.code, "x")["type"] == "view"


def test_a_known_token_is_never_blocked(gateway):
    owl, fox, spare, fan = (gateway.socket(address=OTHER_ADDRESS) for _ in range(4))
    owl.create()
    fox.join(owl.code, "Fox")
    spare.claim(owl.code, "Owl")
    fan.join(owl.code, "Fan", audience=True)
    use_up_wrong_codes(gateway)
    assert gateway.socket(fox.token).resume(owl.code)["type"] == "view"
    assert gateway.socket(fan.token).resume(owl.code)["type"] == "show"
    assert gateway.socket(spare.token).resume(owl.code)["type"] == "awaiting-approval"


@pytest.mark.parametrize(
    ("guesser", "other", "code"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff::2", "too-many-wrong-codes"),
        ("2001:db8:0:1::1", "2001:db8:0:2::1", "no-such-room"),
        (f"{ADDRESS}:4711", ADDRESS, "too-many-wrong-codes"),
        ("[2001:db8::1]:4711", "2001:db8::2", "too-many-wrong-codes"),
        (f"::ffff:{ADDRESS}", ADDRESS, "too-many-wrong-codes"),
        (f"::ffff:{ADDRESS}", f"::ffff:{OTHER_ADDRESS}", "no-such-room"),
    ],
)
def test_one_household_is_one_address(gateway, guesser, other, code):
    use_up_wrong_codes(gateway, guesser)
    assert gateway.socket(address=other).join("AAAAA", "x")["code"] == code


@pytest.mark.parametrize(
    ("exempt", "address", "limited"),
    [
        (False, "127.0.0.1", True),
        (True, "127.0.0.1", False),
        (True, "::1", False),
        (True, ADDRESS, True),
    ],
)
def test_loopback_is_exempt_only_when_asked(exempt, address, limited):
    gateway = Gateway(policy=Policy(exempt_loopback=exempt))
    owl = gateway.socket(address=address)
    owl.create()
    use_up_wrong_codes(gateway, address)
    wrong_code = gateway.socket(address=address).join("AAAAA", "x")
    rooms = [gateway.socket(address=address).create() for _ in range(limits.NEW_ROOMS)]
    moves = [owl.move("back") for _ in range(limits.MOVES_AT_ONCE + 1)]
    codes = [reply.get("code") for reply in (wrong_code, rooms[-1], moves[-1])]
    blocked = ["too-many-wrong-codes", "too-many-rooms", "too-fast"]
    assert codes == (blocked if limited else ["no-such-room", None, None])


def test_a_seats_allowance_outlasts_its_socket_and_comes_back_with_time(gateway):
    owl, fox = gateway.lobby(2)
    for _ in range(limits.MOVES_AT_ONCE):
        assert owl.move("back")["type"] == "view"
    gateway.now += limits.SECOND // 2
    owl = owl.again()
    assert owl.move("back") == refused("too-fast", 2, seq=301)
    assert fox.move("back")["type"] == "view"
    gateway.now += limits.SECOND // 2
    assert owl.resend()["you"]["last_seq"] == 301


def test_names_are_limited_to_24_characters_in_any_script(gateway):
    owl, too_long = gateway.socket(), "🦉" * 25
    assert owl.create(too_long) == refused("name-too-long", 24)
    assert owl.create(too_long[1:])["type"] == "view"
    assert gateway.socket().join(owl.code, too_long) == refused("name-too-long", 24)
    owl.move("choose-game", game="ballpark")
    for kind in ("rename", "name-team"):
        reply = owl.move(kind, seat=owl.seat, name=too_long)
        assert reply == refused("name-too-long", 24, owl.seq)


def test_controls_are_stripped_from_names_and_markup_stays_text(gateway):
    view = gateway.socket().create("<b>\u202eOwl\x00</b>")
    assert view["room"]["seats"][0]["name"] == "<b>Owl</b>"


def test_answers_are_limited_to_100_characters(gateway):
    _, fox, _ = gateway.game()
    assert fox.move("lock-in", typed="é" * 101, count=0) == refused("answer-too-long", 100, 1)
    assert fox.move("lock-in", typed="é" * 100, count=0)["type"] == "view"


@pytest.mark.parametrize(
    ("number", "code", "limit"),
    [
        ("9" * 18 + "." + "9" * 6, None, None),
        ("9" * 19, "number-too-long", 18),
        ("0." + "9" * 7, "number-too-long", 18),
        *((bad, "bad-number", None) for bad in ("NaN", "1e999", float("nan"), 5, None)),
    ],
)
def test_numbers_are_plain_decimals_within_the_limit(gateway, number, code, limit):
    _, fox, _ = gateway.game("ballpark")
    reply = fox.move("guess", number=number, lock=True)
    assert (
        reply == refused(code, limit, 1) if code else fox.you["game"]["guess"]["number"] == number
    )


def test_a_message_must_be_under_32_kb(gateway):
    (owl,) = gateway.lobby(1)
    move = json.dumps(
        {"action": "move", "room": owl.code, "seq": 1, "step": 0, "move": {"kind": "back"}}
    )
    assert owl.send_text(move.ljust(32 * 1024)) == refused("message-too-big", 32, seq=1)
    assert owl.send_text("é" * 16 * 1024) == refused("message-too-big", 32)
    assert owl.send_text(move.ljust(32 * 1024 - 1))["type"] == "view"


def test_a_room_holds_21_players_and_20_watchers():
    gateway = Gateway(protocol=1)
    owl, *_, last = gateway.lobby(41)
    assert [seat["playing"] for seat in owl.room["seats"]] == [True] * 21 + [False] * 20
    assert gateway.socket().join(owl.code, "Late") == refused("room-full", 41)
    assert gateway.socket().join(owl.code, None) == refused("room-full", 41)
    assert last.move("set-playing", seat=last.seat, playing=True) == refused(
        "too-many-players", 21, 1
    )
    assert owl.move("set-playing", seat=owl.seat, playing=False) == refused(
        "too-many-watchers", 20, 1
    )


def test_views_stay_under_32_kb_in_a_full_room_with_the_longest_names_and_answers():
    gateway = Gateway(protocol=1)
    names = [chr(0x1F400 + number) * limits.NAME for number in range(41)]
    table = gateway.game(players=41, names=names)
    for watcher in table[6:]:
        watcher.close()
    play_until(table[:6], lambda: table[0].phase["kind"] == "scores", "🦉" * limits.TYPED_ANSWER)
    assert 10_000 < gateway.largest_post < limits.MESSAGE_BYTES
