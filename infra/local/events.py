"""Events shaped as API Gateway shapes them."""

import json
import secrets
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from functions.socket.routes import NAMED_ROUTES

Event = dict[str, Any]


def now() -> int:
    """The laptop's clock. Every local time comes from here, so tests patch this to move time."""
    return time.time_ns() // 1_000_000


def laptop_time() -> int:
    """For use as a default, where `now` itself would be bound before a test could patch it."""
    return now()


def _new_id() -> str:
    return secrets.token_urlsafe(11) + "="


@dataclass(frozen=True)
class Caller:
    """One socket, as the gateway describes it."""

    address: str
    domain: str
    connection: str = field(default_factory=_new_id)
    connected_at: int = field(default_factory=laptop_time)
    clock: Callable[[], int] = laptop_time

    def connect(self, headers: Mapping[str, str]) -> Event:
        return {**self._event("$connect", "CONNECT"), **_headers(headers)}

    def message(self, body: str) -> Event:
        return {**self._event(route_of(body), "MESSAGE", messageId=_new_id()), "body": body}

    def disconnect(self, code: int = 1001) -> Event:
        why = {"disconnectStatusCode": code, "disconnectReason": ""}
        return {
            **self._event("$disconnect", "DISCONNECT", **why),
            **_headers({"Host": self.domain}),
        }

    def error_frame(self, message: str) -> bytes:
        """What the gateway says for itself when an invocation fails."""
        frame = {"message": message, "connectionId": self.connection, "requestId": _new_id()}
        return json.dumps(frame).encode()

    def _event(self, route: str, kind: str, **more: object) -> Event:
        request_id, at = _new_id(), self.clock()
        context = {
            "routeKey": route,
            "eventType": kind,
            "connectionId": self.connection,
            "connectedAt": self.connected_at,
            "requestTimeEpoch": at,
            "requestTime": time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(at // 1000)),
            "requestId": request_id,
            "extendedRequestId": request_id,
            "messageDirection": "IN",
            "stage": "local",
            "domainName": self.domain,
            "apiId": "local",
            "identity": {"sourceIp": self.address},
        }
        return {"requestContext": context | more, "isBase64Encoded": False}


def _headers(headers: Mapping[str, str]) -> Event:
    listed = {name: [text] for name, text in headers.items()}
    return {"headers": dict(headers), "multiValueHeaders": listed}


def route_of(body: str) -> str:
    try:
        action = json.loads(body)["action"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return "$default"
    return str(action) if action in NAMED_ROUTES else "$default"
