"""Whatever is sent again and again, only so much of it is written or broadcast."""

import pytest

from engine import limits
from functions.policy import Policy
from tests.functions.gateway import OTHER_ADDRESS, Gateway, after, refused

FLOOD = 40


def resent_move(gateway, guest):
    guest.move("back")
    return guest.resend


def resent_join(gateway, guest):
    return lambda: guest.join(guest.code, "Fox")


def resent_claim(gateway, guest):
    spare = gateway.socket()
    spare.claim(guest.code, "Owl")
    return spare.resend


def resent_create(gateway, guest):
    return gateway.lobby(1)[0].create


def new_tokens_on_one_socket(gateway, guest):
    return lambda: guest.hello("join", name="Ghost", token=gateway.socket().token)


def a_taken_name(gateway, guest):
    return lambda: gateway.socket().join(guest.code, "Owl")


def a_claim_on_nobody(gateway, guest):
    return lambda: gateway.socket().claim(guest.code, "Nobody")


def a_refused_move(gateway, guest):
    return lambda: guest.move("end-game")


def nudges(gateway, guest):
    return lambda: guest.send("nudge")


def cost(gateway, host, send, times):
    """Writes, and messages to a bystander."""
    gateway.hush()
    for _ in range(times):
        send()
    return len(gateway.store.writes), len(host.heard)


@pytest.mark.parametrize(
    ("flood", "echoes"),
    [
        *((flood, limits.ECHOES) for flood in (resent_move, resent_join, resent_claim)),
        *((flood, 0) for flood in (resent_create, new_tokens_on_one_socket, a_taken_name)),
        *((flood, 0) for flood in (a_claim_on_nobody, a_refused_move, nudges)),
    ],
)
def test_what_changes_nothing_costs_a_few_echoes_at_most(gateway, flood, echoes):
    host, guest = gateway.lobby(2)
    assert cost(gateway, host, flood(gateway, guest), FLOOD) == (echoes, echoes)


def test_copies_of_a_move_that_race_each_other_are_echoes_too(gateway):
    host, guest = gateway.lobby(2)

    def race():
        gateway.store.mishaps = [after(guest.resend)]
        guest.move("back")

    assert cost(gateway, host, race, FLOOD)[1] == FLOOD + limits.ECHOES


def test_coming_back_on_a_new_socket_is_charged_to_the_seat(gateway):
    host, guest = gateway.lobby(2)
    for _ in range(limits.MOVES_AT_ONCE):
        guest.again()
    assert cost(gateway, host, guest.again, FLOOD) == (0, 0)
    assert guest.again().heard == [refused("too-fast", limits.MOVES_A_SECOND)]
    gateway.now += limits.SECOND
    assert guest.again().seat == guest.seat


@pytest.mark.parametrize("address", ["127.0.0.1", OTHER_ADDRESS])
def test_an_address_can_come_into_one_room_only_so_often(address):
    gateway = Gateway(policy=Policy(exempt_loopback=True))
    host, (elsewhere,) = gateway.lobby(1)[0], gateway.lobby(1)
    seated = gateway.socket(address=address)
    seated.join(host.code, "Fox")

    def come_and_go():
        visitor = gateway.socket(address=address)
        reply = visitor.claim(host.code, "Owl")
        visitor.close()
        return reply

    cost(gateway, host, come_and_go, limits.ARRIVALS - 1)
    assert cost(gateway, host, come_and_go, FLOOD) == (0, 0)
    assert come_and_go() == refused("room-full", limits.ARRIVALS, why="too-many-arrivals")
    assert seated.again().seat == seated.seat
    assert gateway.socket().join(host.code, "Hare")["type"] == "view"
    assert gateway.socket(address=address).join(elsewhere.code, "Fox")["type"] == "view"


def test_past_their_limits_wrong_codes_and_new_rooms_write_nothing(gateway):
    (host,) = gateway.lobby(1)
    guesser = gateway.socket()
    for send in (lambda: guesser.join("AAAAA", "x"), lambda: gateway.socket().create()):
        cost(gateway, host, send, limits.WRONG_CODES)
        assert cost(gateway, host, send, FLOOD) == (0, 0)


def test_leaving_and_joining_again_does_not_refill_an_allowance(gateway):
    host, guest = gateway.lobby(2)
    for _ in range(limits.MOVES_AT_ONCE - 1):
        guest.move("back")
    guest.move("leave")
    guest.join(host.code, "Fox")
    assert guest.move("back")["code"] == "too-fast"


def test_one_socket_that_hops_between_rooms_leaves_only_ghosts_that_give_way(gateway):
    (host,), (hopper,) = gateway.lobby(1), gateway.lobby(1)
    home = hopper.code
    for number in range(limits.PLAYERS):
        hopper.hello("join", room=host.code, name=f"Ghost {number}", token=gateway.socket().token)
        hopper.move("back")
        gateway.now += limits.MINUTE
        hopper.resume(home)
    newcomer = gateway.socket()
    newcomer.join(host.code, "Fox")
    assert newcomer.sees(newcomer)["playing"]
