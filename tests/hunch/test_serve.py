import asyncio
import os
import re
import signal
import socket
import subprocess
import sys
from collections import Counter
from contextlib import contextmanager

import aiohttp
import pytest
from click.testing import CliRunner

from hunch.autoplay.party import play_rooms
from hunch.autoplay.phone import Phone
from hunch.autoplay.plan import SCRIPTS, Plan
from hunch.cli import main
from hunch.commands import serve as command
from infra.client import ClientBuildError
from tests.hunch.scorer import check, check_audience
from tests.infra.local.servers import run, stored_by_release_1, tiny_site

# The real command, as if installed with a tiny site, so that nothing here waits for npm.
_HUNCH = """
import pathlib, sys, infra.client, hunch.cli
infra.client.PACKAGED = pathlib.Path(sys.argv.pop(1))
hunch.cli.main()
"""


@contextmanager
def hunch_serve(folder, *flags, port=0, **environment):
    arguments = [tiny_site(folder), "serve", "--data", folder / "data", "--port", str(port), *flags]
    with subprocess.Popen(
        [sys.executable, "-c", _HUNCH, *arguments],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            announced = re.search(r"http://localhost:(\d+)/", server.stdout.readline())
            assert announced, "the server did not start"
            yield server, int(announced[1])
        finally:
            server.kill()


async def make_a_room(port):
    async with aiohttp.ClientSession() as http:
        phone = Phone(http, f"ws://127.0.0.1:{port}/ws", heartbeat=1, patience=30)
        await phone.enter("create", name="Owl")
        await phone.hang_up()
        return phone.room


def test_every_game_goes_on_after_kill_9_and_a_restart(tmp_path, monkeypatch):
    results, moves, mid_game = [], Counter(), asyncio.Event()

    def counting(acknowledged):
        def count(script, *move):
            moves[script] += 1
            if len(moves) == 4 and min(moves.values()) >= 10:
                mid_game.set()
            acknowledged(script, *move)

        return count

    for script in SCRIPTS.values():
        monkeypatch.setattr(script, "acknowledged", counting(script.acknowledged))

    async def scenario(server, port):
        url = f"http://127.0.0.1:{port}"
        plans = [Plan(url=url, game=game, players=4, audience=2, target=10) for game in SCRIPTS]
        games = asyncio.gather(*(play_rooms(plan, 2, 0, results.append) for plan in plans))
        await mid_game.wait()
        server.kill()
        assert (server.wait(), results) == (-signal.SIGKILL, [])
        with hunch_serve(tmp_path, port=port):
            return await games

    with hunch_serve(tmp_path) as (server, port):
        outcomes = run(scenario(server, port))
    assert [(stats["lost"], stuck) for stats, stuck in outcomes] == [(0, [])] * 2
    assert [stats["audience"]["lost"] for stats, _ in outcomes] == [0, 0]
    assert len(results) == 4
    for result in results:
        check(result.record)
        check_audience(result.room, result.audience.views)


def test_the_moto_backend_ignores_the_users_aws_settings(tmp_path):
    unreadable = tmp_path / "aws"
    unreadable.write_text("[this is no config file")
    settings = {
        "AWS_PROFILE": "nonsense",
        "AWS_DEFAULT_PROFILE": "nonsense",
        "AWS_CONFIG_FILE": str(unreadable),
        "AWS_SHARED_CREDENTIALS_FILE": str(unreadable),
        "AWS_USE_FIPS_ENDPOINT": "true",
        "AWS_MAX_ATTEMPTS": "nonsense",
    }
    with hunch_serve(tmp_path, "--backend", "moto", **settings) as (_, port):
        assert run(make_a_room(port))["stage"] == "lobby"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_and_lists_the_faults_it_injected(tmp_path, ending):
    async def connect_until_a_disconnect_is_surely_lost(port):
        async with aiohttp.ClientSession() as http:
            for _ in range(20):
                await (await http.ws_connect(f"ws://127.0.0.1:{port}/ws")).close()

    with hunch_serve(tmp_path, "--chaos", "0") as (server, port):
        run(connect_until_a_disconnect_is_surely_lost(port))
        server.send_signal(ending)
        assert "disconnect lost" in server.stdout.read()
        assert server.wait() == 0


@pytest.fixture
def serve(tmp_path, monkeypatch):
    monkeypatch.setattr(command, "built_client", lambda: tiny_site(tmp_path))

    def invoke(*flags):
        arguments = ["serve", "--data", str(tmp_path / "data"), "--port", "0", *map(str, flags)]
        return CliRunner().invoke(main, arguments, catch_exceptions=False)

    return invoke


def complaint(result):
    assert result.exit_code == 1
    return result.stderr


def test_a_port_in_use_is_named(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in complaint(serve("--port", port))


def test_data_that_cannot_be_kept_is_named(serve, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "hunch.sqlite3").write_text("not a database" * 20)
    assert f"Cannot keep rooms in {tmp_path / 'data'}" in complaint(serve())
    under_a_file = tmp_path / "data" / "hunch.sqlite3" / "rooms"
    assert f"Cannot keep rooms in {under_a_file}" in complaint(serve("--data", under_a_file))


def test_a_second_server_on_the_same_data_is_refused_and_the_first_plays_on(serve, tmp_path):
    with hunch_serve(tmp_path):
        pass
    with hunch_serve(tmp_path) as (_, port):
        said = complaint(serve())
        assert "Another Hunch server" in said
        assert str(tmp_path / "data") in said
        assert run(make_a_room(port))["stage"] == "lobby"


@pytest.mark.parametrize("page", [0, 1, 2])
def test_a_damaged_file_is_named_and_left_as_it_is(serve, tmp_path, page):
    with stored_by_release_1(tmp_path) as handlers:
        handlers.game()
    file = tmp_path / "data" / "hunch.sqlite3"
    damaged = bytearray(file.read_bytes())
    damaged[page * 4096 : page * 4096 + 200] = b"\xa5" * 200
    file.write_bytes(damaged)
    assert f"{file} is damaged. Move its folder aside" in complaint(serve())
    assert file.read_bytes() == damaged


@pytest.mark.parametrize("module", ["moto", "flask"])
def test_the_moto_backend_asks_for_its_extra(serve, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    assert '"moto" extra' in complaint(serve("--backend", "moto"))


def test_a_client_that_cannot_be_built_says_why(serve, monkeypatch):
    def build():
        raise ClientBuildError("npm is not on PATH")

    monkeypatch.setattr(command, "built_client", build)
    assert "npm is not on PATH" in complaint(serve())


def test_a_low_limit_on_open_files_is_warned_of(serve, monkeypatch):
    monkeypatch.setattr(command, "_run", lambda _: asyncio.sleep(0))
    monkeypatch.setattr(command, "allow_sockets", lambda: 412)
    assert "room for about 412 devices" in serve().stderr
    monkeypatch.setattr(command, "allow_sockets", lambda: 4000)
    assert not serve().stderr


def test_lan_needs_a_network(serve, monkeypatch):
    monkeypatch.setattr(command, "lan_address", lambda: None)
    assert "no network" in complaint(serve("--lan"))


def test_only_lan_listens_beyond_loopback_and_it_prints_a_qr_code(serve, monkeypatch):
    listened = []

    async def without_listening(options):
        listened.append(options.listen_on)
        command._announce(8000, options.lan_address)

    monkeypatch.setattr(command, "_run", without_listening)
    monkeypatch.setattr(command, "lan_address", lambda: "192.0.2.7")
    alone, party = serve().stdout, serve("--lan").stdout
    assert listened == ["127.0.0.1", "0.0.0.0"]
    assert "hunch serve --lan" in alone
    assert "http://192.0.2.7:8000/" in party
    assert "█" in party
