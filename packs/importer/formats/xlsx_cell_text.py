"""A workbook's cell as text, much as the spreadsheet shows it."""

import re
from datetime import date, datetime, time, timedelta

from engine import limits
from packs.importer.answers.numbers import CURRENCY, Exact, stored

# In a number format: [$€-407] names a symbol and a locale, and other brackets a colour or a test.
_BRACKETS = re.compile(r"\[(?:\$([^\]-]*))?[^\]]*\]")
_LITERALS = re.compile(r'"[^"]*"|[\\_*].')


def shown(content: object, number_format: str) -> str:
    match content:
        case None:
            return ""
        case bool():
            return str(content)
        case int() | float():
            return _number(content, number_format[:255].split(";")[0])
        case datetime() if content.time() != time():
            return f"{content.date()} {_clock(content.time())}"
        case date():
            return content.isoformat()[:10]
        case time():
            return _clock(content)
        case timedelta():
            minutes, seconds = divmod(round(content.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(content).replace("_x000D_", "").strip()


def _number(number: float, number_format: str) -> Exact:
    symbols = _BRACKETS.sub(lambda bracket: bracket[1] or "", number_format)
    pattern = _LITERALS.sub("", symbols)
    power = 2 * ("%" in pattern)
    text: str = stored(number, power)
    places = re.search(r"0(?:\.([0#]+))?", pattern)
    if places and len(text.partition(".")[2]) > limits.DIGITS_AFTER_POINT:
        # A formula's result, of which the host has only ever seen the start.
        text = stored(round(number, len(places[1] or "") + power), power)
    if re.fullmatch("00+", pattern):
        text = text.zfill(len(pattern))
    if currency := re.search(CURRENCY, re.sub("[_*].", "", symbols)):
        first = not re.search("[0#]", symbols[: currency.start()])
        signed = re.sub("^-?", lambda sign: sign[0] + currency[0], text)
        return Exact(signed if first else f"{text} {currency[0]}")
    return Exact(f"{text}%" if "%" in symbols else text)


def _clock(at: time) -> str:
    return at.isoformat("seconds" if at.second else "minutes")
