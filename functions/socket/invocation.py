"""One invocation: what the gateway said, and what there is to report of it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from pydantic import AliasPath, BaseModel, ConfigDict, Field

from engine.events import GameEnded, GameStarted
from functions.storage.rooms import Update


def _in_context(*path: str) -> AliasPath:
    return AliasPath("requestContext", *path)


class Event(BaseModel):
    """The few fields that are needed. Powertools' models of this event are slow to import."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    type: Literal["CONNECT", "MESSAGE", "DISCONNECT"] = Field(
        validation_alias=_in_context("eventType")
    )
    route: str = Field(validation_alias=_in_context("routeKey"))
    request_id: str = Field(validation_alias=_in_context("requestId"))
    connection: str = Field(validation_alias=_in_context("connectionId"))
    connected_at: int = Field(validation_alias=_in_context("connectedAt"))
    # When the gateway received it. Time spent waiting for a cold start makes nobody late.
    now: int = Field(validation_alias=_in_context("requestTimeEpoch"))
    address: str = Field("", validation_alias=_in_context("identity", "sourceIp"))
    headers: dict[str, str] | None = None
    body: str | None = None

    def header(self, name: str) -> str | None:
        headers = (self.headers or {}).items()
        return next((text for key, text in headers if key.lower() == name), None)


@dataclass
class Invocation:
    event: Event
    # The code as it was typed, which is never logged, and the room once it is known to be one.
    named: str | None = None
    room: str | None = None
    move: str | None = None
    by_member: bool = False
    outcome: str = "ok"
    counts: Counter[str] = field(default_factory=Counter)

    def count(self, update: Update) -> None:
        self.counts["Conflicts"] += update.conflicts
        for event in update.outcome.events:
            self.counts["GamesStarted"] += isinstance(event, GameStarted)
            self.counts["GamesFinished"] += isinstance(event, GameEnded)
