"""Reads a number as people type it: "8,849", "8.8 km", "29,032 ft", "two million", "500 BC"."""

import math
import re
import unicodedata

CARD_UNITS = ("", "m", "km", "cm", "kg", "t", "km2", "C", "year")

# Each unit's dimension, its size in that dimension's base unit, and its spellings.
# Not a message: words that players type.
_UNITS = (
    ("length", 0.001, "mm millimetre millimeter"),
    ("length", 0.01, "cm centimetre centimeter"),
    ("length", 1, "m metre meter mtr"),
    ("length", 1000, "km kilometre kilometer"),
    ("length", 0.0254, "in inch inches"),
    ("length", 0.3048, "ft foot feet"),
    ("length", 0.9144, "yd yard"),
    ("length", 1609.344, "mi mile"),
    ("mass", 0.001, "g gram"),
    ("mass", 1, "kg kilo kilogram kilogramme"),
    ("mass", 1000, "t tonne ton"),
    ("mass", 0.45359237, "lb pound"),
    ("area", 10_000, "ha hectare"),
    ("area", 4046.8564, "acre"),
    ("temperature", 1, "c celsius centigrade"),
    ("temperature", 5 / 9, "f fahrenheit"),
)
_SPELLINGS = {name: (dimension, size) for dimension, size, names in _UNITS for name in names.split()}
_SYMBOLS = {name: names.split()[0] for _, _, names in _UNITS for name in names.split()} | {
    name: "C" for name in _SPELLINGS if _SPELLINGS[name] == _SPELLINGS["c"]
}
_SQUARED = {"square", "sq", "squared"}
# "In metres", "how many square miles", "in °F". Other lone letters, as in "in C major", are no units.
_ASKED_IN = re.compile(
    r"(?:\b(?:in|many) |\((?=[^()]{1,20}\)))(?:degrees )?"
    r"(?=((?:square |sq\.? )?(?:°[cf]|m2?|(?!in\b)[a-z]{2,}2?)\b(?: squared)?))"
)
SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_SCALE = "|".join(SCALES)
# Not a message: words that players type.
_QUALIFIERS = "bc bce ad ce minus below above sea level degrees percent per cent high tall long deep wide"
_SHORT_SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
_TOKEN = re.compile(r"\d{1,3}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*|(?<![a-z])[.]\d+|[a-z]+2?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:([.,])\d{2,3})*([.,])\d{3}")


# Not a message: this reads typed English.
def in_digits(text: str) -> str:
    """Lower case, with number words as digits. A scale after digits stays a word, as in "2.5 million"."""
    from text_to_num.transforms import alpha2digit

    # The library reads neither "half a million", "a hundred" nor the British "hundred and one".
    text = re.sub(rf"\ba (?={_SCALE})", "one ", re.sub(r"(?<!a )\bhalf an? ", "0.5 ", _plain(text)))
    text = re.sub(rf"-?({_SCALE}),?[ -](?:and[ -])?", r" \1 ", text)
    text = re.sub(rf"(\d|point \w+) *({_SCALE})", r"\1 _\2", text)
    digits = re.sub(r"\bone\b", "1", alpha2digit(text, "en", ordinal_threshold=0)).replace("_", "")
    # In "three sixty five" and "eighteen eighty-nine", it finds two numbers side by side.
    return (
        digits if re.search(r"\d", text) else re.sub(r"(?<=\d) (?=\d\d\b)", "", digits.replace(" oh ", " 0"))
    )


def without_amounts(text: str) -> str:
    """What is left of a text `in_digits` once its numbers and units are gone."""
    known = {*_SHORT_SCALES, *_SQUARED, *_QUALIFIERS.split()}
    return _TOKEN.sub(
        lambda it: "" if _is_numeric(it[0]) or it[0] in known or _symbol([it[0]]) else it[0], text
    )


def read_number(text: str, unit: str) -> list[float]:
    """What `text` can mean in `unit`: nothing, one value, or several ("8.849" in London and Berlin)."""
    text = in_digits(text)
    tokens = _TOKEN.findall(text)
    if unit not in ("", "year"):
        scaled = ["thousand" if token == "k" and unit != "km" else token for token in tokens]
        return _readings(text, scaled, unit)
    values = _readings(text, [_SHORT_SCALES.get(token, token) for token in tokens], unit)
    if not unit and "m" in tokens:  # With no unit to go by, it may as well be metres as millions.
        values += [value for value in _readings(text, tokens, unit) if value not in values]
    return values


