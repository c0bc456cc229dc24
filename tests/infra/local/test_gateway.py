import asyncio

import aiohttp
import pytest
from aws_lambda_powertools.utilities.parser import models

from functions.broadcaster import CLIENT_CONFIG
from infra.local import backends, loopback_aws
from infra.local.events import route_of
from infra.local.gateway import InvocationFailed
from tests.infra.local.servers import bench, run


def test_events_are_shaped_as_aws_shapes_them():
    async def scenario():
        async with bench() as local:
            socket, _ = await local.open()
            await socket.send_str('{"action": "sync"}')
            message = await local.events.get()
            await socket.close(code=4000)
            return local.connected, message, await local.events.get()

    events = connect, message, disconnect = run(scenario())
    opened = models.APIGatewayWebSocketConnectEventModel.model_validate(connect)
    sent = models.APIGatewayWebSocketMessageEventModel.model_validate(message)
    closed = models.APIGatewayWebSocketDisconnectEventModel.model_validate(disconnect)
    assert opened.headers["Origin"] == "http://site.test"
    assert (sent.request_context.route_key, sent.body) == ("sync", '{"action": "sync"}')
    assert "headers" not in message
    assert closed.request_context.disconnect_status_code == 4000
    assert len({event["requestContext"]["connectionId"] for event in events}) == 1


@pytest.mark.parametrize(
    "body",
    ["", "move", "[]", "7", "{}", '{"action": "$connect"}', '{"action": {}}', "[" * 9999],
    ids=lambda body: body[:30],
)
def test_anything_without_a_named_route_goes_to_the_default(body):
    assert route_of(body) == "$default"


async def binary(socket):
    await socket.send_bytes(b"{}")


async def too_big(socket):
    await socket.send_str("x" * (32 * 1024 + 1))


async def silence(_):
    pass


@pytest.mark.parametrize(
    ("behaviour", "limits", "code"),
    [
        (binary, {}, 1003),
        (too_big, {}, 1009),
        (silence, {"idle_seconds": 0.01}, 1001),
        (silence, {"life_seconds": 0.01}, 1001),
    ],
)
def test_a_socket_is_closed_with_the_code_that_aws_uses(behaviour, limits, code):
    async def scenario():
        async with bench(**limits) as local:
            socket, _ = await local.open()
            await behaviour(socket)
            assert (await socket.receive()).data == code
            assert (await local.events.get())["requestContext"]["eventType"] == "DISCONNECT"

    run(scenario())


def test_a_frame_of_32_kb_gets_through():
    async def scenario():
        async with bench() as local:
            socket, _ = await local.open()
            await socket.send_str("x" * 32 * 1024)
            assert len((await local.events.get())["body"]) == 32 * 1024

    run(scenario())


def test_one_sockets_messages_run_at_once_until_they_are_a_flood():
    async def scenario():
        async with bench(unanswered_messages=3) as local:
            release = asyncio.Event()
            local.on_message = lambda _: release.wait()
            socket, _ = await local.open()
            for body in "abc":
                await socket.send_str(body)
                assert (await local.events.get())["body"] == body
            assert (await socket.receive()).data == 1008
            release.set()

    run(scenario())


@pytest.mark.parametrize(
    ("error", "said"),
    [(KeyError("secret"), "Internal server error"), (InvocationFailed("Forbidden"), "Forbidden")],
)
def test_a_failed_invocation_gets_the_gateways_own_frame_and_no_retry(error, said):
    async def crash(_):
        raise error

    async def scenario():
        async with bench() as local:
            local.on_message = crash
            socket, connection = await local.open()
            await socket.send_str("{}")
            frame = await socket.receive_json()
            assert frame.pop("requestId")
            assert frame == {"message": said, "connectionId": connection}
            await local.gateway.drain()
            assert local.events.qsize() == 1

    run(scenario())


def test_boto3_posts_through_connections_and_meets_awss_errors():
    async def scenario():
        async with bench() as local, backends.connections_api(local.sockets) as port:
            api = loopback_aws.client("apigatewaymanagementapi", port, CLIENT_CONFIG)
            socket, connection = await local.open()

            async def post():
                data = "🦉".encode()
                await asyncio.to_thread(api.post_to_connection, ConnectionId=connection, Data=data)

            await post()
            assert await socket.receive_str() == "🦉"

            # The writer keeps the queue that it was waiting on, so this one only fills.
            local.sockets.open[connection].outbox = asyncio.Queue()
            assert "failed" in {local.sockets.post(connection, b"view") for _ in range(1000)}
            with pytest.raises(api.exceptions.LimitExceededException):
                await post()

            await socket.close()
            await local.events.get()
            with pytest.raises(api.exceptions.GoneException):
                await post()

    run(scenario())


def test_a_phone_that_gives_up_before_its_socket_opens_is_not_logged(monkeypatch, caplog):
    async def too_late(*_):
        raise ConnectionResetError

    async def scenario():
        async with bench() as local:
            with pytest.raises(aiohttp.WSServerHandshakeError):
                await local.connect()

    monkeypatch.setattr("aiohttp.web.WebSocketResponse.prepare", too_late)
    run(scenario())
    assert not caplog.records
