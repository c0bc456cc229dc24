"""Every rule that reads differently when a side is a team."""

import pytest

from tests.engine.party import NAMES, RIGHT, WRONG
from tests.engine.who_knows.party import WhoKnows


def in_teams(people=6):
    """Ann hosts, and plays alone, as do any after Fay."""
    party = WhoKnows(6).team("Owls", "Bob", "Cat", "Dan").team("Foxes", "Eve", "Fay")
    party.join(*NAMES[6:people])
    return party


@pytest.fixture
def party():
    """The Owls ask first, with Ann on their left."""
    return in_teams().start(asker="Bob")


def own(party, who):
    return party.sees(who).you.game


def test_a_side_has_one_board_which_any_member_fills_and_teammates_see_who_did(party):
    party.lock_in("Cat", RIGHT, 2)
    assert party.phase.locked == ["Owls"]
    assert party.shown.awaited == ["Ann", "Eve", "Fay"]
    assert own(party, "Dan").board[0] == {"typed": RIGHT, "count": 2, "by": "Cat"}
    assert own(party, "Eve").board[0] is None


def test_counts_are_counts_of_sides(party):
    party.refuses("bad-count", "Bob", "lock-in", typed=RIGHT, count=4, limit=3)
    party.lock_in("Bob", RIGHT, 1)
    party.play_to("scores")
    assert (party.phase.lines[0].number_right, party.phase.exact[0]) == (1, ["Owls"])
    assert party.game.totals == {"Owls": 2, "Ann": 0, "Foxes": 0}


def test_only_teammates_see_a_draft_or_are_told_of_it(party):
    party.move("Cat", "draft", typed="Lis", count=None)
    assert party.outcome.to_tell == {"Bob", "Cat", "Dan"}
    assert own(party, "Bob").drafts == {"Cat": {"typed": "Lis", "count": None}}
    assert own(party, "Cat").drafts == own(party, "Eve").drafts == own(party, "Ann").drafts == {}
    assert party.who_may("draft") == ["Bob", "Cat", "Dan", "Eve", "Fay"]


def test_a_draft_is_held_to_an_answers_limits(party):
    party.refuses("answer-too-long", "Cat", "draft", typed="x" * 101, count=None, limit=100)
    party.refuses("bad-count", "Cat", "draft", typed="x", count=4, limit=3)


def test_emptying_the_field_withdraws_a_draft(party):
    party.move("Cat", "draft", typed="Lis", count=1)
    party.move("Cat", "draft", typed=" ", count=1)
    assert own(party, "Bob").drafts == {}


@pytest.mark.parametrize(
    "ending",
    [
        lambda party: party.lock_in("Cat"),
        lambda party: party.move("Ann", "swap"),
        lambda party: party.play_to("answering", 1),
        lambda party: party.move("Ann", "remove", seat="Cat", ban=True),
    ],
    ids=["locked in", "swapped", "next question", "banned"],
)
def test_a_draft_goes_with_its_question_or_its_writer(party, ending):
    party.move("Cat", "draft", typed="Lis", count=1)
    ending(party)
    assert own(party, "Bob").drafts == {}


def test_typing_never_replaces_or_unlocks_what_a_teammate_has_locked_in(party):
    party.lock_in("Bob", RIGHT, 1)
    party.move("Cat", "draft", typed=WRONG, count=2)
    party.refuses("not-now", "Cat", "unlock", why="teammate-locked")
    assert (party.phase.locked, own(party, "Cat").board[0].typed) == (["Owls"], RIGHT)
    party.move("Bob", "unlock")
    assert party.phase.locked == []


def test_replacing_a_teammates_answer_is_done_by_locking_in(party):
    party.lock_in("Bob", RIGHT, 1)
    party.lock_in("Cat", WRONG, 0)
    assert own(party, "Bob").board[0] == {"typed": WRONG, "count": 0, "by": "Cat"}


