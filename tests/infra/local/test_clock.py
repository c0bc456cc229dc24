import pytest

from engine import limits
from functions.http.messages import ROOM_HEADER, SECRET_HEADER
from functions.policy import Policy
from infra.local import backends, clock, events
from infra.local.sockets import Sockets
from tests.infra.local.servers import TOKEN, ask, hello, options, run, stored_by_release_1, visiting


class Laptop:
    def __init__(self):
        self.shows, self.ticks = 1_800_000_000_000, 0

    def runs(self, milliseconds):
        self.shows += milliseconds
        self.ticks += milliseconds

    def jumps(self, milliseconds):
        """Its clock is set, or it sleeps."""
        self.shows += milliseconds


@pytest.fixture
def laptop(monkeypatch):
    laptop = Laptop()
    monkeypatch.setattr(events, "now", lambda: laptop.shows)
    monkeypatch.setattr(clock, "_ticks", lambda: laptop.ticks)
    return laptop


def test_time_goes_on_after_a_step_back_and_still_follows_a_sleep(laptop):
    steady = clock.Clock()
    began = steady.now()
    laptop.jumps(-limits.HOUR)
    laptop.runs(5)
    assert steady.now() == began + 5
    laptop.runs(5)
    assert steady.now() == began + 10
    laptop.jumps(limits.MINUTE)
    assert steady.now() == began + 10 + limits.MINUTE


def test_jitter_neither_turns_time_back_nor_adds_up(laptop):
    steady, times = clock.Clock(), []
    for jitter in [15, -15] * 100:
        laptop.runs(10)
        laptop.jumps(jitter)
        times.append(steady.now())
    assert times == sorted(times)
    assert times[-1] - laptop.shows < 15


async def plays_on(http, code, token=TOKEN):
    """Returns the server's time."""
    socket, view = await hello(http, "resume", token, room=code)
    assert view["type"] == "view", view
    move = {"seq": view["you"]["last_seq"] + 1, "step": view["room"]["step"]}
    view = await ask(socket, "move", room=code, move={"kind": "choose-packs", "packs": []}, **move)
    assert view["type"] == "view", view
    return view["room"]["now"]


async def a_room(http):
    _, view = await hello(http, "create", name="Owl")
    return view["room"]["code"]


@pytest.mark.parametrize("backend", ["sqlite", "moto"])
def test_a_phone_keeps_its_seat_and_its_allowance_after_a_step_back(tmp_path, laptop, backend):
    async def scenario():
        async with visiting(options(tmp_path, backend=backend, policy=Policy())) as http:
            code = await a_room(http)
            before = await plays_on(http, code)
            laptop.jumps(-limits.HOUR)
            laptop.runs(7)
            assert await plays_on(http, code) == before + 7

    run(scenario())


def test_the_import_api_keeps_the_same_time(tmp_path, laptop):
    async def scenario():
        async with visiting(options(tmp_path)) as http:
            socket, view = await hello(http, "create", name="Owl")
            laptop.jumps(-limits.HOUR)
            pack = {"title": "", "shuffled": False, "rows": [{"text": "Who?", "answer": "Bo"}]}
            headers = {ROOM_HEADER: view["room"]["code"], SECRET_HEADER: TOKEN}
            assert (await http.post("/api/packs", json=pack, headers=headers)).status == 200
            assert (await socket.receive_json())["room"]["now"] == view["room"]["now"]

    run(scenario())


def test_a_step_back_while_stopped_turns_back_no_time_and_moves_no_other_server(tmp_path, laptop):
    async def scenario():
        async with visiting(options(tmp_path)) as http:
            socket, view = await hello(http, "create", name="Owl")
            code = view["room"]["code"]
            laptop.runs(limits.MINUTE)
            last_seen = (await ask(socket, "sync", room=code))["room"]["now"]
        laptop.jumps(-limits.HOUR)
        async with visiting(options(tmp_path)) as http, visiting(options(tmp_path / "b")) as other:
            resumed = await plays_on(http, code)
            assert last_seen <= resumed <= last_seen + limits.SECOND
            assert await plays_on(other, await a_room(other)) == laptop.shows
            laptop.jumps(limits.MINUTE)
            assert await plays_on(http, code) == resumed + limits.MINUTE

    run(scenario())


def test_a_file_of_release_1_tells_the_time_by_its_rooms(tmp_path, laptop):
    with stored_by_release_1(tmp_path) as handlers:
        (owl,) = handlers.lobby(1)
        assert owl.move("choose-packs", packs=[])["type"] == "view"
        handlers.now += limits.MINUTE
        owl.again()
    laptop.jumps(-limits.HOUR)

    async def scenario():
        async with visiting(options(tmp_path, policy=Policy())) as http:
            assert await plays_on(http, owl.code, owl.token) == handlers.now

    run(scenario())


def test_a_deadline_set_long_after_the_last_move_of_release_1_is_not_far_off(tmp_path, laptop):
    with stored_by_release_1(tmp_path) as handlers:
        owl, fox, _ = handlers.game()
        handlers.now += limits.HOUR
        owl.close()

    async def scenario():
        async with visiting(options(tmp_path)) as http:
            _, view = await hello(http, "resume", fox.token, room=fox.code)
            assert 0 < view["room"]["deadline"] - view["room"]["now"] < 2 * limits.MINUTE

    run(scenario())


def test_the_sweep_goes_by_the_same_clock(tmp_path, laptop):
    with stored_by_release_1(tmp_path) as handlers:
        (owl,) = handlers.lobby(1)
    laptop.jumps(limits.ROOM_IDLE + limits.MINUTE)

    async def scenario():
        async with backends.sqlite(Sockets(), tmp_path / "data") as backend:
            assert backend.store.get(f"room#{owl.code}") is None

    run(scenario())
