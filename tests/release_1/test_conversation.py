"""A client of protocol 1 is answered as release 1 answered it."""

import csv
import json
from types import SimpleNamespace

from tests.functions.gateway import Gateway
from tests.own_packs.api import Api
from tests.release_1.kept import differences, promised, read

# For this long after a socket closes or a seat is claimed, there may be a deadline for that.
UNSETTLED_MS = 30_000


class Replay:
    def __init__(self):
        self.gateway = Gateway()
        self.api = Api(self.gateway)
        self.sockets, self.versions = {}, {}
        # Today's value for each that a client only hands back: the code, and ids.
        self.names, self.claims = {}, {}
        self.unsettled_until = 0

    def exchange(self, then):
        """Returns how today's replies fall short."""
        self.gateway.now = then["at"]
        self.gateway.hush()
        found = self._post(then) if "post" in then else self._speak(then)
        for name, replies in then["heard"].items():
            # A resend need not be news to anyone else.
            if name == then["from"] or not then.get("resent"):
                heard = iter(self.sockets[name].heard)
                found += [f"{name}: {line}" for r in replies for line in self._find(name, r, heard)]
        return found

    def _speak(self, then):
        name = then["from"]
        if name not in self.sockets:
            self.sockets[name] = self.gateway.socket()
            self.gateway.now = then["at"]
        request = then.get("send")
        if not request or (isinstance(request, dict) and request["action"] == "claim"):
            self.unsettled_until = then["at"] + UNSETTLED_MS
        if not request:
            self.sockets[name].close()
        else:
            text = request if isinstance(request, str) else json.dumps(self._today(request))
            self.sockets[name].send_text(text)
        return []

    def _post(self, then):
        who = SimpleNamespace(code=self._today(then["room"]), token=then["token"])
        reply = self.api.send(who, then["post"], then["body"])
        wanted = {"status": then["status"], "reply": _opened(then["reply"])}
        got = {"status": self.api.last["statusCode"], "reply": _opened(reply)}
        self._learn(wanted, got)
        return list(differences(self._today(wanted), got))

    def _find(self, name, reply, heard):
        """Messages that release 1 did not send may come in between."""
        wanted, found = reply, [f"no {reply['type']} came"]
        if reply["type"] == "view":
            wanted = promised(reply)
            if self.gateway.now <= self.unsettled_until:
                del wanted["room"]["deadline"]
        for got in (got for got in heard if got["type"] == reply["type"]):
            self._learn(wanted, got)
            if not (found := list(differences(self._today(wanted), got))):
                return self._in_order(name, reply, got) if reply["type"] == "view" else []
        return found

    def _in_order(self, name, then, now):
        versions = then["room"]["version"], now["room"]["version"]
        before, self.versions[name] = self.versions.get(name, (-1, -1)), versions
        rose = versions[0] > before[0]
        return [] if versions[1] >= before[1] + rose else [f"versions went {before}, {versions}"]

    def _learn(self, then, now, key=None):
        if isinstance(then, dict) and isinstance(now, dict):
            if key == "claims":
                self.claims.setdefault(then["id"], now["id"])
            for field in then.keys() & now.keys():
                self._learn(then[field], now[field], field)
        elif isinstance(then, list) and isinstance(now, list):
            for pair in zip(then, now, strict=False):
                self._learn(*pair, key)
        elif _is_name(then, key) and now not in self.names.values():
            self.names.setdefault(then, now)

    def _today(self, then, key=None):
        if isinstance(then, dict):
            today = {field: self._today(value, field) for field, value in then.items()}
            return today | {"id": self._today(then["id"], "claim")} if key == "claims" else today
        if isinstance(then, list):
            return [self._today(each, key) for each in then]
        return (self.claims if key == "claim" else self.names).get(then, then)


def _is_name(value, key):
    # A refusal has a code too, in lower case.
    is_text = isinstance(value, str)
    return is_text and (value.startswith("own-") or (key == "code" and value.isupper()))


def _opened(reply):
    """An exported file may gain fields or columns too."""
    if reply["type"] != "export":
        return reply
    text = reply["content"].removeprefix("\ufeff")
    is_csv = reply["media_type"] == "text/csv"
    content = list(csv.DictReader(text.splitlines())) if is_csv else json.loads(text)
    return reply | {"content": content}


def test_every_reply_still_has_all_that_it_had():
    replay = Replay()
    for number, then in enumerate(read("conversation")):
        found = replay.exchange(then)
        asked = then.get("send") or then.get("post") or "close"
        assert not found, "\n".join([f"Exchange {number}, {then['from']}: {asked}", *found])
