import pytest

from tests.engine.ballpark.party import Ballpark


def sizes(party):
    return sorted(map(len, party.sides.values()))


def test_a_game_needs_three_sides():
    party = Ballpark(3).team("Owls", "Ann", "Bob")
    party.refuses("too-few-players", "Ann", "start")
    party.join("Dan")
    assert party.start().sides == {"Owls": ["Ann", "Bob"], "Cat": ["Cat"], "Dan": ["Dan"]}


def test_there_are_at_most_seven_sides_each_with_its_own_colour():
    party = Ballpark(8)
    assert len({side.colour for side in party.game.sides}) == len(party.game.sides) == 7
    party.refuses("too-many-sides", "Guest 8", "team-up", seat="Guest 8", side=None, limit=7)
    party.start().refuses("not-now", "Guest 8", "guess", number="1", lock=True)


def test_a_team_has_up_to_three_players():
    party = Ballpark(4).team("Owls", "Ann", "Bob", "Cat")
    party.refuses("team-full", "Dan", "team-up", seat="Dan", side="Owls", limit=3)
    party.move("Cat", "team-up", seat="Cat", side=None)
    party.move("Dan", "team-up", seat="Dan", side="Owls")
    assert party.sides == {"Owls": ["Ann", "Bob", "Dan"], "Cat": ["Cat"]}


def test_a_team_always_has_a_name_that_nobody_else_has():
    party = Ballpark(4)
    party.move("Bob", "team-up", seat="Bob", side="Ann")
    assert party.sides["Wild Guesses"] == ["Ann", "Bob"]
    party.refuses("name-needed", "Bob", "name-team", seat="Bob", name=None)
    party.refuses("name-taken", "Bob", "name-team", seat="Bob", name="CAT")
    party.refuses("name-taken", "Cat", "rename", seat="Cat", name="wildguesses")
    party.refuses("name-too-long", "Bob", "name-team", seat="Bob", name="x" * 25, limit=24)


def test_players_place_themselves_and_the_host_places_anyone():
    party = Ballpark(4)
    party.refuses("bad-target", "Bob", "team-up", seat="Cat", side="Dan")
    party.refuses("bad-target", "Bob", "team-up", seat="Bob", side="nowhere")
    party.move("Ann", "team-up", seat="Cat", side="Dan")
    assert sizes(party) == [1, 1, 2]


@pytest.mark.parametrize(
    ("people", "teams", "expected"),
    [(21, {}, [3] * 7), (10, {}, [1, 1, 1, 1, 2, 2, 2]), (8, {"teams": 3}, [2, 3, 3])],
)
def test_the_lobby_splits_a_group_evenly_by_default_into_seven(people, teams, expected):
    party = Ballpark(people)
    party.move("Ann", "split", **teams)
    assert sizes(party.start()) == expected


@pytest.mark.parametrize(
    ("teams", "code", "limit"),
    [(2, "too-few-players", 3), (8, "too-many-sides", 7), (3, "team-full", 3)],
)
def test_a_split_that_breaks_a_limit_is_refused_with_that_limit(teams, code, limit):
    Ballpark(10).refuses(code, "Ann", "split", teams=teams, limit=limit)


def test_a_split_can_be_undone():
    party = Ballpark(6)
    party.move("Ann", "split", teams=3)
    party.move("Ann", "split", teams=0)
    assert sizes(party) == [1] * 6


def test_teammates_can_share_one_device():
    party = Ballpark().team("Owls", "Bob").start().guess(Bob=100)
    assert party.play_to("paying-out").points["Owls"] == 3


def test_any_teammate_sets_the_guess_the_latest_stands_and_they_see_who_set_it():
    party = Ballpark(4).team("Owls", "Cat", "Dan").start().guess(Cat=10, Dan=20)
    assert party.sees("Cat").you.game.guess == {"number": "20", "by": "Dan"}
    assert party.play_to("betting").mat == {3: "20", 5: "999"}


def test_two_teammates_tapping_at_once_never_overspend_or_place_a_third_bet():
    party = Ballpark(4).team("Owls", "Cat", "Dan").start().earn_six("Cat").play_to("betting")
    cats = party.tap("Cat", "place-chip", chip=0, slot=0, stake=4)
    party.chip("Dan", 4, stake=4, chip=1)
    with party.refused("not-enough-points", 6):
        party.change(cats)
    party.chip("Dan", 4, stake=1)
    party.chip("Cat", 0, stake=2)
    assert [(c.by, c.slot, c.stake) for c in party.phase.chips] == [("Cat", 0, 2), ("Dan", 4, 4)]


def test_a_team_keeps_its_points_when_its_founder_leaves():
    party = Ballpark(4).team("Owls", "Cat", "Dan").start().earn_six("Cat")
    party.move("Cat", "leave")
    party.play_to("guessing", 3)
    assert (party.sides["Owls"], party.points["Owls"]) == (["Dan"], 6)


def test_a_latecomer_starts_a_side_with_no_points_from_the_next_question():
    party = Ballpark().start()
    party.join("Dan")
    party.refuses("not-now", "Dan", "guess", number="1", lock=True)
    assert party.play_to("guessing", 2).points["Dan"] == 0


