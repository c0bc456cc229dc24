"""A room that release 1 stored opens whole, in any phase, and plays on."""

from dataclasses import replace

import pytest

from tests.functions.gateway import Gateway, Socket
from tests.hunch import scorer
from tests.release_1.kept import STEPS, assert_kept, promised, put_items, read
from tests.release_1.players import check_record, play_to_the_end, record_of

OTHER_GAME = {"who-knows": "ballpark", "ballpark": "who-knows"}
# Most of the chosen packs had been played, so this many would show a list that was lost.
ENOUGH_SHIPPED = 7


class Deployed:
    """Today's handlers on release 1's items, with its sockets still open, as after a deploy."""

    def __init__(self, step):
        self.kept = read(f"rooms/{step}")
        self.code, self.seats = self.kept["code"], self.kept["seats"]
        self.gateway = Gateway(protocol=1)
        self.gateway.now = self.kept["now"]
        put_items(self.gateway.store, self.kept["items"])
        devices = self.seats | self.kept["others"]
        self.open = {name: self._still_open(d) for name, d in devices.items() if d["socket"]}

    def resume(self, name):
        """Returns the new socket and its reply."""
        socket = self.gateway.socket((self.seats | self.kept["others"])[name]["token"])
        return socket, socket.resume(self.code)

    def everyone(self):
        return [self.resume(name)[0] for name in self.seats]

    def _still_open(self, device):
        now = self.gateway.now
        spare = self.gateway.socket()
        spare.vanish()
        self.gateway.now = now
        socket = Socket(self.gateway, replace(spare.caller, **device["socket"]), device["token"])
        socket.code, socket.protocol = self.code, 1
        self.gateway.sockets[socket.caller.connection] = socket
        return socket


class Deck:
    """Holds each question that is shown to what release 1 had in store."""

    def __init__(self, kept):
        self.played, self.in_hand = set(kept["played"]), list(kept["in_hand"])
        self.imported = kept["imported"]
        self.known = {game: {q["id"]: q for q in listed} for game, listed in self.imported.items()}
        self.typed = {q["id"]: q["typed"] for q in self.imported["who-knows"]}
        self.shipped = 0
        self._showing = kept["showing"]

    def left(self, game):
        return [q["id"] for q in self.imported[game] if q["id"] not in self.played]

    def watch(self, room):
        game, phase = room["game"]["name"], room["game"]["phase"]
        if phase["kind"] in ("answering", "guessing"):
            self._asked(game, phase["question"])
        elif phase["kind"] == "reveal":
            self._revealed(game, phase["line"]["question"], phase["line"]["answer"], phase["note"])
            alias = self.typed.get(phase["line"]["question"]["id"])
            assert all(
                a["suggested"] for a in phase["line"]["answers"].values() if a["typed"] == alias
            )
        elif phase["kind"] == "paying-out":
            self._revealed(
                game, phase["question"], phase["result"]["answer"], phase["result"]["note"]
            )

    def _asked(self, game, question):
        if question["id"] == self._showing:
            return
        self._showing = question["id"]
        assert question["id"] not in self.played
        if due := self.in_hand or self.left(game):
            assert question["id"] == due.pop(0)
        else:
            self.shipped += 1
        self.played.add(question["id"])

    def _revealed(self, game, question, answer, note):
        if then := self.known[game].get(question["id"]):
            assert_kept(then["prompt"], question)
            assert (answer, note) == (then["answer"], then["note"])


@pytest.mark.parametrize("step", STEPS)
def test_a_socket_that_stayed_open_sees_what_it_saw(step):
    room = Deployed(step)
    for name in room.open.keys() & room.seats.keys():
        then, now = promised(room.seats[name]["view"]), room.open[name].send("sync")
        # A claim or an absence may bring a deadline of its own.
        if then["room"]["claims"] or not all(seat["online"] for seat in then["room"]["seats"]):
            del then["room"]["deadline"]
        assert_kept(then, now)
        assert now["room"]["version"] >= room.seats[name]["view"]["room"]["version"]
    game = now["room"]["game"]
    assert f"{game['name']}-{game['phase']['kind']}" == step


