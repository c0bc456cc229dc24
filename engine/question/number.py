"""Numbers travel and are stored as plain decimal strings, and are compared as exact decimals."""

import re

from engine import limits
from engine.refusal import Refusal

_PLAIN = re.compile(r"(-?)([0-9]+)(?:\.([0-9]+))?")


def plain(text: str) -> str:
    """The one way of writing that number, so that equal numbers are equal strings."""
    match = _PLAIN.fullmatch(text)
    if not match:
        raise Refusal("bad-number")
    whole, fraction = match[2].lstrip("0") or "0", (match[3] or "").rstrip("0")
    if len(whole) > limits.DIGITS_BEFORE_POINT or len(fraction) > limits.DIGITS_AFTER_POINT:
        raise Refusal("number-too-long", limits.DIGITS_BEFORE_POINT)
    size = f"{whole}.{fraction}" if fraction else whole
    return size if size == "0" else match[1] + size
