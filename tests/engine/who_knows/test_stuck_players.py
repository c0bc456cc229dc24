import pytest

from tests.engine.party import RIGHT
from tests.engine.who_knows.party import WhoKnows

host_or_asker = pytest.mark.parametrize("leader", ["Ann", "Bob"])


@pytest.fixture
def party():
    """Ann is the host and Bob the Asker."""
    return WhoKnows(4).start(asker="Bob")


def test_anyone_can_hurry_up_someone_the_table_is_waiting_for(party):
    party.join("Eve")
    party.lock_in("Cat")
    party.refuses("bad-target", "Eve", "hurry-up", seat="Cat")
    party.move("Eve", "hurry-up", seat="Dan")
    assert party.seat("Dan").hurry.by == "Eve"


def test_hurry_up_reaches_each_target_once_every_ten_seconds(party):
    party.move("Cat", "hurry-up", seat="Dan")
    party.wait(9.999)
    party.refuses("hurried-just-now", "Ann", "hurry-up", seat="Dan", limit=10)
    party.move("Cat", "hurry-up", seat="Bob")
    party.wait(0.001)
    assert party.seat("Dan").hurry is None
    party.move("Ann", "hurry-up", seat="Dan")


def test_a_hurry_up_never_names_someone_the_room_has_forgotten(party):
    party.join("Eve")
    party.move("Eve", "hurry-up", seat="Dan")
    party.move("Eve", "leave")
    assert party.seat("Dan").hurry is None


@host_or_asker
def test_the_asker_and_the_host_can_each_go_on_without_a_player(party, leader):
    party.refuses("not-now", "Cat", "go-on-without", seat="Dan")
    party.move(leader, "go-on-without", seat="Dan")
    assert party.seat("Dan").away


def test_nobody_waits_for_someone_away_until_they_are_back(party):
    party.move("Bob", "go-on-without", seat="Dan")
    assert "Dan" not in party.play_to("answering", 2).shown.awaited
    party.move("Dan", "back")
    assert "Dan" in party.shown.awaited


@host_or_asker
def test_the_asker_and_the_host_can_each_skip_a_turn_and_only_that_turn(party, leader):
    party.play_to("betting", 1).refuses("asker-only", "Dan", "skip-turn", seat="Cat")
    party.refuses("bad-target", leader, "skip-turn", seat="Dan")
    party.move(leader, "skip-turn", seat="Cat")
    assert party.phase.turn == "Dan"
    party.play_to("betting", 2)
    for who in ("Dan", "Bob", "Ann"):
        party.move(who, "skip")
    assert party.phase.turn == "Cat"


def test_what_someone_away_last_locked_in_stands(party):
    party.lock_in("Dan", RIGHT, 1)
    party.move("Dan", "unlock")
    party.move("Bob", "go-on-without", seat="Dan")
    assert party.play_to("scores").phase.points["Dan"].total == 2


def test_a_missing_answer_is_wrong_and_a_missing_count_scores_nothing(party):
    party.move("Bob", "go-on-without", seat="Dan")
    assert party.play_to("scores").phase.lines[0].number_right == 0
    assert party.phase.points["Dan"].total == 0


def test_nobody_can_be_bet_on_for_a_question_they_did_not_answer(party):
    party.play_to("answering", 1).move("Bob", "go-on-without", seat="Dan")
    party.play_to("betting").bet("Ann", "knows", on="Dan")
    party.play_to("betting", 1).refuses("did-not-answer", "Cat", "bet", token="knows", on="Dan")


def test_someone_still_away_at_the_deal_sits_that_round_out_and_keeps_their_total(party):
    party.play_to("answering", 2, right=["Dan"]).move("Bob", "go-on-without", seat="Dan")
    party.play_round().lock_in("Ann")
    party.move("Dan", "back")
    assert party.phase.card.seats == ["Bob", "Ann", "Cat"]
    party.refuses("not-now", "Dan", "lock-in", typed=RIGHT, count=1)
    assert "Dan" in party.play_round().phase.card.seats
    assert party.game.totals["Dan"] == 2


def test_the_host_leads_for_an_asker_who_is_away(party):
    party.move("Ann", "go-on-without", seat="Bob")
    assert party.play_to("settled").shown.awaited == [party.phase.card.leader] == ["Ann"]


