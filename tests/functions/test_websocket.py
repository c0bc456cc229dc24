"""The Lambda entry point, configured as the stack configures it but on loopback."""

import asyncio
import json
from types import SimpleNamespace

import pytest

from functions import websocket
from functions.policy import digest
from functions.storage.dynamodb import CLIENT_CONFIG
from infra.local import backends, loopback_aws, moto_dynamodb
from infra.local.events import Caller
from infra.local.sockets import Sockets
from tests.functions.gateway import ADDRESS


@pytest.fixture
def environment(monkeypatch):
    with moto_dynamodb.serving() as port:
        loopback_aws.client("dynamodb", port, CLIENT_CONFIG).create_table(
            TableName=f"lambda-{port}",
            KeySchema=[{"AttributeName": "pk", "KeyType": "HASH"}],
            AttributeDefinitions=[{"AttributeName": "pk", "AttributeType": "S"}],
            BillingMode="PAY_PER_REQUEST",
        )
        settings = {
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
            "no_proxy": "*",
            "TABLE_NAME": f"lambda-{port}",
            "AUDIENCE_FUNCTION": "audience",
            "SITE_ORIGINS": "https://a.test,https://b.test",
            "PASSPHRASE_SHA256": digest("open sesame"),
            "POWERTOOLS_METRICS_NAMESPACE": "Hunch",
        }
        for name, text in settings.items():
            monkeypatch.setenv(name, text)
        monkeypatch.setattr("boto3.DEFAULT_SESSION", None)
        websocket._handlers.cache_clear()
        yield monkeypatch
        websocket._handlers.cache_clear()


def test_the_function_runs_a_room_from_its_environment_alone(environment, capsys):
    owl, fox = (Caller(address=ADDRESS, domain="socket.test") for _ in range(2))
    sockets = None

    async def invoke(event):
        return (await asyncio.to_thread(websocket.handler, event, None))["statusCode"]

    async def say(caller, **message):
        hello = {"protocol": 1, "token": caller.connection}
        assert await invoke(caller.message(json.dumps(hello | message))) == 200
        outbox = sockets.open[owl.connection].outbox
        return [json.loads(outbox.get_nowait()) for _ in range(outbox.qsize())][-1]

    async def scenario():
        nonlocal sockets
        sockets = Sockets()
        sockets.open[owl.connection] = SimpleNamespace(outbox=asyncio.Queue())
        async with backends.connections_api(sockets) as port:
            environment.setenv("CALLBACK_URL", f"http://127.0.0.1:{port}")
            assert await invoke(owl.connect({"Origin": "https://b.test"})) == 200
            assert await invoke(owl.connect({"Origin": "https://c.test"})) == 403
            assert (await say(owl, action="create", name="Owl"))["code"] == "wrong-passphrase"
            view = await say(owl, action="create", name="Owl", passphrase="open sesame")
            code = view["room"]["code"]
            # Fox has no socket, so the post to it is answered with a 410.
            seats = (await say(fox, action="join", room=code, name="Fox"))["room"]["seats"]
            assert [(s["name"], s["online"]) for s in seats] == [("Owl", True), ("Fox", False)]
            view = await say(owl, action="move", room=code, seq=1, step=0, move={"kind": "back"})
            assert view["you"]["last_seq"] == 1
            assert await invoke(owl.disconnect()) == 200
            assert (await say(owl, action="sync", room=code))["code"] == "not-in-room"

    asyncio.run(scenario())
    assert "MoveTime" in capsys.readouterr().out