def test_a_side_has_one_turn_and_one_pair_of_tokens(party):
    party.play_to("betting").move("Ann", "skip")
    assert party.phase.order == ["Ann", "Foxes", "Owls"]
    assert party.who_may("bet") == ["Eve", "Fay"]
    party.refuses("bet-on-self", "Fay", "bet", on="Foxes", token="knows")
    party.refuses("did-not-answer", "Fay", "bet", on=party.room.seats[0].id, token="knows")
    too_slow = party.tap("Eve", "bet", on="Ann", token="doesnt-know")
    party.bet("Fay", "knows", on="Owls")
    with party.refused("too-late"):
        party.change(too_slow)
    assert [(b.by, b.on, b.placed_by) for b in party.phase.bets] == [("Foxes", "Owls", "Fay")]
    party.play_to("betting", 1).refuses("no-such-token", "Eve", "bet", on="Ann", token="knows")


def test_any_member_skips_ahead_for_the_side_and_any_can_take_it_back(party):
    party.play_to("betting").move("Eve", "skip-ahead", question="q1", skip=True)
    assert (own(party, "Fay").skipper, own(party, "Bob").skipper) == ("Eve", None)
    party.move("Fay", "skip-ahead", question="q1", skip=False)
    assert not own(party, "Eve").skipping
    party.move("Fay", "skip-ahead", question="q1", skip=True)
    party.move("Ann", "skip")
    assert party.phase.turn == "Owls"


def voices(party):
    cards = [party.play_to("answering", index).phase.card for index in range(5)]
    return [(card.voice, card.leader) for card in cards]


def test_the_askers_job_passes_left_by_side_and_within_a_team_by_question(party):
    askers, spoken = [], []
    for _ in range(4):
        askers.append(party.phase.card.asker)
        spoken.append("".join(voice[0] for voice, _ in voices(party)))
        party.play_round()
    assert askers == ["Owls", "Ann", "Foxes", "Owls"]
    assert spoken == ["BCDBC", "AAAAA", "EFEFE", "DBCDB"]


def test_someone_with_no_phone_has_their_turn_at_asking_on_the_phone_they_share():
    party = WhoKnows(3).share("Bob", "Gran").start(asker="Bob")
    assert voices(party)[:3] == [("Bob", "Bob"), ("Gran", "Bob"), ("Bob", "Bob")]


def test_the_job_skips_a_teammate_who_is_offline_and_falls_to_the_host_if_all_are(party):
    party.drop("Bob")
    party.wait(10)
    assert party.phase.card.leader == "Cat"
    party.drop("Cat", "Dan")
    party.wait(10)
    assert (party.phase.card.leader, party.phase.card.voice) == ("Ann", None)


def test_anyone_on_the_askers_side_can_do_the_askers_job(party):
    assert party.who_may("swap") == ["Ann", "Bob", "Cat", "Dan"]
    assert party.play_to("reveal").who_may("settle") == ["Ann", "Bob", "Cat", "Dan"]


def test_one_members_word_confirms_for_the_side_and_a_teammate_can_change_it(party):
    party.play_to("reveal").rule("Eve", "Foxes", False)
    assert party.phase.unconfirmed == ["Owls", "Ann"]
    party.rule("Fay", "Foxes", True)
    assert party.phase.line.answers.Foxes.verdicts == [{"by": "Fay", "rank": 0, "correct": True}]
    party.refuses("asker-only", "Fay", "verdict", index=0, writer="Owls", correct=True)


def test_the_host_outranks_the_askers_side_which_outranks_the_writers(party):
    party.play_to("reveal").rule("Dan", "Foxes", True)
    party.refuses("outranked", "Eve", "verdict", index=0, writer="Foxes", correct=False)
    party.rule("Ann", "Foxes", False)
    party.refuses("outranked", "Cat", "verdict", index=0, writer="Foxes", correct=True)


def test_the_hosts_rank_is_not_shared_by_their_team():
    party = WhoKnows(4).team("Owls", "Ann", "Dan").start(asker="Bob").play_to("reveal")
    party.refuses("asker-only", "Dan", "verdict", index=0, writer="Cat", correct=True)
    party.refuses("asker-only", "Dan", "settle")


def test_the_side_that_is_strictly_last_gets_one_pair_of_silver_tokens(party):
    party.play_round(right=["Ann", "Bob"]).play_to("betting")
    assert party.phase.card.silver == "Foxes"
    assert party.tokens("Foxes") == ["knows", "doesnt-know", "silver knows", "silver doesnt-know"]


