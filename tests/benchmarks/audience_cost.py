"""What an audience adds to a Ballpark game's bill and its room's item, through the handlers."""

from collections import Counter

from tests.benchmarks import cost, crowds
from tests.benchmarks.figure import Figure
from tests.benchmarks.table import KB

# Assumed for the audience's function, on top of what every invocation is allowed. A post's is its
# share of the `broadcast` benchmark's time.
POST_SECONDS = 0.0025
HAND_OFF_SECONDS = 0.02
ITEM_READ_SECONDS = 0.0005


def measure():
    none, few, many = map(crowds.ballpark_game, (0, 100, 1000))
    moves = [call for call in many if call.move]
    players = [call for call in moves if not call.by_member and call.move not in ("start", "next")]
    members = [call for call in moves if call.by_member]
    yield Figure("A player's move that does not deal: most reads", _most(players, False), at_most=1)
    yield Figure("Most writes", _most(players, True), at_most=1)
    yield Figure("A member's move: most reads", _most(members, False))
    yield Figure("Most writes", _most(members, True))
    yield Figure("Writes of the room's item by members' moves", len(_rooms(members)), at_most=0)
    grown = (max(_rooms(many)) - max(_rooms(none))) / KB
    yield Figure("The room's item with no audience, largest", max(_rooms(none)) / KB, "KB")
    yield Figure("More with 1,000", grown, "KB", at_most=1)

    each = _for_each(1000, many, none)
    yield Figure("Minutes", (none[-1].at - none[0].at) / 60_000)
    for name in cost.PRICES:
        yield Figure(f"{name}: {each[name]:.3g}", cost.cents({name: each[name]}), "cents")
    yield Figure("Each of 1,000 members", cost.cents(each), "cents", at_most=0.015)
    yield Figure("Each of 100", cost.cents(_for_each(100, few, none)), "cents", at_most=0.015)
    yield Figure("The table alone", cost.cents(used_in(none)), "cents")
    # How far the members' behaviour, which is assumed, could move the figure.
    price = cost.cents(used_in(members)) / len(members)
    yield Figure(f"Each of a member's {len(members) / 1000:.1f} moves", price, "cents")


def used_in(invocations):
    used = Counter()
    for call in invocations:
        used.update(cost.used_by(call))
        used["Lambda GB-seconds"] += HAND_OFF_SECONDS * call.hand_offs
        if call.route == "job":
            used["Lambda GB-seconds"] += POST_SECONDS * len(call.posts)
            used["Lambda GB-seconds"] += ITEM_READ_SECONDS * len(call.table_calls)
    opened, closed = (
        sum(call.at for call in invocations if call.route == route)
        for route in ("$connect", "$disconnect")
    )
    used["Connection minutes"] = (closed - opened) / 60_000
    return used


def _for_each(members, game, without):
    added = used_in(game) - used_in(without)
    return Counter({name: amount / members for name, amount in added.items()})


def _most(moves, writes):
    return max(sum(call.writes == writes for call in move.table_calls) for move in moves)


def _rooms(invocations):
    """The size of the room's item at each write."""
    calls = (call for invocation in invocations for call in invocation.table_calls)
    return [call.size for call in calls if call.writes and call.key.startswith("room#")]
