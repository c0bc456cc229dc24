"""The largest view of each game fits in one socket message."""

from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from engine import limits
from engine.games import GAMES
from engine.room.state import ImportedPack
from functions.socket import views
from functions.socket.messages import RecordPart, encode
from tests.engine.ballpark.party import Ballpark
from tests.engine.party import made_up
from tests.engine.who_knows.party import WhoKnows

WIDE = "𠮷"
LONGEST_NUMBER = "-" + "9" * 18 + ".99999"


def longest_name(number):
    return WIDE * (limits.NAME - 1) + chr(0x20000 + number)


def with_every_pack(party):
    party.move("Ann", "choose-packs", packs=[f"{number:040}" for number in range(50)])
    counts = dict.fromkeys(GAMES, limits.IMPORTED_QUESTIONS)
    pack = ImportedPack(
        id="own-" + "0" * 16,
        title=WIDE * limits.TITLE,
        seat="p1",
        secret="",
        shuffled=False,
        suits=counts,
        unplayed=counts,
    )
    party.room = replace(party.room, imported=(pack,) * limits.IMPORTED_PACKS)
    return party


def pad_names(party):
    for number, seat in enumerate(party.room.people):
        party.move("Ann", "rename", seat=seat.id, name=longest_name(number))


def fill_up(party, departed):
    """41 screens and a full list of claims, beside those who have left the scoreboard."""
    party.join(*(f"Extra {number}" for number in range(41 - len(party.room.people))))
    pad_names(party)
    for seat in party.room.people[-limits.CLAIMS :]:
        party.ask_for_seat(seat.name, on=f"tablet of {seat.id}")
    assert (len(party.room.people), len(party.room.seats)) == (41, 41 + departed)


def largest(party):
    sent = views.for_connections(party.room, party.room.connections, party.now)
    return max(map(len, sent.values()))


def questions_of(letter, text, answer):
    def question(number, game):
        key = LONGEST_NUMBER + "9" if game == "ballpark" else letter * answer
        return made_up(
            number,
            id=f"{number:040}",
            topic=letter * limits.TITLE,
            text=letter * text,
            note=letter * text,
            answer=key,
        )

    return question


def who_knows_scores(questions, departed):
    """Thirty of the longest answers, each ruled on three times, and every token played."""
    party = with_every_pack(WhoKnows(3, questions=questions)).start(asker="Bob")
    for first in range(0, departed, 3):
        visitors = [longest_name(100 + number) for number in range(departed)[first : first + 3]]
        party.join(*visitors)
        party.play_round()
        for who in visitors:
            party.move(who, "leave")
    party.join("Dan", "Eve", "Fay")
    party.play_round()
    _fullest_round(party)
    fill_up(party, departed)
    return party


def _fullest_round(party):
    card = party.phase.card
    for who in card.seats * 5:
        party.lock_in(who, WIDE * limits.TYPED_ANSWER)
    for index in range(5):
        while (phase := party.phase).kind == "betting":
            token = phase.tokens[phase.turn][0].kind
            party.bet(phase.turn, token, on=party.offered(phase.turn)["bet"][0])
        for writer in card.seats:
            for who in dict.fromkeys([writer, card.asker, "Ann"]):
                if writer in party.sees(who).you.game.may_rule[index]:
                    party.rule(who, writer, False, index)
        party.move("Ann", "settle")
        party.move("Ann", "next")


def ballpark_payout(questions, departed):
    """Seven teams of three with the longest guesses, after wave upon wave of sides that gave up."""
    party = with_every_pack(Ballpark(1, questions=questions))
    party.move("Ann", "set-playing", seat="Ann", playing=False)
    party.move("Ann", "set-timer", seconds=None)
    visitors = [longest_name(100 + number) for number in range((departed + 19) // 7 * 7)]
    for first in range(0, len(visitors), 7):
        party.join(*visitors[first : first + 7])
        party.move("Ann", "next" if first else "start")
        _guess_and_bet(party)
        for who in visitors[first : first + 7]:
            if who in visitors[:departed]:
                party.move(who, "leave")
            else:
                party.move(who, "set-playing", seat=who, playing=False)
    party.join(*(f"Captain {number}" for number in range(7)))
    party.move("Ann", "next")
    for side in party.room.lineup.live * 2:
        party.join(who := f"Mate {party.room.seats_made}")
        party.move("Ann", "team-up", seat=who, side=side.id)
    party.move("Ann", "swap")
    _guess_and_bet(party)
    fill_up(party, departed)
    return party


def ballpark_results(questions, departed):
    party = ballpark_payout(questions, departed)
    party.move("Ann", "end-game")
    assert len(party.game.sides) == len(party.room.lineup.sides)
    return party


def _guess_and_bet(party):
    captains = [party.room.seat(side.founder).connection for side in party.room.lineup.live]
    party.guess(**{who: f"{LONGEST_NUMBER}{digit}" for digit, who in enumerate(captains, 1)})
    for who in captains:
        party.chip(who, 0)
        party.chip(who, 0, chip=1)
    party.move("Ann", "close")
    party.move("Ann", "turn-over")


@pytest.mark.parametrize("fullest", [who_knows_scores, ballpark_payout, ballpark_results])
@pytest.mark.parametrize("departed", [0, limits.SEATS - 41])
@pytest.mark.parametrize(
    "questions",
    [("a", 120, 20), ("a", limits.QUESTION, limits.ANSWER), (WIDE, limits.QUESTION, limits.ANSWER)],
    ids=["usual questions", "longest questions", "longest and widest questions"],
)
def test_the_largest_view_is_under_32_kb(fullest, departed, questions):
    assert largest(fullest(questions_of(*questions), departed)) < limits.MESSAGE_BYTES


def test_only_a_card_that_would_not_fit_is_cut_short():
    party = WhoKnows(6, questions=questions_of("a", limits.QUESTION, limits.ANSWER)).start()
    _fullest_round(party)
    assert "…" not in party.message("Ann")
    fill_up(party, 0)
    assert party.phase.lines[0].question.text.endswith("a…")


@pytest.mark.parametrize("letter", ["a", WIDE])
def test_a_round_of_the_record_fits_a_message_and_keeps_all_that_players_wrote(letter):
    party = WhoKnows(6, questions=questions_of(letter, limits.QUESTION, limits.ANSWER)).start()
    _fullest_round(party)
    party.move("Ann", "end-game")
    pad_names(party)
    (content,) = party.record()["rounds"]
    part = {"part": limits.ROUNDS, "parts": limits.ROUNDS + 1, "key": "rounds", "content": content}
    assert len(encode(TypeAdapter(RecordPart).validate_python(part))) < limits.MESSAGE_BYTES
    asked = content["questions"][0]
    assert {board["typed"] for board in asked["boards"].values()} == {WIDE * limits.TYPED_ANSWER}
    assert asked["text"].endswith("…") == (letter == WIDE)