def test_every_member_of_the_winning_side_has_won_and_the_record_lists_them():
    party = in_teams().share("Eve", "Gran").start(target=10)
    party.play_round(right=["Eve"]).play_round(right=["Eve"])
    assert party.phase.winners == ["Foxes"]
    assert [seat.name for seat in party.shown.seats if seat.wins] == ["Eve", "Fay"]
    record = party.record()
    assert record["sides"]["Foxes"] == ["Eve", "Gran", "Fay"]
    assert record["rounds"][0]["points"] == {"Ann": 0, "Owls": 0, "Foxes": 5}


def test_any_member_of_a_slow_side_can_be_hurried(party):
    party.lock_in("Bob")
    assert party.offered("Ann")["hurry-up"] == ["Eve", "Fay"]


def test_a_side_holds_the_table_up_only_when_all_its_phones_have_gone(party):
    party.drop("Eve")
    party.wait(10)
    assert party.shown.holding_up == []
    party.drop("Fay")
    party.wait(10)
    assert party.shown.holding_up == ["Eve", "Fay"]


def test_going_on_without_a_dead_phone_still_waits_for_its_teammate(party):
    party.drop("Eve")
    party.wait(10)
    party.move("Ann", "go-on-without", seat="Eve")
    assert party.shown.awaited[-2:] == ["Ann", "Fay"]


def test_going_on_without_a_side_lasts_until_any_member_is_back(party):
    party.move("Cat", "go-on-without", seat="Eve")
    assert not {"Eve", "Fay"} & set(party.shown.awaited)
    assert party.play_to("betting").phase.answered == ["Owls", "Ann"]
    party.move("Fay", "back")
    party.move("Ann", "skip")
    assert party.shown.awaited == ["Fay"]


def test_a_host_who_has_stopped_playing_can_go_on_without_their_old_teammate():
    party = WhoKnows(4).team("Owls", "Ann", "Dan").start()
    assert "Dan" not in party.offered("Ann")["go-on-without"]
    party.move("Ann", "set-playing", seat="Ann", playing=False)
    party.move("Ann", "go-on-without", seat="Dan")


def test_a_side_that_missed_the_deal_is_dealt_in_if_one_is_back_before_anyone_locks_in():
    party = in_teams(7).start()
    party.move("Ann", "go-on-without", seat="Eve")
    assert party.play_round(right=["Ann", "Bob", "Gus"]).phase.card.sitting_out == ["Foxes"]
    party.move("Fay", "back")
    assert party.phase.card.seats == ["Ann", "Owls", "Foxes", "Gus"]
    assert party.phase.card.silver == "Foxes"


def test_a_practice_player_acts_for_its_team_only_when_no_person_can():
    party = WhoKnows(3)
    party.move("Ann", "add-practice", players=4)
    party.move("Ann", "team-up", seat="Gizmo", side="Bob")
    assert party.start().phase.locked == []
    party.move("Ann", "go-on-without", seat="Bob")
    assert party.phase.locked == ["Wild Guesses"]


def test_a_team_keeps_its_place_and_total_when_a_member_leaves(party):
    party.play_round(right=["Bob"]).lock_in("Bob", RIGHT)
    party.move("Bob", "leave")
    party.play_round()
    assert (party.sides["Owls"], party.game.totals.Owls) == (["Cat", "Dan"], 6)
    assert party.game.ring == ["Owls", "Ann", "Foxes"]


@pytest.mark.parametrize("leavers", [["Fay"], ["Eve", "Fay"]])
def test_members_who_leave_and_return_have_their_side_and_total_again(leavers):
    party = in_teams(7).start().play_round(right=["Eve"])
    for who in leavers:
        party.move(who, "leave")
    party.play_round().join(*leavers)
    party.play_round()
    assert (party.sides["Foxes"], party.game.totals.Foxes) == (["Eve", "Fay"], 5)
    assert "Foxes" in party.phase.card.seats


def test_someone_who_returns_while_the_game_waits_goes_back_to_their_team(party):
    party.play_round(right=["Bob"])
    for who in ("Dan", "Eve", "Fay"):
        party.move(who, "leave")
    party.play_round().join("Dan")
    assert (party.phase.kind, party.sides["Owls"]) == ("waiting", ["Bob", "Cat", "Dan"])


