"""A room of six on each server. Each yields, move by move, how long the last screen waited.

Both use bare WebSockets and one stopwatch, which stops before anything is parsed.
"""

import json
import secrets
import time
from itertools import count

from functions.socket.messages import PROTOCOL
from hunch.autoplay.party import NAMES
from tests.benchmarks import games

PLAYERS = 6


async def _timed(sender, text, screens):
    began = time.perf_counter()
    await sender.send_str(text)
    heard = [await screen.receive_str() for screen in screens]
    return (time.perf_counter() - began) * 1000, heard


async def hunch_room(http, url, seed):
    """Plays Who Knows?, with every kind of move that it takes."""
    address = (await (await http.get(f"{url}/config.json")).json())["ws"]
    screens, views, script = [], [], games.script(seed)

    async def send(player, request):
        ms, heard = await _timed(screens[player], json.dumps(request), screens)
        views[:] = map(json.loads, heard)
        assert len({view["room"]["version"] for view in views}) == 1
        return ms

    async def move(player, move):
        room, seq = views[player]["room"], views[player]["you"]["last_seq"] + 1
        request = {"action": "move", "room": room["code"], "seq": seq, "step": room["step"]}
        ms = await send(player, request | {"move": move})
        assert views[player]["you"]["last_seq"] == seq
        return ms

    for player, name in enumerate(NAMES[:PLAYERS]):
        screens.append(await http.ws_connect(address))
        way = {"action": "join", "room": views[0]["room"]["code"]} if views else {}
        hello = {"action": "create", "protocol": PROTOCOL, "token": secrets.token_hex(16)}
        await send(player, hello | way | {"name": name})
    while True:
        room = views[0]["room"]
        if room["stage"] != "playing":
            await move(0, {"kind": "start"})
            continue
        player = [view["you"]["seat"] for view in views].index(room["awaited"][0])
        yield await move(player, script.choose(room, views[player]["you"]))


async def boardgame_io_room(http, url, seed):
    """In socket.io's framing: 40 joins a namespace, 42 is an event, and 2 is a ping."""
    match, screens = f"match-{seed}", []
    for player in range(PLAYERS):
        screen = await http.ws_connect(f"{url}/socket.io/?EIO=4&transport=websocket")
        await screen.receive_str()
        await _timed(screen, "40/room,", [screen])
        await _timed(screen, _event("sync", match, str(player), None, PLAYERS), [screen])
        screens.append(screen)
        for told in screens:
            assert "matchData" in await told.receive_str()
    for state in count():
        player = state % PLAYERS
        move = {"type": "write", "args": [f"Answer {state}"], "playerID": str(player)}
        update = _event("update", {"type": "MAKE_MOVE", "payload": move}, state, match, str(player))
        ms, heard = await _timed(screens[player], update, screens)
        if "2" in heard:
            heard = [await _past_ping(*pair) for pair in zip(screens, heard, strict=True)]
        views = [json.loads(text.partition(",")[2])[2] for text in heard]
        assert {view["_stateID"] for view in views} == {state + 1}
        yield ms


def _event(*arguments):
    return f"42/room,{json.dumps(arguments)}"


async def _past_ping(screen, text):
    return (await _timed(screen, "3", [screen]))[1][0] if text == "2" else text
