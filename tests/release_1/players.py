"""Willing players who know only protocol 1, and the checks of a game that they have finished."""

from tests.hunch import scorer
from tests.release_1.kept import assert_kept


def play_to_the_end(players, typed=None, watch=None):
    """`typed` has answers by question id, and `watch` is shown the room before each move."""
    for _ in range(3000):
        room = players[0].room
        if watch:
            watch(room)
        if room["stage"] == "over":
            return
        assert move_on(players, typed), f"stuck in {room}"
    raise AssertionError(f"going round in circles in {room}")


def move_on(players, typed=None):
    """Makes one move, if any of them has one."""
    for player in sorted(players, key=lambda player: not player.sees(player)["away"]):
        for kind, fields in _wishes(player, typed or {}):
            if kind in player.you["moves"]:
                reply = player.move(kind, **fields)
                assert reply["type"] == "view", (kind, fields, reply)
                return True
    return False


def record_of(player):
    def part(number):
        reply = player.send("record", step=player.room["step"], part=number)
        assert reply["type"] == "record", reply
        return reply

    head = part(0)
    return head["content"] | {head["key"]: [part(n)["content"] for n in range(1, head["parts"])]}


def check_record(record, kept):
    """It goes on from what release 1 had recorded, and its points add up."""
    finished, settled = kept["finished"], kept["settled"]
    rounds = record["rounds" if record["game"] == "who-knows" else "questions"]
    assert_kept(finished, rounds[: len(finished)])
    if settled:
        assert_kept(settled, rounds[len(finished)]["questions"][: len(settled)])
    if kept["same_players_throughout"]:
        scorer.check(record)
    elif record["game"] == "who-knows":
        for name, score in record["scores"].items():
            assert score == sum(played["points"].get(name, 0) for played in rounds)
    else:
        # To the scorer, a side that came late had nothing until then.
        nothing = dict.fromkeys(record["scores"], 0)
        rounds = [played | {"banks": nothing | played["banks"]} for played in rounds]
        scorer.check(record | {"questions": rounds})


def _wishes(player, typed):
    room = player.room
    if player.sees(player)["away"]:
        yield "back", {}
    if room["stage"] == "lobby":
        yield "start", {}
    elif room["stage"] == "playing":
        # Seats differ in how they play, so that scores differ.
        place = [seat["id"] for seat in room["seats"]].index(player.seat)
        play = _who_knows if room["game"]["name"] == "who-knows" else _ballpark
        yield from play(player, place, typed)


def _who_knows(player, place, typed):
    phase, me = player.phase, player.seat
    if me not in player.room["awaited"]:
        return
    if phase["kind"] == "answering":
        knows = place == 0 or (place + phase["index"]) % 2
        answer = typed.get(phase["question"]["id"], "no idea") if knows else "no idea"
        yield "lock-in", {"typed": answer, "count": (place + phase["index"]) % 3}
    elif phase["kind"] == "betting" and (place + phase["index"]) % 2:
        token = phase["tokens"][me][0]["kind"]
        yield "bet", {"token": token, "on": player.you["moves"]["bet"][0]}
    elif phase["kind"] == "reveal" and me in phase["unconfirmed"]:
        correct = phase["line"]["answers"][me]["suggested"]
        yield "verdict", {"index": phase["index"], "writer": me, "correct": correct}
    yield from (("skip", {}), ("settle", {}), ("next", {}))


def _ballpark(player, place, _):
    game, phase = player.room["game"], player.phase
    side = next((side for side in game["sides"] if player.seat in side["members"]), None)
    if game["paused"]:
        yield "pause", {"paused": False}
    if side and phase["kind"] in ("guessing", "betting") and side["id"] not in phase["locked"]:
        yield "guess", {"number": f"{4 ** ((place + game['number']) % 6)}.5", "lock": True}
        if phase["kind"] == "betting" and all(c["side"] != side["id"] for c in phase["chips"]):
            slots = [slot["slot"] for slot in phase["slots"] if slot["open"]]
            chip = {"chip": 0, "slot": slots[-1 - place % 2], "stake": side["points"] // 2}
            yield "place-chip", chip
        yield "lock-chips", {"locked": True}
    yield from (("turn-over", {}), ("next", {}), ("youngest", {"side": None}))
