"""Reads what release 1 stored, and migrates it to format 2."""

import json
import zlib
from typing import Any

from engine.question import IMPORTED, YEAR_AS_UNIT

# Its items have no version, and so start as any zlib stream does.
FIRST_BYTE = 0x78

# Its rooms were compressed against these very bytes.
_PHRASES = (
    b'{"name":"ballpark","packs":[],"seconds":30,"automatic":false,"reader":null,"sides":['
    b'{"id":"s1","colour":0,"members":["p1"],"founder":"p1","team_name":null,"points":0,'
    b'"has_played":true}],"sides_made":,"joining":{},"guesses":{"s1":{"number":"'
    b'"chips":{"s1":[{"slot":,"stake":0,"timer":{"kind":"running","length":30000,"ends_at":'
    b'"paused":false,"questions_finished":,"questions_dealt":'
    b'{"format":1,"room":{"code":"","created_at":,"moved_at":,"version":,"step":,"seats":['
    b'],"seats_made":,"host":"p1","host_deadline":null,"absent_host":null,'
    b'"game":{"name":"who-knows","packs":[],"target":30,"phase":{"card":{"round":,'
    b'"seats":["p1","p2","p3","p4","p5","p6"],"asker":"p","silver":null,"lines":['
    b']},"index":,"kind":"reveal"},"ring":["totals":{"rounds_finished":,"last_asker":'
    b'"shelved":[],"packs_ran_out":false,"locked":false,"code_hidden":false,"read_aloud":false,'
    b'"claims":[],"banned":[],"imported":[]},"played":"","rounds":[],"chunks":{}}'
    b'{"id":"p1","kind":"person","name":"","look":0,'
    b'"device":{"token":"","connection":"","connected_at":},"playing":true,"away":false,'
    b'"left":false,"wins":0,"last_seq":,"allowance_spent_until":,"hurry":null},'
    b'{"question":{"id":"","topic":"","text":"Which ","answer":"","note":"","accept":[],'
    b'"wrong":[""],"difficulty":"medium","unit":"","choices":[],"show_choices":false},'
    b'"answers":{"p1":{"typed":"","count":,"suggested":false,"sure":true,'
    b'"verdicts":[{"by":"p1","rank":0,"correct":true}]},'
    b'"bets":[{"by":"p3","on":"p1","token":{"kind":"doesnt-know","silver":false}}'
)


def unpack(data: bytes) -> bytes:
    decompressor = zlib.decompressobj(zdict=_PHRASES)
    text = decompressor.decompress(data)
    if not decompressor.eof:
        raise zlib.error("The stored item is cut short.")
    return text


def room(text: bytes) -> Any:
    saved = json.loads(text, object_hook=_with_secret)
    if saved.pop("format") != 1:
        raise ValueError("a later format")
    room = saved["room"]
    for game in (room["game"], *room["shelved"]):
        game["packs"] = game["packs"] or "all"
        phase = game["phase"]
        if game["name"] == "ballpark":
            game["points"] = {s["id"]: s["points"] for s in game["sides"] if s["has_played"]}
            room["lineup"] = {key: game.pop(key) for key in ("sides", "sides_made", "joining")}
        if "round" in phase:
            _question(phase["round"]["question"], numeric=True)
        for line in phase["card"]["lines"] if "card" in phase else ():
            _question(line["question"], numeric=False)
    return saved


def finished_round(text: bytes) -> Any:
    match json.loads(text):
        case [played, banks]:
            _question(played["question"], numeric=True)
            return {"name": "ballpark", "round": played, "banks": banks}
        case card:
            for line in card["lines"]:
                _question(line["question"], numeric=False)
            return {"name": "who-knows", "card": card, "totals": None}


def played(text: bytes) -> Any:
    return {"earlier": None, "ids": json.loads(text)}


def chunk(text: bytes, numeric: bool) -> Any:
    return [_question(json.loads(line)["question"], numeric) for line in text.splitlines()]


def _with_secret(fields: dict[str, Any]) -> dict[str, Any]:
    """A bet's token is no string."""
    if isinstance(fields.get("token"), str):
        fields["secret"] = fields.pop("token")
    return fields


def _question(question: dict[str, Any], numeric: bool) -> dict[str, Any]:
    question["language"] = "" if question["id"].startswith(IMPORTED) else "en"
    question["kind"] = "quantity" if numeric else "text"
    if question.get("unit") == YEAR_AS_UNIT:
        question.update(kind="year", unit="")
    return question