@pytest.mark.parametrize("consent", ["Ann", "Bob"])
def test_a_latecomer_joins_a_team_from_the_next_question_if_it_or_the_host_agrees(consent):
    party = Ballpark().team("Owls", "Bob").start().guess(Bob=42)
    party.join("Dan")
    party.move("Dan", "team-up", seat="Dan", side="Owls")
    assert party.who_may("team-up") == ["Ann", "Bob", "Dan"]
    party.move(consent, "team-up", seat="Dan", side="Owls")
    assert party.sees("Dan").you.game.guess is None
    assert party.play_to("guessing", 2).sides["Owls"] == ["Bob", "Dan"]


@pytest.mark.parametrize("answer", ["none", "no"])
def test_a_latecomer_cannot_take_over_a_lone_players_side(answer):
    party = Ballpark().start().earn_six("Bob")
    party.join("Dan")
    party.move("Dan", "team-up", seat="Dan", side="Bob")
    party.refuses("bad-target", "Bob", "team-up", seat="Dan", side="Cat")
    if answer == "no":
        party.move("Bob", "team-up", seat="Dan", side=None)
        assert party.game.asking == {}
    party.play_to("guessing", 3)
    assert (party.sides["Bob"], party.points["Bob"], party.sides["Dan"]) == (["Bob"], 6, ["Dan"])


def test_with_every_side_taken_a_latecomer_is_put_on_no_team_unasked():
    party = Ballpark(7).team("Owls", "Bob").start()
    party.join("Hal")
    party.move("Hal", "team-up", seat="Hal", side="Owls")
    assert party.play_to("guessing", 2).sides["Owls"] == ["Bob"]
    party.move("Bob", "team-up", seat="Hal", side="Owls")
    assert party.play_to("guessing", 3).sides["Owls"] == ["Bob", "Hal"]


@pytest.mark.parametrize("leavers", [["Cat"], ["Dan"], ["Cat", "Dan"], ["Dan", "Cat"]])
def test_team_members_who_leave_and_return_have_their_side_and_its_points_again(leavers):
    party = Ballpark(4).team("Owls", "Cat", "Dan").start().earn_six("Cat")
    for number, who in enumerate(leavers, 3):
        party.move(who, "leave")
        party.play_to("guessing", number)
    for number, who in enumerate(leavers, 5):
        party.join(who)
        party.play_to("guessing", number)
    assert sorted(party.sides["Owls"]) == ["Cat", "Dan"]
    assert party.points == {"Ann": 0, "Bob": 0, "Owls": 6}


@pytest.mark.parametrize("choice", ["wait", "go it alone"])
def test_someone_whose_place_was_taken_has_it_again_once_there_is_one(choice):
    party = Ballpark(5).team("Owls", "Cat", "Dan", "Eve").start()
    party.move("Eve", "leave")
    party.join("Fay")
    party.move("Ann", "team-up", seat="Fay", side="Owls")
    party.play_to("guessing", 2).join("Eve")
    assert party.play_to("guessing", 3).sees("Eve").you.game.side is None
    if choice == "go it alone":
        party.move("Eve", "team-up", seat="Eve", side=None)
    party.move("Fay", "leave")
    side = party.play_to("guessing", 4).sees("Eve").you.game.side
    assert side == ("Owls" if choice == "wait" else "Eve")


def test_a_latecomer_who_goes_again_holds_no_place_on_a_team():
    party = Ballpark(4).team("Owls", "Cat", "Dan").start()
    party.join("Eve", "Fay")
    party.move("Ann", "team-up", seat="Eve", side="Owls")
    party.refuses("team-full", "Fay", "team-up", seat="Fay", side="Owls", limit=3)
    party.move("Eve", "leave")
    party.move("Fay", "team-up", seat="Fay", side="Owls")
    assert party.game.asking == {"Fay": "Owls"}


def test_a_latecomer_can_ask_for_the_place_of_someone_who_has_left():
    party = Ballpark(7).team("Owls", "Bob", "Cat", "Dan")
    party.join("Jo", "Kit")
    party.start().join("Hal", "Ivy")
    party.move("Dan", "leave")
    party.move("Ann", "team-up", seat="Hal", side="Owls")
    party.move("Gus", "leave")
    party.move("Ivy", "team-up", seat="Ivy", side=None)
    party.play_to("guessing", 2)
    assert (party.sides["Owls"], party.sides["Ivy"]) == (["Bob", "Cat", "Hal"], ["Ivy"])


def test_a_game_that_has_begun_goes_on_with_fewer_than_three_sides():
    party = Ballpark().start().earn_six("Ann")
    party.move("Bob", "leave")
    party.move("Cat", "leave")
    assert party.play_to("over").phase.winners == ["Ann"]


def test_a_player_who_comes_back_finds_their_points():
    party = Ballpark().start().earn_six("Bob")
    party.move("Bob", "leave")
    party.play_to("guessing", 3).join("Bob")
    party.play_to("guessing", 4)
    assert (party.sides["Bob"], party.points["Bob"]) == (["Bob"], 6)


def test_sides_that_never_finish_a_question_do_not_pile_up():
    party = Ballpark(3).start()
    for lap in range(4):
        first, second = f"First {lap}", f"Second {lap}"
        party.join(first)
        party.move("Ann", "swap")
        party.join(second)
        party.move(second, "team-up", seat=second, side=first)
        party.move("Ann", "swap")
        party.move(first, "leave")
        party.move(second, "leave")
    party.move("Ann", "swap")
    assert list(party.sides) == [seat.name for seat in party.shown.seats] == ["Ann", "Bob", "Cat"]