@pytest.mark.parametrize("step", STEPS)
def test_each_token_resumes_its_seat_with_its_secrets(step):
    for name, seat in read(f"rooms/{step}")["seats"].items():
        socket, _ = Deployed(step).resume(name)
        then = seat["view"]["you"]
        assert (socket.seat, socket.you["last_seq"]) == (then["seat"], then["last_seq"])
        # Someone who was away may be dealt in by returning.
        if not seat["away"]:
            assert_kept(then["game"], socket.you["game"])


@pytest.mark.parametrize("step", STEPS)
def test_the_game_plays_to_its_end_and_the_next_ones_deal_what_was_left(step):
    room = Deployed(step)
    deck, players = Deck(room.kept), room.everyone()
    host = players[0]
    play_to_the_end(players, deck.typed, deck.watch)
    record = record_of(host)
    check_record(record, room.kept)
    assert_kept(room.kept["record"] or {"game": host.room["game"]["name"]}, record)

    while deck.shipped < ENOUGH_SHIPPED or any(map(deck.left, OTHER_GAME)):
        reply = host.move("start", game=OTHER_GAME[host.room["game"]["name"]])
        assert reply["room"]["stage"] == "playing"
        play_to_the_end(players, deck.typed, deck.watch)
        scorer.check(record_of(host))
    assert not any(count for pack in host.room["imported"] for count in pack["unplayed"].values())


@pytest.mark.parametrize("step", STEPS)
def test_a_socket_that_closes_after_the_deploy_is_traced_to_its_seat(step):
    room = Deployed(step)
    first, second, *_ = (room.open[name] for name in room.seats if name in room.open)
    second.send("sync")
    second.close()
    assert not first.sees(second)["online"]


@pytest.mark.parametrize("step", ["who-knows-lobby", "ballpark-paying-out"])
def test_a_ban_holds(step):
    room = Deployed(step)
    socket, reply = room.resume("Troll")
    assert reply["code"] == socket.join(room.code, "Not a troll")["code"] == "banned"


def test_someone_who_left_comes_back_to_their_score():
    room = Deployed("who-knows-scores")
    socket, reply = room.resume("Dev")
    assert reply["code"] == "seat-lost"
    socket.join(room.code, "Dev")
    then = room.seats["Zoë"]["view"]["room"]["game"]["totals"]
    assert socket.room["game"]["totals"][socket.seat] == then[socket.seat] > 0


@pytest.mark.parametrize("step", ["who-knows-betting", "ballpark-lobby"])
def test_a_pending_claim_can_be_approved(step):
    room = Deployed(step)
    tablet, reply = room.resume("Tablet")
    assert reply["type"] == "awaiting-approval"
    host, _ = room.resume("Zoë")
    [claim] = host.room["claims"]
    host.move("answer-claim", seat=claim["seat"], claim=claim["id"], approve=True)
    then = room.seats["李雷"]["view"]["you"]
    assert_kept({"seat": then["seat"], "game": then["game"]}, tablet.you)


@pytest.mark.parametrize("step", ["who-knows-reveal", "ballpark-bets-closed"])
def test_a_stand_in_gives_the_role_back(step):
    room = Deployed(step)
    stand_in, _ = room.resume("Ben")
    assert stand_in.room["host"] == stand_in.seat
    host, _ = room.resume("Zoë")
    assert stand_in.room["host"] == host.seat


def test_a_paused_timer_goes_on_with_the_time_that_it_had():
    room = Deployed("ballpark-betting")
    host = room.everyone()[0]
    room.gateway.now += 600_000
    host.move("pause", paused=False)
    # Teams have 45 seconds, and 12 had gone.
    assert host.phase["timer"]["ends_at"] - host.room["now"] == 33_000


def test_a_latecomer_who_asked_for_a_team_gets_to_play():
    players = Deployed("ballpark-guessing").everyone()
    play_to_the_end(players)
    assert any("Fay" in members for members in record_of(players[0])["sides"].values())
