"""Other forms of the same English word."""

import re

import snowballstemmer

from engine.judge.names import COUNTRIES, NATIONALITIES
from engine.judge.numbers import is_number

_IRREGULAR = {"mice": "mouse", "lice": "louse", "geese": "goose", "teeth": "tooth", "feet": "foot"}
_IRREGULAR |= {"men": "man", "women": "woman", "children": "child", "oxen": "ox", "dice": "die"}
_PLURAL = re.compile(r"(?<=..[sxzo])es$|(?<=.[cs]h)es$|(?<=..[^s])s$")
_PLURAL_ENDINGS = [("ves", "f"), ("ves", "fe"), ("i", "us"), ("a", "um"), ("a", "on"), ("ae", "a")]
_NATIONALITY = re.compile(r"(.{3,}?)(?:i?an|ese|ish|i)")


def singular(word: str) -> str:
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word if is_number(word) else _IRREGULAR.get(word) or _PLURAL.sub("", word)


def differ_in_number(one: str, other: str) -> bool:
    return _is_plural(one, other) or _is_plural(other, one)


def are_related(typed: str, key: str) -> bool:
    """As are architect and architecture."""
    # A stemmer holds the word that it is working on, so threads cannot have one in common.
    stem = snowballstemmer.stemmer("english").stemWord
    return bool({typed, stem(typed)} & {key, stem(key)})


def name_one_nation(one: str, other: str) -> bool:
    """As do Italy and Italian."""
    return _is_nationality(one, other) or _is_nationality(other, one)


def _is_plural(word: str, one: str) -> bool:
    return (
        singular(word) == one
        or (len(one) > 2 and word in (one + "s", one + "es") and not word.endswith("ss"))
        or any(
            len(one) > 3 and word.endswith(plural) and word.removesuffix(plural) + ending == one
            for plural, ending in _PLURAL_ENDINGS
        )
    )


def _is_nationality(word: str, country: str) -> bool:
    if word in NATIONALITIES:
        return NATIONALITIES[word] == country
    match = _NATIONALITY.fullmatch(word)
    if country not in COUNTRIES or word in COUNTRIES or not match:
        return False
    for own in (word[:-1], word[:-2]):  # Nigerians are not from Niger.
        if own in COUNTRIES:
            return own == country
    return country.startswith(match[1]) and len(country) - len(match[1]) <= 3
