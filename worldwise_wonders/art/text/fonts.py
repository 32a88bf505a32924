"""Finds a font for each letter: one of ours if it can, otherwise one on this computer."""

import os
import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb

from worldwise_wonders.art import style
from worldwise_wonders.words import tr, trn

# Every bundled font has these, so ordinary text needs no search.
PLAIN = re.compile("[ -~\xa0-\xac\xae-\u0148\u014a-\u017e–—‘’“”…−←→]*")

_FOLDERS = (
    "$WINDIR/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    "~/Library/Fonts",
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
)
# The everyday fonts of Linux, Windows and macOS, which are tried before any others.
_EVERYDAY = (
    "notosans",
    "segoeui",
    "msyh",
    "malgun",
    "nirmala",
    "pingfang",
    "hiragino",
    "arial",
    "dejavusans",
)
_BOLD = re.compile(r"(-bold| bold|bd|uib|nirmalab)$")
_STYLED = re.compile("italic|oblique|light|thin|black|medium|mono|condensed|semi|extra|bold")


@lru_cache(maxsize=32)
def open_font(file: Path) -> hb.Font:
    """The file is mapped, not read, so a large one costs little."""
    return hb.Font(hb.Face(hb.Blob.from_file_path(file)))


def fonts_for(text: str, face: Path) -> list[Path]:
    """A font for each character. One that no font has gets the sans, which draws a box."""
    if PLAIN.fullmatch(text):
        return [face] * len(text)
    files: list[Path] = []
    for char in text:
        last = files[-1] if files else face
        # An accent belongs with its letter, and a word looks best in one font.
        likely = (
            (last, face, style.SANS) if unicodedata.category(char)[0] == "M" else (face, style.SANS, last)
        )
        found = last if is_invisible(char) else next((file for file in likely if has(file, char)), None)
        # Not a message: part of a file's name.
        files.append(found or _system_font(char, "Bold" in face.name) or style.SANS)
    return files


def undrawable(text: str) -> str:
    """The characters of `text` that no font has, each once."""
    if PLAIN.fullmatch(text):
        return ""
    inked = [char for char in dict.fromkeys(text) if not is_invisible(char) and not char.isspace()]
    return "".join(char for char in inked if not has(fonts_for(char, style.SANS)[0], char))


def no_font_warning(letters: str) -> str:
    """The letters go by name, as they cannot be shown."""
    names = ", ".join(map(_letter_name, letters[:3]))
    if len(letters) <= 3:
        return tr(
            "No font on this computer has these letters: {letters}. Install a font for their script.",
            letters=names,
        )
    return trn(
        "No font on this computer has these letters: {letters} and {count} more. "
        "Install a font for their script.",
        "No font on this computer has these letters: {letters} and {count} more. "
        "Install a font for their script.",
        len(letters) - 3,
        letters=names,
    )


def _letter_name(char: str) -> str:
    """Unicode's name, which exists only in English and in capitals."""
    name = unicodedata.name(char, f"U+{ord(char):04X}")
    return name[0] + name[1:].lower()


def has(file: Path, char: str) -> bool:
    return bool(open_font(file).get_nominal_glyph(ord(char)))


def is_invisible(char: str) -> bool:
    """Joiners, direction marks and the like steer the layout, and need no glyph."""
    is_selector = "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"
    # Not a message: Unicode's categories.
    return is_selector or unicodedata.category(char) in ("Cc", "Cf")


@lru_cache(maxsize=8192)
def _system_font(char: str, bold: bool) -> Path | None:
    return next((file for file, letters in _installed(bold) if ord(char) in letters), None)


@cache
def _installed(bold: bool) -> list[tuple[Path, hb.Set]]:
    """The fonts on this computer with their letters, the most suitable first."""

    def rank(font: tuple[Path, hb.Set]) -> tuple[object, ...]:
        name = font[0].stem.lower()
        plain_name = _BOLD.sub("", name)
        everyday = next((at for at, start in enumerate(_EVERYDAY) if name.startswith(start)), len(_EVERYDAY))
        # fpdf2 embeds most .otf files under the wrong type, which a strict printer may refuse.
        is_otf = font[0].suffix.lower() == ".otf"
        return bool(_STYLED.search(plain_name)), is_otf, everyday, (plain_name != name) != bold, name

    return sorted(_usable_fonts(), key=rank)


@cache
def _usable_fonts() -> list[tuple[Path, hb.Set]]:
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _FOLDERS)
    fonts = []
    for file in (file for folder in folders for file in folder.rglob("*.[tToO][tT][fFcC]")):
        try:
            face = hb.Face(hb.Blob.from_file_path(file))
        except hb.HarfBuzzError:
            continue
        tables = set(face.table_tags)
        # Emoji that are bitmaps have no outlines, and a Mac's last resort has only a box for every letter.
        if tables & {"glyf", "CFF "} and not tables & {"CBDT", "sbix"} and file.stem != "LastResort":
            fonts.append((file, face.unicodes))
    return fonts
