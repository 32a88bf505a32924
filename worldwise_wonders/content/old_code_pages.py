"""Decodes a user's text. An old code page is guessed from the accented words, which may be few."""

import codecs
import re
from collections.abc import Callable
from itertools import islice

_WESTERN = ("àâæçéèêëîïôœùûüÿ", "äöüß", "áéíóúñüªº", "áâãàçéêíóôõú", "àèéìòùïíóúüç", "åäöæøé")
_CENTRAL = ("ąćęłńóśźż", "áäčďéěíĺľňóôŕřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
# Likeliest first, each with the alphabets that it is used for. The wrong one mixes the letters of several.
_ALPHABETS = {
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "cp1254": ("âçğıîöşüİ",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž", "äöõüšž"),
    "cp850": _WESTERN,
    "mac_roman": _WESTERN,
}
_OTHER_SCRIPTS = [
    "cp1251",
    "cp1253",
    "cp1255",
    "cp1256",
    "cp874",
    "cp866",
    "cp932",
    "gb18030",
    "cp949",
    "cp950",
]
_PUNCTUATION = "’‘“”–—…°«»·€²\xa0"
_WORD = re.compile(rb"[A-Za-z\x80-\xff][@-~\x80-\xff]*")
_WORDS_SAMPLED = 2000


def guess_code_page(data: bytes) -> str:
    accented = (found[0] for found in _WORD.finditer(data[:5_000_000]) if not found[0].isascii())
    sample = b" ".join(dict.fromkeys(islice(accented, _WORDS_SAMPLED)))
    high = bytes(byte for byte in sample if byte > 127)
    letters = {
        page: [letter for letter in high.decode(page, "replace") if letter not in _PUNCTUATION]
        for page in _ALPHABETS
    }
    # Words of other scripts are nearly all high bytes, in long runs.
    if sum(map(len, re.findall(rb"[\x80-\xff]{4,}", sample))) <= len(high) / 4:
        for page, alphabets in _ALPHABETS.items():
            for alphabet in alphabets:
                if (
                    sum(letter not in alphabet + alphabet.upper() for letter in letters[page])
                    <= len(high) / 50
                ):
                    return page
        signs = {page: sum(not letter.isalpha() for letter in letters[page]) for page in _ALPHABETS}
        likeliest = min(signs, key=signs.__getitem__)
        if signs[likeliest] <= len(high) / 10:
            return likeliest
    from charset_normalizer import from_bytes

    best = from_bytes(sample, cp_isolation=_OTHER_SCRIPTS).best()
    return best.encoding if best else "cp1252"


def decode_text(
    data: bytes, guess: Callable[[bytes], str] = guess_code_page, errors: str = "strict"
) -> tuple[str, str | None]:
    """The text, and the encoding if `guess` had to name one. Raises `UnicodeDecodeError` if strict."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors), None
    if data[:2].count(0) == 1:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", errors), None
    try:
        return data.decode("utf-8-sig"), None
    except UnicodeDecodeError:
        page = guess(data)
    return data.decode(page, errors), page
