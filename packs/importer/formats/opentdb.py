"""Open Trivia DB, which encodes its text in one of four ways and does not say which."""

import base64
import html
import re
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import unquote_plus

Decode = Callable[[str], str]


def is_opentdb(items: Sequence[Any]) -> bool:
    return any(isinstance(item, dict) and "incorrect_answers" in item for item in items)


def decoded(items: Sequence[Any]) -> list[Any]:
    texts = [item.get("question") for item in items if isinstance(item, dict)]
    decode = _decoder([text for text in texts if isinstance(text, str) and text])
    return [
        {key: _applied(decode, field) for key, field in item.items()}
        if isinstance(item, dict)
        else item
        for item in items
    ]


def _decoder(texts: Sequence[str]) -> Decode:
    """A question has spaces in it, unless it is encoded. Most decide, so one bad row cannot."""
    if sum(_from_base64(text) != text for text in texts) > len(texts) / 2:
        return _from_base64
    if sum(" " not in text and bool(re.search(r"[%+]", text)) for text in texts) > len(texts) / 2:
        # RFC 3986 escapes a real plus, so this reads the legacy encoding and that one alike.
        return unquote_plus
    # No question is so long, and Python refuses an entity of more digits.
    return lambda text: html.unescape(text[:4000])


def _from_base64(text: str) -> str:
    try:
        return base64.b64decode(text, validate=True).decode()
    except ValueError:
        return text


def _applied(decode: Decode, field: Any) -> Any:
    if isinstance(field, list):
        return [decode(each) if isinstance(each, str) else each for each in field]
    return decode(field) if isinstance(field, str) else field
