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
            for member in visit.members:
                await member.socket.close()


class Visit:
    def __init__(self, site, http, config):
        self.http, self.phones, self.members = http, [], []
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

    async def join_audience(self, room, name):
        member = Member(await self.socket())
        self.members.append(member)
        await member.socket.send_json(hello("join", room=room, name=name, audience=True))
        await member.until(lambda: member.room)
        return member

    async def list_members(self, room, part):
        """As the host, whose seat moves to a new socket for it."""
        async with self.socket() as socket:
            await reply_to(socket, hello("resume", room=room, token=self._token))
            await socket.send_json({"action": "members", "room": room, "part": part})
            while (reply := await socket.receive_json())["type"] == "view":
                pass
            return reply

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


class Member:
    """It never syncs or resends, so all that it learns of the table was sent to it unasked."""

    def __init__(self, socket):
        self.socket, self.room, self.you = socket, None, None

    async def move(self, kind, **fields):
        seq, move = self.you["last_seq"] + 1, {"kind": kind, **fields}
        place = {"room": self.room["code"], "member": self.you["member"], "step": self.room["step"]}
        await self.socket.send_json({"action": "move", "seq": seq, "move": move, **place})
        await self.until(lambda: self.you["last_seq"] == seq)

    async def reach(self, kind):
        await self.until(lambda: phase(self.room) == kind)

    async def until(self, condition):
        while not condition():
            show = await self.socket.receive_json()
            assert show["type"] == "show", show
            if not self.room or show["room"]["version"] >= self.room["version"]:
                self.room, self.you = show["room"], show["you"]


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
