"""The fake gateway's sockets, but on real connections to a running server."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import aiohttp

from tests.functions.gateway import Socket

# Only keeps a broken test from hanging.
_PATIENCE_SECONDS = 60


@contextmanager
def dialling(url):
    """Yields a function from a token to its socket."""
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        loop, lines = asyncio.new_event_loop(), []

        def run(work):
            limited = asyncio.wait_for(work, _PATIENCE_SECONDS)
            return thread.submit(loop.run_until_complete, limited).result()

        def dial(token):
            lines.append(Line(token, run(http.ws_connect(address)), run, lines))
            return lines[-1]

        http, address = run(_session(url))
        try:
            yield dial
        finally:
            for line in lines:
                run(line.socket.close())
            run(http.close())
            loop.close()


async def _session(url):
    http = aiohttp.ClientSession()
    async with http.get(f"{url}/config.json") as response:
        return http, (await response.json())["ws"]


class Line(Socket):
    def __init__(self, token, socket, run, lines):
        super().__init__(None, None, token)
        self.protocol = 1
        self.socket, self._run, self._lines = socket, run, lines

    def send_text(self, body):
        """Returns the reply, once the room's other lines have heard of it too."""
        request = json.loads(body)
        self._run(self.socket.send_str(body))
        while not _answers(reply := self.listen(), request):
            pass
        is_draft = request.get("move", {}).get("lock") is False
        if reply["type"] == "view" and not is_draft:
            for line in self._lines:
                while line.code == self.code and line.room["version"] < self.room["version"]:
                    line.listen()
        return reply

    def listen(self):
        self.hear(self._run(self.socket.receive_json()))
        return self.heard[-1]


def _answers(message, request):
    if message["type"] != "view":
        return True
    return request["action"] != "record" and message["you"]["last_seq"] >= request.get("seq", 0)
