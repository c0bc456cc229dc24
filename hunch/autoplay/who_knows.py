from collections.abc import Iterator

from engine.who_knows.state import MOST
from hunch.autoplay.phone import Json
from hunch.autoplay.script import Script


class WhoKnowsScript(Script):
    @staticmethod
    def set_up(players: int, teams: int | None, target: int | None) -> list[Json]:
        if players > MOST or teams:
            raise ValueError(f"Who Knows? seats at most {MOST} players, and has no teams.")
        return [{"kind": "set-target", "target": target}] if target else []

    def choose(self, room: Json, you: Json) -> Json | None:
        phase, me = room["game"]["phase"], you["seat"]
        if me not in room["awaited"]:
            return None
        match phase["kind"]:
            case "answering":
                count = self.random.randint(0, len(phase["card"]["seats"]))
                return {"kind": "lock-in", "typed": self._answer(phase["question"]), "count": count}
            case "betting" if self.random.random() < 0.5:
                token = self.random.choice(phase["tokens"][me])["kind"]
                on = self.random.choice(you["moves"]["bet"])
                return {"kind": "bet", "on": on, "token": token}
            case "betting":
                return {"kind": "skip"}
            case "reveal" if me in phase["unconfirmed"]:
                verdict = {"writer": me, "correct": phase["line"]["answers"][me]["suggested"]}
                return {"kind": "verdict", "index": phase["index"], **verdict}
            case "reveal":
                return {"kind": "settle"}
        return {"kind": "next"}

    def acknowledged(self, room: Json, you: Json, move: Json) -> None:
        phase, names = room["game"]["phase"], {seat["id"]: seat["name"] for seat in room["seats"]}
        if move["kind"] in ("lock-in", "bet"):
            where = (move["kind"], phase["card"]["round"], phase["index"], names[you["seat"]])
            is_bet = move["kind"] == "bet"
            what = (names[move["on"]], move["token"]) if is_bet else (move["typed"], move["count"])
            self._last[where] = what

    def lost(self, record: Json) -> int:
        return len(self._last.items() - set(_moves_in(record)))

    def _answer(self, prompt: Json) -> str:
        question = self.key.get(prompt["id"])
        if not question:
            return "No idea"
        knows = self.random.random() < 0.55
        choices = (question.answer, *question.accept) if knows else (*question.wrong, "")
        return self.random.choice(choices)


def _moves_in(record: Json) -> Iterator[tuple[object, object]]:
    for number, played in enumerate(record["rounds"], 1):
        for index, question in enumerate(played["questions"]):
            for name, board in question["boards"].items():
                if board:
                    yield ("lock-in", number, index, name), (board["typed"], board["count"])
            for bet in question["bets"]:
                yield ("bet", number, index, bet["by"]), (bet["on"], bet["kind"])
