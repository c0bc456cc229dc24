"""Keeps a spreadsheet from running an exported cell as a formula."""

import re

# Text that already starts with apostrophes gets one more, so that removing one is always right.
_FORMULA = re.compile(r"'*[=+\-@]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+([.,][0-9]+)*")
# A spreadsheet that splits on semicolons or tabs ignores our quotes, so a cell can start after any
# of those or a line break. Some look past spaces and quotes, and take full-width signs too.
_HIDDEN_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[\s"]*[=+\-@＝＋－＠])')
# In those places a bare apostrophe is the author's own, in any file that exists. No question holds
# a word joiner, which is invisible, so it tells ours from theirs.
_MARK = "'\u2060"


def guard(cell: str, *, starts_line: bool = False) -> str:
    # Split on anything but commas, a line's first cell runs on into the rest and is no number.
    if _NEGATIVE_NUMBER.fullmatch(cell) and not starts_line:
        return cell
    return _HIDDEN_FORMULA.sub(_MARK, f"'{cell}" if _FORMULA.match(cell) else cell)


def unguard(cell: str) -> str:
    bare = cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
    return bare.replace(_MARK, "")