def read_difference(text: str, unit: str) -> list[float]:
    """The same for a margin: 2 °C either way is 3.6 °F, though a reading of 2 °C is 35.6 °F."""
    zero = _converted([0], _after_number(_TOKEN.findall(in_digits(text))), unit)
    return [value - sum(zero) for value in read_number(text, unit)]


def unit_meant(answer: str, question: str) -> str:
    """The unit that a joker's answer is written in, or else that its question asks for, or else ""."""
    question = _plain(question)
    asked = next(filter(None, map(unit_named, _ASKED_IN.findall(question))), "")
    words = _after_number(_TOKEN.findall(in_digits(answer)))
    written = (
        unit_named(" ".join(words[:3])) or unit_named(" ".join(words[:2])) or unit_named("".join(words[:1]))
    )
    # Not a message: words of a card.
    is_millions = written == "m" and not asked and "how many" in question
    return "" if is_millions else written or asked


def unit_named(text: str) -> str:
    """The symbol for a text that is one unit and no more: "km2" for "square kilometres". Otherwise ""."""
    words = _TOKEN.findall(_plain(text))
    rest = [word for word in words if word not in {*_SQUARED, "degree", "degrees"}]
    return _symbol(words) if len(rest) == 1 else ""


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().replace("\u2212", "-").replace("’", "'")
    text = re.sub(r"\bb\. ?c\b\.?", "bc", text).replace("^", "")
    # Not a message: units as they are typed.
    return re.sub(r"(?<=\d)'(?!\d)", " ft", re.sub(r"sq(?=km|m|ft)", "sq ", text))


def _after_number(tokens: list[str]) -> list[str]:
    numeric = [index for index, token in enumerate(tokens) if _is_numeric(token)]
    return tokens[numeric[-1] + 1 :] if numeric else []


def _readings(text: str, tokens: list[str], unit: str) -> list[float]:
    first, *scales = [token for token in tokens if _is_numeric(token)] or [""]
    if not first or first in SCALES or not set(scales) <= SCALES.keys():
        return []
    values = [value * math.prod(SCALES[scale] for scale in scales) for value in _digits(first)]
    is_frost = "below" in tokens and unit in ("C", "f")
    if is_frost or re.search(r"(?<![\w+/])- ?[\d.]", text) or {"minus", "bc", "bce"} & set(tokens):
        values = [-value for value in values]
    elif "below" in tokens:  # "430 m below sea level" is a depth of 430 and a height of -430.
        values += [-value for value in values]
    return _converted(values, _after_number(tokens), unit)


def _is_numeric(token: str) -> bool:
    return not token[0].isalpha() or token in SCALES


def _digits(token: str) -> list[float]:
    token = token.replace(" ", "").replace("'", "")
    marks = re.findall("[.,]", token)
    whole = re.sub("[.,]", "", token)
    if not marks:
        return [float(whole)]
    decimals = len(re.split("[.,]", token)[-1])
    values = []
    if len(set(marks)) == 1 and _THOUSANDS.fullmatch(token):
        values.append(float(whole))
    if marks.count(marks[-1]) == 1:
        values.append(float(f"{whole[:-decimals]}.{whole[-decimals:]}"))
    return values if marks == [","] else values[::-1]


def _symbol(words: list[str]) -> str:
    """Of the first unit among `words`."""
    for word in words:
        bare = word.removesuffix("2")
        if symbol := _SYMBOLS.get(bare) or _SYMBOLS.get(bare.removesuffix("s")):
            is_length = _SPELLINGS[symbol.lower()][0] == "length"
            return f"{symbol}2" if is_length and (bare != word or _SQUARED & set(words)) else symbol
    return ""


def _measure(symbol: str) -> tuple[str, float] | None:
    found = _SPELLINGS.get(symbol.lower().removesuffix("2"))
    return ("area", found[1] ** 2) if found and symbol.endswith("2") else found


def _converted(values: list[float], words: list[str], unit: str) -> list[float]:
    symbol = _symbol(words)
    typed, wanted = _measure(symbol), _measure(unit)
    if typed is None or wanted is None or symbol == unit:
        return values
    if (typed[0], wanted[0]) == ("length", "area"):
        typed = "area", typed[1] ** 2  # "500 km", when asked for square kilometres.
    if typed[0] != wanted[0]:
        return []
    typed_zero, wanted_zero = (32 if it == "f" else 0 for it in (symbol, unit))
    return [(value - typed_zero) * typed[1] / wanted[1] + wanted_zero for value in values]
