"""What players type, made safe to show and fair to compare."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from engine import limits
from engine.refusal import Refusal

# Controls, surrogates, zero-width spaces and whatever changes the direction of text. The joiners
# stay: Persian, the Indic scripts and emoji need them.
_UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufff9-\ufffb]"
)
_INVISIBLE = re.compile(
    r"[\s\u00ad\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\ufe00-\ufe0f"
    r"\U000e0000-\U000e01ef]"
)


def clean(text: str) -> str:
    one_line = " ".join(text.split())
    return " ".join(unicodedata.normalize("NFC", _UNSAFE.sub("", one_line)).split())


def shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def name_key(name: str) -> str:
    """Equal for two names that the table would take for one."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", clean(name)).casefold())


def is_blank(text: str) -> bool:
    """Nothing of it would show."""
    return not name_key(text)


def free_name(typed: str, taken: Iterable[str]) -> str:
    name, key = clean(typed), name_key(typed)
    if is_blank(name):
        raise Refusal("name-needed")
    if len(name) > limits.NAME:
        raise Refusal("name-too-long", limits.NAME)
    if key in map(name_key, taken):
        raise Refusal("name-taken")
    return name


def first_free_name(names: Sequence[str], taken: Iterable[str]) -> str:
    """One of `names`, with a number after it if they have all been used."""
    keys = set(map(name_key, taken))
    candidates = (
        f"{name[: limits.NAME - 3]} {lap}" if lap > 1 else name
        for lap in range(1, len(keys) + 2)
        for name in names
    )
    return next(name for name in candidates if name_key(name) not in keys)
