"""How practice players play. Only `answer` is given the key; bets are made blind."""

from collections.abc import Sequence
from random import Random

from engine import limits
from engine.question import Difficulty, Question
from engine.table.side import SideId
from engine.who_knows.card import Token, TokenKind

CHANCE_OF_KNOWING: dict[Difficulty, float] = {"easy": 0.75, "medium": 0.5, "hard": 0.25}


def answer(question: Question, players: int, random: Random) -> tuple[str, int]:
    """What it writes, and its count."""
    chance = CHANCE_OF_KNOWING[question.difficulty]
    knows = random.random() < chance
    wrong = random.choice(question.wrong or ("",))
    others = sum(random.random() < chance for _ in range(players - 1))
    return (question.answer if knows else wrong)[: limits.TYPED_ANSWER], others + knows


def bet(
    tokens: Sequence[Token], targets: Sequence[SideId], questions_left: int, random: Random
) -> tuple[SideId, TokenKind] | None:
    """Spreads its tokens over the round, and uses them up if it can."""
    if random.random() >= len(tokens) / questions_left:
        return None
    return random.choice(targets), random.choice(tokens).kind
