"""Reads the fixtures, and compares what release 1 said with what is said today."""

import base64
import gzip
import json
import time
from copy import deepcopy
from pathlib import Path

from functions.storage.store import Item

FIXTURES = Path(__file__).with_name("fixtures")
_PHASES = {
    "who-knows": "lobby answering betting reveal settled scores waiting over",
    "ballpark": "lobby guessing betting bets-closed paying-out tie over",
}
STEPS = [f"{game}-{phase}" for game, phases in _PHASES.items() for phase in phases.split()]


def unpacked(name):
    return gzip.decompress((FIXTURES / f"{name}.gz").read_bytes())


def read(name):
    return json.loads(unpacked(f"{name}.json"))


def put_items(store, items):
    for item in items:
        data = base64.b64decode(item["data"])
        store.put(item["key"], Item(data=data, expires=item["expires"], version=item["version"]))


def set_clock(monkeypatch, now):
    """At the source, as sockets' ages and the HTTP API would miss a patch of `events.now`."""
    real = time.time_ns
    ahead = now * 1_000_000 - real()
    monkeypatch.setattr(time, "time_ns", lambda: real() + ahead)


def differences(then, now, path=""):
    """Fields may have been added anywhere, and so may offers and their targets."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from differences(value, now[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is missing"
    elif isinstance(then, list) and isinstance(now, list) and ".you.moves." in path:
        yield from (f"{path} lacks {seat}" for seat in then if seat not in now)
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for at, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{path}[{at}]")
    elif then != now or isinstance(then, bool) != isinstance(now, bool):
        yield f"{path} was {then!r}, and is {now!r}"


def assert_kept(then, now):
    found = list(differences(then, now))
    assert not found, "\n".join(found)


def promised(view):
    """A view of release 1's, less what later releases are free to change."""
    view = deepcopy(view)
    room, offers = view["room"], view["you"]["moves"]
    del room["version"]
    # The role need not be offered to someone who is offline.
    online = {seat["id"] for seat in room["seats"] if seat["online"]}
    if heirs := [seat for seat in offers.pop("hand-over", ()) if seat in online]:
        offers["hand-over"] = heirs
    # A latecomer may need a side's consent.
    if room["stage"] == "playing":
        offers.pop("team-up", None)
        room["game"].pop("joining", None)
    return view
