"""How practice players play. Only `guess` is given the answer; bets are made from the mat alone."""

from decimal import Context, Decimal
from random import Random

from engine import limits
from engine.ballpark.mat import ALL_TOO_HIGH, MIDDLE, Mat
from engine.question import Question

_TWO_FIGURES = Context(prec=2)
_LARGEST = Decimal(10) ** (limits.DIGITS_BEFORE_POINT - 1)


def misjudgement(random: Random) -> float:
    """An error that a question's practice players share, or their middle guess would be a tell."""
    return random.gauss(0, 0.6)


def guess(question: Question, shared_error: float, random: Random) -> str:
    answer, error = Decimal(question.answer), shared_error + random.gauss(0, 0.5)
    if question.kind == "year":
        # People are surer of recent years, and never guess the future.
        present = max(int(answer), 2025)
        year = present - round((present - int(answer) + 5) * 2 ** (error / 2))
        return str(max(year, -int(_LARGEST)))
    rough = _TWO_FIGURES.multiply(answer or Decimal(1), Decimal(2**error))
    places = 0 if answer == answer.to_integral_value() else limits.DIGITS_AFTER_POINT
    return f"{max(-_LARGEST, min(rough, _LARGEST)):.{places}f}"


def bet(mat: Mat, points: int, random: Random) -> tuple[int, int]:
    """A slot, most often near the middle, and a stake that leaves enough for the other chip."""
    slots = [ALL_TOO_HIGH, *mat]
    (slot,) = random.choices(slots, [1 / (1 + abs(slot - MIDDLE)) for slot in slots])
    return slot, random.randint(0, points // 3)
