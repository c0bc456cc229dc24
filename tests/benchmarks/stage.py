"""The handlers as Lambda has them, logs and metrics included, with AWS replaced by lists."""

import io
import json
import os
import time
from contextlib import redirect_stdout
from dataclasses import dataclass
from itertools import count
from random import Random

from aws_lambda_powertools import Logger

from functions.audience.handlers import AudienceHandlers
from functions.broadcaster import Broadcaster
from functions.policy import Policy
from functions.socket.handlers import Handlers
from functions.socket.telemetry import Telemetry
from functions.storage.dynamodb import DynamoDBStore
from infra.local.events import Caller
from tests.benchmarks.table import Table, TableCall
from tests.functions.gateway import ADDRESS, LIBRARY, Socket

POWERTOOLS = {"POWERTOOLS_SERVICE_NAME": "hunch", "POWERTOOLS_METRICS_NAMESPACE": "Hunch"}

_numbers = count()


@dataclass(frozen=True)
class Invocation:
    event: dict
    at: int
    table_calls: list[TableCall]
    posts: list[bytes]
    log: str
    cpu_ms: float
    hand_offs: int

    @property
    def route(self):
        """The audience's function has none, and is given jobs."""
        return self.event.get("requestContext", {}).get("routeKey", "job")

    @property
    def by_member(self):
        return "member" in json.loads(self.event.get("body", "{}"))

    @property
    def move(self):
        return json.loads(self.event["body"])["move"]["kind"] if self.route == "move" else None

    @property
    def write_units(self):
        return sum(call.units for call in self.table_calls if call.writes)

    @property
    def read_units(self):
        return sum(call.units for call in self.table_calls if not call.writes)

    @property
    def room(self):
        """As the screens were shown it."""
        return json.loads(self.posts[0])["room"]


class Stage:
    def __init__(self, seed=0):
        os.environ.update(POWERTOOLS)
        self.now = 1_800_000_000_000
        self.table = Table()
        self.sockets = {}
        self.invocations = []
        self._random = Random(seed)
        self._posts = []
        self._log = io.StringIO()
        self._logger = Logger(f"h{next(_numbers):04}", level="INFO", stream=self._log)
        self._jobs = []
        self._handlers = self.handlers()
        self._audience = AudienceHandlers(
            DynamoDBStore(self.table, "rooms"),
            Broadcaster(self._post, threads=0),
            self._jobs.extend,
            LIBRARY,
            lambda: self.now,
        )

    def handlers(self, table=None, post=None, metrics=True):
        """Another instance of the function."""
        return Handlers(
            DynamoDBStore(table or self.table, "rooms"),
            Broadcaster(post or self._post),
            self._jobs.extend,
            Policy(),
            Telemetry(self._logger, metrics=metrics),
            LIBRARY,
            Random(self._random.random()),
        )

    def socket(self):
        caller = Caller(address=ADDRESS, domain="socket.test", connected_at=self.now)
        socket = Socket(self, caller, self._random.randbytes(16).hex())
        self.sockets[caller.connection] = socket
        self.invoke(caller.connect({}))
        return socket

    def invoke(self, event):
        event["requestContext"]["requestTimeEpoch"] = self.now
        status = self._run(self._handlers, event)["statusCode"]
        while self._jobs:
            self._run(self._audience, self._jobs.pop(0).model_dump())
        return status

    def _run(self, handlers, event):
        self.table.calls, self._posts, waiting = [], [], len(self._jobs)
        self._log.seek(0)
        self._log.truncate()
        with redirect_stdout(self._log):
            began = time.process_time()
            reply = handlers.handle(event)
            cpu_ms = (time.process_time() - began) * 1000
        posts = [message for _, message in self._posts]
        log, hand_offs = self._log.getvalue(), len(self._jobs) - waiting
        self.invocations.append(
            Invocation(event, self.now, self.table.calls, posts, log, cpu_ms, hand_offs)
        )
        self.deliver()
        return reply

    def deliver(self):
        """Apart from posting, so that the screens' work is not counted as the handler's."""
        for connection, message in self._posts:
            self.sockets[connection].hear(json.loads(message))
        self._posts = []

    def event(self, socket, kind, **fields):
        """A move for the caller to hand to whichever instance it likes."""
        socket.seq = max(socket.seq, socket.you["last_seq"]) + 1
        request = {"action": "move", "room": socket.code, "seq": socket.seq}
        request |= {"step": socket.room["step"], "move": {"kind": kind, **fields}}
        event = socket.caller.message(json.dumps(request))
        event["requestContext"]["requestTimeEpoch"] = self.now
        return event

    def _post(self, connection, message):
        self._posts.append((connection, message))
        return "sent"
