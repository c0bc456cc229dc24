from tests.engine.party import Party


class Ballpark(Party):
    """Ann is the host, and every answer is 100. Unless told otherwise everyone guesses too high
    and places no chip."""

    game_name = "ballpark"

    def start(self, reader="Ann"):
        self.move("Ann", "set-reader", seat=reader)
        self.move("Ann", "start")
        return self

    def guess(self, lock=True, **numbers):
        for who, number in numbers.items():
            self.move(who, "guess", number=str(number), lock=lock)
        return self

    def chip(self, who, slot, stake=0, chip=0):
        self.move(who, "place-chip", chip=chip, slot=slot, stake=stake)

    def play_to(self, kind, number=None):
        while (game := self.game).phase.kind != kind or number not in (None, game.number):
            self._step_on(game)
        return self

    def _step_on(self, game):
        if game.phase.kind in ("bets-closed", "paying-out"):
            self.move(game.reader, "turn-over" if game.phase.kind == "bets-closed" else "next")
            return
        slow = {member for s in game.sides if s.id not in game.phase.locked for member in s.members}
        who = next(who for who in self.shown.awaited if who in slow)
        if game.phase.kind == "guessing":
            self.guess(**{who: 999})
        else:
            self.move(who, "lock-chips", locked=True)

    def earn_six(self, who):
        """Plays a question in which they put one chip on All Guesses Too High."""
        self.play_to("betting").chip(who, 0)
        return self.play_to("guessing")

    @property
    def points(self):
        return {side.name: side.points for side in self.game.sides}

    @property
    def mat(self):
        return {slot.slot: slot.guess for slot in self.phase.slots if slot.guess}

    @property
    def chips(self):
        return [(chip.side, chip.slot, chip.stake) for chip in self.phase.chips]
