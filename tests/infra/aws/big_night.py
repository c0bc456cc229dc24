"""A full table, a TV and a big audience play Ballpark at its automatic pace, in a hurry."""

from functools import partial
from operator import itemgetter
from random import Random

from engine import limits
from engine.limits import SECOND

# Everybody scans the code as it goes up.
JOINING = 10 * SECOND
# Half of the audience moves in the last moments of each timer.
LAST_MOMENTS = 2 * SECOND
# The table's last side locks in as the clock shows zero, so the news follows with no pause.
LOCKING_IN = SECOND


def play(gateway, members, questions):
    night = _Night(gateway)
    night.let_in(members)
    night.host.move("start")
    for _ in range(questions):
        night.question()
    return night.host, night.audience


class _Night:
    def __init__(self, gateway):
        self._gateway, self._random = gateway, Random(1)
        self._table = self.host, *_ = gateway.lobby(limits.PLAYERS)
        self.audience = []
        gateway.socket().join(self.host.code, None)
        self.host.move("choose-game", game="ballpark")
        self.host.move("split", teams=7)
        self.host.move("set-automatic", automatic=True)

    def let_in(self, members):
        end = self._gateway.now + JOINING
        self._run([(self._within(JOINING, end), self._join) for _ in range(members)])

    def question(self):
        self._timed_step(self._guess, self._guess_along)
        self._timed_step(self._bet, self._bet_along)
        # The answer comes a second after the bets close, and each is news to every member.
        for phase in ("bets-closed", "paying-out"):
            while self.host.phase["kind"] == phase:
                self._run([(self.host.room["deadline"], partial(self.host.send, "nudge"))])
        self._gateway.hush()

    def _timed_step(self, at_the_table, along):
        end, step = self.host.phase["timer"]["ends_at"], self.host.room["step"]
        spans = (LAST_MOMENTS, end - self._gateway.now)
        moves = [
            (self._within(spans[at % 2], end), partial(along, member))
            for at, member in enumerate(self.audience)
        ]
        sides = {player.you["game"]["side"]: player for player in self._table}
        *others, last = (partial(at_the_table, player) for player in sides.values())
        moves += [(self._within(LOCKING_IN, end), move) for move in others]
        self._run([*moves, (end, last)])
        assert self.host.room["step"] == step + 1

    def _join(self):
        member = self._gateway.socket()
        assert self._gateway.invoke(member.caller.connect({})) == 200
        name = f"Fan {len(self.audience)}"
        assert member.join(self.host.code, name, audience=True)["type"] == "show"
        self.audience.append(member)

    def _guess(self, player):
        assert player.move("guess", number=self._number(), lock=True)["type"] == "view"

    def _bet(self, player):
        for chip in range(2):
            assert player.move("place-chip", chip=chip, slot=0)["type"] == "view"
        assert player.move("lock-chips", locked=True)["type"] == "view"

    def _guess_along(self, member):
        assert member.move("guess-along", number=self._number())["type"] == "show"

    def _bet_along(self, member):
        slots = self._random.choices([s["slot"] for s in member.room["game"]["slots"]], k=2)
        assert member.move("bet-along", slots=slots)["type"] == "show"

    def _number(self):
        return str(self._random.randrange(2000))

    def _within(self, span, end):
        return end - self._random.randrange(1, span)

    def _run(self, timetable):
        for moment, act in sorted(timetable, key=itemgetter(0)):
            self._gateway.now = max(self._gateway.now, moment)
            act()
