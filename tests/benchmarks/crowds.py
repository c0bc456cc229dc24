"""A Ballpark game with an audience, played a second at a time through the handlers."""

from collections import defaultdict
from functools import partial
from random import Random
from string import ascii_lowercase

from engine import limits
from hunch.autoplay.ballpark import BallparkScript
from tests.benchmarks import games
from tests.benchmarks.stage import Stage
from tests.functions.gateway import LIBRARY

# How long each step is assumed to last. The table is in before its timer of 30 runs out.
SECONDS = {"guessing": 25, "betting": 25, "bets-closed": 3, "paying-out": 15, "tie": 10}
READING_SECONDS = 10


def ballpark_game(members):
    """Its invocations, with seven players and a TV. Only the audience varies."""
    stage, random = Stage(), Random(0)
    key = {question.id: question for question in LIBRARY.questions("ballpark")}
    players, crowd = BallparkScript(key, Random(0)), BallparkScript(key, random)
    table = host, *_ = games.gather(stage, players=7, tvs=1)
    host.move("choose-game", game="ballpark")
    audience = []
    spend = partial(_spend, stage, table, audience, random)

    def join():
        audience.append(stage.socket())
        name = "".join(random.choices(ascii_lowercase, k=limits.NAME))
        assert audience[-1].join(host.code, name, audience=True)["type"] == "show"

    def play_along(member):
        for move in crowd.play_along(member.room["game"]):
            assert member.move(**move)["type"] == "show"

    spend(games.IN_THE_LOBBY // 1000, [join] * members)
    host.move("start")
    while host.room["stage"] != "over":
        if "start-timer" in host.you["moves"]:
            spend(READING_SECONDS)
            host.move("start-timer")
        spend(SECONDS[host.phase["kind"]], [partial(play_along, member) for member in audience])
        _play_step(table[:-1], players)
    spend(games.AT_THE_PODIUM // 1000)
    assert host.room["audience"]["size"] == members
    for screen in (*audience, *table):
        screen.close()
    return stage.invocations


def _spend(stage, table, audience, random, seconds, actions=()):
    """Each action comes at a random second, and every screen sends what an idle client does."""
    due = defaultdict(list)
    for action in actions:
        due[random.randrange(seconds)].append(action)
    for second in range(seconds):
        for action in due[second]:
            action()
        games.wait(stage, table, 1000)
        for member in audience:
            if stage.now - member.room["now"] >= games.HEARTBEAT:
                member.send("sync")
            member.heard.clear()


def _play_step(players, script):
    step = players[0].room["step"]
    while players[0].room["step"] == step:
        player, move = next((p, move) for p in players if (move := script.choose(p.room, p.you)))
        assert player.move(**move)["type"] == "view"
