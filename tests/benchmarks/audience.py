"""A Ballpark game with an audience of 1,000, against 100 and none. It takes about 15 minutes."""

from concurrent.futures import ThreadPoolExecutor

from tests.benchmarks import audience_cost, servers
from tests.benchmarks.figure import Figure

PACE = 5


def measure():
    yield from audience_cost.measure()
    yield from on_hunch_serve()


def on_hunch_serve():
    # The big game runs alone, or it would slow those that it is held against.
    with ThreadPoolExecutor() as both:
        none, few = both.map(_play, (0, 100))
    many = _play(1000)
    members = many["audience"]
    lost = many["lost"] + members["lost"]
    yield Figure("1,000: members' moves", members["moves"])
    yield Figure("1,000: table's moves lost, and wrong scores", lost, at_most=0)
    yield Figure("1,000: a step to a member, 99th percentile", members["p99_ms"], "ms", under=2000)
    yield Figure("1,000: the server's peak memory", many["mb"], "MB", under=400)
    yield Figure("1,000: the table's move, 99th percentile", many["p99_ms"], "ms")
    yield from _against("The table's median move", "p50_ms", "ms", many, none, at_most=2)
    yield from _against("The server's CPU", "cpu_ms", "ms", many, few, at_most=12)
    yield from _against("Its peak memory", "mb", "MB", many, few, at_most=12)
    yield from _against("Its memory's growth", "grown_mb", "MB", many, few, at_most=12)


def _against(name, key, unit, big, small, at_most):
    for played in (big, small):
        yield Figure(f"{name}, with {played['members']:,}", played[key], unit)
    yield Figure("One against the other", big[key] / small[key], "×", at_most=at_most)


def _play(members):
    flags = f"--game ballpark --players 7 --audience {members} --pace {PACE}"
    with servers.hunch_serve() as server:
        records, stats = servers.autoplay(server, flags)
    if not records:
        raise RuntimeError(f"The game with an audience of {members} did not finish.")
    return stats | {"members": members}
