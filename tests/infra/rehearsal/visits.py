"""What people do on a rehearsed site, over its real ports."""

import base64
import json
import secrets
from contextlib import asynccontextmanager
from functools import partial

import aiohttp

from functions.http.messages import ROOM_HEADER, SECRET_HEADER
from functions.socket.messages import PROTOCOL
from hunch.autoplay.party import NAMES, Plan, play_rooms
from hunch.autoplay.phone import Phone
from tests.packs.importer.files import xlsx


def hello(action, **fields):
    return {"action": action, "protocol": PROTOCOL, "token": secrets.token_hex(16), **fields}


async def autoplay(site, game, **options):
    results = []
    plan = Plan(url=site.url, game=game, players=3, **options)
    _, stuck = await play_rooms(plan, rooms=1, seed=1, report=results.append)
    assert stuck == []
    return results[0]


@asynccontextmanager
async def visiting(site):
    async with aiohttp.ClientSession() as http:
        visit = Visit(site, http, await (await http.get(f"{site.url}/config.json")).json())
        try:
            yield visit
        finally:
            for phone in visit.phones:
                await phone.hang_up()


class Visit:
    def __init__(self, site, http, config):
        self.http, self.phones = http, []
        self._url, self._socket_url = site.url, config["ws"]
        self._token = secrets.token_hex(16)

    def socket(self, origin=None):
        return self.http.ws_connect(self._socket_url, origin=origin)

    async def gather(self, players):
        """These phones send no heartbeats, which would make up for a missing view."""
        new_phone = partial(Phone, self.http, self._socket_url, heartbeat=3600, patience=60)
        self.phones = [new_phone() for _ in range(players)]
        host, *guests = self.phones
        await host.enter("create", name=NAMES[0], token=self._token)
        for guest, name in zip(guests, NAMES[1:], strict=False):
            await guest.enter("join", room=host.room["code"], name=name)
        return self.phones

    async def post(self, path, room, **body):
        """As the host."""
        headers = {ROOM_HEADER: room, SECRET_HEADER: self._token}
        async with self.http.post(self._url + path, json=body, headers=headers) as reply:
            return await reply.json()

    async def import_workbook(self, room, rows):
        """Returns the pack as the host's browser would keep it."""
        source = {"kind": "file", "base64": base64.b64encode(xlsx(rows)).decode()}
        preview = await self.post("/api/preview", room, source=source)
        pack = {"title": "The farm", "rows": preview["rows"]}
        assert (await self.post("/api/packs", room, shuffled=False, **pack))["type"] == "stored"
        return pack


async def reply_to(socket, request):
    await socket.send_str(request if isinstance(request, str) else json.dumps(request))
    return await socket.receive_json()


async def until(phone, condition):
    while not condition(phone.room):
        await phone.wait_for_news()


def phase(room):
    return room["game"]["phase"]


def online(room):
    return [seat["online"] for seat in room["seats"]]
