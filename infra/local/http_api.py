"""Turns requests under /api/ into invocations, as API Gateway's HTTP API does."""

import asyncio
import base64
import logging
import secrets
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any

from aiohttp import web

from infra.headers import SECURITY_HEADERS
from infra.local.events import Event, laptop_time
from infra.local.gateway import InvocationFailed

# What Lambda takes in one invocation.
_PAYLOAD_BYTES = 6 * 1024 * 1024

_log = logging.getLogger(__name__)


def http_event(
    path: str,
    headers: dict[str, str],
    body: bytes,
    address: str,
    clock: Callable[[], int] = laptop_time,
) -> Event:
    return {
        "version": "2.0",
        "routeKey": f"POST {path}",
        "rawPath": path,
        "rawQueryString": "",
        "headers": {name.lower(): text for name, text in headers.items()},
        "requestContext": {
            "http": {"method": "POST", "path": path, "sourceIp": address},
            "requestId": secrets.token_urlsafe(11),
            "stage": "$default",
            "timeEpoch": clock(),
        },
        "body": base64.b64encode(body).decode(),
        "isBase64Encoded": True,
    }


class HttpApi:
    def __init__(
        self, handle: Callable[[Event], dict[str, Any]], threads: Executor, clock: Callable[[], int]
    ) -> None:
        self._handle = handle
        self._threads = threads
        self._clock = clock

    async def post(self, request: web.Request) -> web.Response:
        try:
            body = await request.clone(client_max_size=_PAYLOAD_BYTES * 3 // 4).read()
        except web.HTTPRequestEntityTooLarge:
            return _gateway_error(413, "Request Entity Too Large")
        event = http_event(
            request.path, dict(request.headers), body, request.remote or "", self._clock
        )
        try:
            # Reading a workbook on the event loop would hold up every game.
            loop = asyncio.get_running_loop()
            result = await loop.run_in_executor(self._threads, self._handle, event)
        except InvocationFailed:
            return _gateway_error(500, "Internal Server Error")
        except Exception:
            _log.exception("A handler crashed")
            return _gateway_error(500, "Internal Server Error")
        return web.Response(
            status=result["statusCode"],
            headers=SECURITY_HEADERS | result["headers"],
            body=base64.b64decode(result["body"]),
        )


def _gateway_error(status: int, message: str) -> web.Response:
    return web.json_response({"message": message}, status=status, headers=SECURITY_HEADERS)