@pytest.mark.parametrize("step", ["answering", "betting", "reveal", "settled", "scores"])
def test_the_host_can_do_whatever_the_asker_can(party, step):
    party.play_to(step, 1 if step == "betting" else None)
    assert party.offered("Bob").keys() - party.offered("Ann").keys() == {"host-gone"}


@host_or_asker
def test_swapping_a_question_clears_its_answers_and_is_announced_by_name(party, leader):
    party.play_to("answering", 1).lock_in("Cat", RIGHT)
    party.move(leader, "swap")
    phase = party.phase
    assert (phase.index, phase.question.text) == (1, "Question 6?")
    assert (phase.locked, phase.swapped_by) == ([], leader)
    assert [bool(written) for written in party.sees("Cat").you.game.board[:2]] == [True, False]


def test_an_answer_to_a_swapped_question_does_not_land_on_its_replacement(party):
    in_flight = party.tap("Cat", "lock-in", typed=RIGHT, count=1)
    party.move("Bob", "swap")
    with party.refused("too-late"):
        party.change(in_flight)


def test_only_they_can_swap_and_only_while_the_question_is_being_answered(party):
    party.refuses("not-now", "Cat", "swap")
    party.play_to("betting").refuses("not-now", "Bob", "swap")


def test_a_swap_keeps_its_name_when_a_host_who_was_not_playing_leaves(party):
    party.join("Eve")
    party.move("Ann", "hand-over", seat="Eve")
    party.move("Eve", "swap")
    party.move("Eve", "leave")
    assert party.phase.swapped_by == "Eve"


def test_a_latecomer_watches_then_takes_a_free_seat_with_no_points(party):
    party.join("Eve")
    assert "lock-in" not in party.offered("Eve")
    party.play_round(right=["Ann"])
    assert (party.phase.card.seats[-1], party.game.totals["Eve"]) == ("Eve", 0)


def test_a_player_who_leaves_is_gone_on_without_and_their_seat_freed_when_the_round_ends():
    party = WhoKnows(7).start()
    party.move("Cat", "leave")
    assert "Cat" in party.phase.card.seats
    assert "Cat" not in party.shown.awaited
    assert party.play_round().phase.card.seats == ["Ann", "Bob", "Dan", "Eve", "Fay", "Gus"]


def waiting(people):
    """All but Ann and Bob are away."""
    party = WhoKnows(people).start()
    for who in party.phase.card.seats[2:]:
        party.move("Ann", "go-on-without", seat=who)
    assert party.play_round(right=["Bob"]).phase.kind == "waiting"
    return party


@pytest.mark.parametrize("people", [3, 6])
class TestWithFewerThanThreeToDealToTheGameWaits:
    def test_until_someone_returns(self, people):
        party = waiting(people)
        party.move("Cat", "back")
        assert party.phase.card.seats == ["Ann", "Bob", "Cat"]

    def test_until_someone_joins(self, people):
        party = waiting(people)
        party.join("Gus")
        assert party.phase.card.seats == ["Ann", "Bob", "Gus"]

    def test_until_the_host_adds_a_practice_player(self, people):
        party = waiting(people)
        party.move("Ann", "add-practice", players=people + 1)
        assert party.phase.card.seats == ["Ann", "Bob", "Gizmo"]

    def test_until_the_host_ends_it(self, people):
        party = waiting(people)
        party.move("Ann", "end-game")
        assert party.phase.winners == ["Bob"]


def test_an_away_host_who_asks_for_a_practice_player_is_back_which_may_be_enough():
    party = WhoKnows(6).start("Bob")
    for who in ("Ann", "Dan", "Eve", "Fay"):
        party.move("Bob", "go-on-without", seat=who)
    for _ in range(5):
        party.play_to("reveal").move("Bob", "settle")
        party.move("Bob", "next")
    party.move("Bob", "next")
    assert party.phase.kind == "waiting"
    party.move("Ann", "add-practice", players=6)
    assert sorted(party.phase.card.seats) == ["Ann", "Bob", "Cat"]


def test_someone_away_keeps_their_place_from_a_watcher_while_the_game_can_go_on():
    party = WhoKnows(7).start()
    for who in ("Dan", "Eve", "Fay"):
        party.move("Ann", "go-on-without", seat=who)
    assert party.play_round().game.ring == ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]
