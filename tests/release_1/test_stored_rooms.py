"""A deploy must not break a game in progress."""

import zlib

import pytest

from functions.storage.saved_room import ROOM
from tests.engine.finishing import play_to_the_end
from tests.engine.party import Party
from tests.release_1.kept import FIXTURES, STEPS


def load(step):
    path = FIXTURES / "stored_rooms" / f"format-1-{step}.json"
    return ROOM.read(zlib.compress(path.read_bytes())).room


@pytest.mark.parametrize("step", STEPS)
def test_each_step_of_each_game_has_a_stored_room(step):
    game = load(step).game
    assert f"{game.name}-{game.phase.kind}" == step


@pytest.mark.parametrize("step", STEPS)
def test_todays_code_loads_a_stored_room_and_plays_it_to_the_end(step):
    party = Party()
    party.room = load(step)
    party.now = party.room.moved_at
    if party.room.game.stage == "over":
        party.move("Ann", "start")
    play_to_the_end(party)
    assert party.record()["winners"] == party.phase.winners != []
