"""A table and its audience behind the fake gateway, with questions whose answers are known."""

from functions.storage.members import Members
from functions.storage.saved_room import ROOM
from tests.functions.gateway import play_until


def stored(gateway, code):
    return ROOM.read(gateway.store.real.get(f"room#{code}").data).room


def stored_members(gateway, code):
    return Members(gateway.store.real, stored(gateway, code))


class Show:
    """Unless told otherwise the table is wrong, guesses 1 and bets nothing."""

    def __init__(self, gateway, game="who-knows", members=2):
        self.gateway, self.table = gateway, gateway.lobby()
        self.host = self.table[0]
        self.host.move("choose-game", game=game)
        self.fans = gateway.members(self.host, members)

    def start(self):
        assert self.host.move("start")["room"]["stage"] == "playing"
        return self

    @property
    def answer(self):
        phase = stored(self.gateway, self.host.code).game.phase
        return (phase.line if hasattr(phase, "line") else phase.round).question.answer

    @property
    def audience(self):
        return self.host.room["audience"]

    @property
    def leaders(self):
        return [(leader["name"], leader["score"]) for leader in self.audience["leaders"]]

    @property
    def scores(self):
        return [fan.you["score"] for fan in self.fans]

    def play_to(self, kind):
        play_until(self.table, lambda: self.host.phase["kind"] == kind)
        return self

    def score_with(self, *fans):
        """They get this question right, and the table plays on until it shows the answer."""
        if self.host.phase["kind"] == "answering":
            for fan in fans:
                fan.move("answer-along", typed=self.answer, count=None)
            return self.play_to("reveal")
        for fan in fans:
            fan.move("guess-along", number=self.answer)
        return self.play_to("paying-out")