def test_a_latecomer_starts_a_side_with_no_points_at_the_next_round(party):
    party.join("Gus")
    assert "lock-in" not in party.offered("Gus")
    party.play_round(right=["Bob"])
    assert (party.phase.card.seats[-1], party.game.totals.Gus) == ("Gus", 0)


@pytest.mark.parametrize("consent", ["Fay", "Ann"])
def test_a_latecomer_joins_a_team_at_the_next_round_if_it_or_the_host_agrees(party, consent):
    party.join("Gus")
    party.move("Gus", "team-up", seat="Gus", side="Foxes")
    party.refuses("not-now", "Bob", "team-up", seat="Gus", side="Foxes")
    party.move(consent, "team-up", seat="Gus", side="Foxes")
    party.lock_in("Eve", RIGHT)
    assert RIGHT not in party.message("Gus")
    assert party.play_round().sides["Foxes"] == ["Eve", "Fay", "Gus"]


def test_with_six_sides_a_latecomer_is_put_on_no_team_unasked():
    party = in_teams(9).start()
    party.join("Late")
    party.move("Late", "team-up", seat="Late", side="Foxes")
    party.refuses("team-full", "Late", "team-up", seat="Late", side="Owls", limit=3)
    party.play_round()
    assert not any("Late" in members for members in party.sides.values())


def test_a_game_that_began_without_teams_makes_none():
    party = WhoKnows(3).start()
    party.join("Dan")
    assert party.who_may("team-up") == party.who_may("share-phone") == []


def test_a_team_plays_on_and_wins_without_its_banned_member():
    party = in_teams().start(target=10).play_round(right=["Bob"])
    party.move("Ann", "remove", seat="Bob", ban=True)
    party.play_round(right=["Cat"])
    assert (party.phase.winners, party.record()["sides"]["Owls"]) == (["Owls"], ["Cat", "Dan"])


def test_a_team_that_is_all_banned_is_off_the_scoreboard_and_cannot_win():
    party = in_teams(7).start(target=10).play_round(right=["Eve"])
    party.play_to("scores", right=["Eve", "Gus"])
    for who in ("Eve", "Fay"):
        party.move("Ann", "remove", seat=who, ban=True)
    assert "Foxes" not in party.game.totals
    party.move("Ann", "next")
    assert party.game.ring == ["Ann", "Owls", "Gus"]
    party.move("Ann", "end-game")
    assert party.phase.winners == ["Gus"]


@pytest.mark.parametrize(
    "remedy",
    [
        lambda party: party.move("Fay", "back"),
        lambda party: party.join("Gus"),
        lambda party: party.move("Ann", "add-practice", players=7),
    ],
    ids=["a return", "a latecomer", "a practice player"],
)
def test_with_fewer_than_three_sides_the_game_waits_however_many_people_there_are(party, remedy):
    party.move("Ann", "go-on-without", seat="Eve")
    assert (party.play_round().phase.kind, party.shown.short_of) == ("waiting", 1)
    remedy(party)
    assert len(party.phase.card.seats) == 3


def test_a_full_table_that_is_mostly_away_makes_way_for_one_more_side():
    party = in_teams(9).start()
    for who in ("Eve", "Gus", "Guest 8", "Guest 9"):
        party.move("Ann", "go-on-without", seat=who)
    party.play_round().join("Late")
    assert party.phase.card.seats == ["Ann", "Owls", "Late"]
    party.move("Ann", "end-game")
    party.move("Ann", "start")
    assert len(party.phase.card.seats) == 6


def test_so_does_a_full_lobby_whose_phones_have_mostly_gone():
    party = in_teams(9).start()
    party.drop("Eve", "Fay", "Gus", "Guest 8", "Guest 9")
    for who in ("Eve", "Gus", "Guest 8", "Guest 9"):
        party.move("Ann", "go-on-without", seat=who)
    party.move("Ann", "end-game")
    party.move("Ann", "to-lobby")
    party.move("Ann", "add-practice", players=10)
    assert party.start().phase.card.seats == ["Ann", "Owls", "Gizmo"]
