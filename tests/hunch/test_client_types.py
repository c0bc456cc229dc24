import json

from functions.socket.messages import Refused, encode
from hunch.client_types import GENERATED, SCHEMA, json_schema, typescript


def test_the_clients_types_and_the_protocols_schema_are_up_to_date():
    assert GENERATED.read_text(encoding="utf-8") == typescript(), "run make types"
    assert SCHEMA.read_text(encoding="utf-8") == json_schema(), "run make types"


def test_the_schema_requires_no_more_of_a_refusal_than_is_sent():
    sent = json.loads(encode(Refused(code="not-now")))
    assert set(json.loads(json_schema())["$defs"]["Refused"]["required"]) == set(sent)
