"""Works out every point of a game again from its record. It shares no code with the engine."""

from collections import Counter
from fractions import Fraction

ODDS = (6, 5, 4, 3, 2, 3, 4, 5)
SLOTS = ("4", "35", "345", "2356", "23456", "123567", "1234567")


def check(record):
    assert record["format"] == 1
    totals = {"who-knows": _who_knows, "ballpark": _ballpark}[record["game"]](record)
    assert record["scores"] == totals
    leaders = {name for name, total in totals.items() if total == max(totals.values())}
    youngest_won = record["game"] == "ballpark" and len(record["winners"]) == 1
    assert set(record["winners"]) <= leaders if youngest_won else set(record["winners"]) == leaders


def check_audience(room, views):
    """The TV's last view and every member's agree with the members' own scores."""
    members = sorted((view["you"] for view in views), key=lambda m: (-m["score"], m["member"]))
    scores = [member["score"] for member in members]
    assert [member["rank"] for member in members] == [1 + scores.index(score) for score in scores]
    top_five = [_standing(member) for member in members[:5] if member["score"]]
    for shown in (room, *(view["room"] for view in views)):
        assert shown["audience"]["size"] == len(members)
        assert list(map(_standing, shown["audience"]["leaders"])) == top_five


def _standing(member):
    return member["name"], member["score"], member["rank"]


def _who_knows(record):
    """For a game in which the same people sit throughout."""
    totals = dict.fromkeys(record["scores"], 0)
    for number, card in enumerate(record["rounds"]):
        seats = card["seats"]
        assert max(totals.values()) < record["target"]
        assert card["asker"] == seats[number % len(seats)]
        last = [name for name in seats if totals[name] == min(totals.values())]
        assert card["silver"] == (last[0] if len(last) == 1 else None)
        _check_bets(card)
        points = sum(map(_points, card["questions"]), Counter())
        assert card["points"] == {name: points[name] for name in seats}
        totals = {name: total + points[name] for name, total in totals.items()}
    assert max(totals.values()) >= record["target"]
    return totals


def _check_bets(card):
    seats, played = card["seats"], Counter()
    assert len(card["questions"]) == 5
    for index, question in enumerate(card["questions"]):
        totem = (seats.index(card["asker"]) + 1 + index) % len(seats)
        assert question["totem"] == seats[totem]
        bettors = [bet["by"] for bet in question["bets"]]
        assert bettors == [name for name in seats[totem:] + seats[:totem] if name in bettors]
        assert len({bet["on"] for bet in question["bets"]}) == len(bettors)
        assert all(bet["on"] != bet["by"] for bet in question["bets"])
        played.update((bet["by"], bet["kind"]) for bet in question["bets"])
    assert all(times <= 1 + (name == card["silver"]) for (name, _), times in played.items())


def _points(question):
    boards = {name: board for name, board in question["boards"].items() if board}
    right = [name for name, board in boards.items() if board["correct"]]
    exact = [name for name, board in boards.items() if board["count"] == len(right)]
    tokens = [
        bet["by"] if (bet["on"] in right) == (bet["kind"] == "knows") else bet["on"]
        for bet in question["bets"]
    ]
    return Counter(right + exact + tokens)


def _ballpark(record):
    banks = dict.fromkeys(record["scores"], 0)
    assert len({question["text"] for question in record["questions"]}) == 7
    for question in record["questions"]:
        slots, winning = _mat(question)
        assert (question["slots"], question["winning_slot"]) == (slots, winning)
        for side, bank in banks.items():
            bets = [bet for bet in question["bets"] if bet["by"] == side]
            assert len(bets) <= 2
            assert sum(bet["stake"] for bet in bets) <= bank
            banks[side] += 3 * (slots.get(side) == winning)
            for bet in bets:
                assert bet["stake"] >= 0
                assert bet["slot"] in (0, *slots.values())
                won = bet["slot"] == winning
                banks[side] += (1 + bet["stake"]) * ODDS[winning] if won else -bet["stake"]
        assert question["banks"] == banks
    return banks


def _mat(question):
    guesses = {side: Fraction(guess) for side, guess in question["guesses"].items()}
    different = sorted(set(guesses.values()))
    slot_of = dict(zip(different, map(int, SLOTS[len(different) - 1]), strict=True))
    not_above = [slot_of[guess] for guess in different if guess <= Fraction(question["answer"])]
    return {side: slot_of[guess] for side, guess in guesses.items()}, max(not_above, default=0)
