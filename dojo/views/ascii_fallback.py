"""A codec error handler that transliterates symbols missing from GBK, Windows-1252 and others."""

import codecs
import re
lazy import unicodedata

ERROR_HANDLER = "ascii-fallback"

_REPLACEMENTS = dict(zip("✓✗·•○■█−–×÷′↻↑↓│─␣¬", "+x**o##--x/'@^v|-_~", strict=True)) | {
    "±": "+/-",
    "…": "...",
    "→": "->",
    "←": "<-",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "≈": "~=",
    "≡": "==",
    "∞": "inf",
    "√": "sqrt ",
    "⌊": "floor(",
    "⌈": "ceil(",
    "⌋": ")",
    "⌉": ")",
}
_SCRIPT_PREFIXES = {"<super>": "^", "<sub>": "_"}
_BOX_DRAWING = range(0x2500, 0x2580)


def _handle_encode_error(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text, index = error.object, error.start
    return _transliterate_character(text[index], text[index - 1 : index] or " "), index + 1


def _transliterate_character(character: str, previous: str = " ") -> str:
    if character in _REPLACEMENTS:
        return _REPLACEMENTS[character]
    if prefix := _get_script_prefix(character):
        base = "".join(map(_transliterate_character, unicodedata.normalize("NFKC", character)))
        return base if _get_script_prefix(previous) == prefix else prefix + base
    if ord(character) in _BOX_DRAWING:
        return "+"
    name = unicodedata.name(character, "")
    if greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", name):
        return greek[2].lower() if greek[1] == "SMALL" else greek[2].title()
    return character.encode("ascii", "backslashreplace").decode()


def _get_script_prefix(character: str) -> str:
    """Return "^" for a superscript, "_" for a subscript, or an empty string."""
    return _SCRIPT_PREFIXES.get(unicodedata.decomposition(character).partition(" ")[0], "")


codecs.register_error(ERROR_HANDLER, _handle_encode_error)
