"""A deploy must not break a game in progress."""

import pytest

from functions.saved_room import from_item
from functions.squeeze import squeeze
from functions.store import Item
from tests.engine.finishing import play_to_the_end
from tests.engine.party import Party
from tests.release_1.kept import FIXTURES, STEPS


def load(step):
    path = FIXTURES / "stored_rooms" / f"format-1-{step}.json"
    return from_item(Item(data=squeeze(path.read_bytes()), expires=0)).room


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
