"""The languages that can be chosen. A translated one is a folder of files. The rest have only names."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

import msgspec

from worldwise_wonders import paths
from worldwise_wonders.content import formats
from worldwise_wonders.content.catalogues import CARDS, MESSAGES, PLACES, forms_in, read_messages, read_texts
from worldwise_wonders.content.local_names import name_languages, names_in, own_names
from worldwise_wonders.content.toml_file import read_toml
from worldwise_wonders.content.user_file import located
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import ENGLISH, Language, tr
from worldwise_wonders.words.current import Liaison
from worldwise_wonders.words.places import ANY_NAME, ANY_PLACE

BUNDLED = paths.ASSETS / "locale"
GRAMMAR = "grammar.toml"
OWN_NAME = "name"  # The line of places.po that gives a name which the sources lack.
_CODE = re.compile(r"[a-z]{2,3}(_[A-Za-z0-9]{2,4}){0,2}")

# By context, and then by English name.
_Names = dict[str, dict[str, str]]
_Forms = dict[str, dict[str, dict[str, str]]]


class _Grammar(msgspec.Struct, forbid_unknown_fields=True):
    thousands: str = ""
    letters: dict[str, str] = {}
    liaison: tuple[Liaison, ...] = ()


def folders() -> dict[str, Path]:
    """Of the translated languages, by code. One in the user's data folder replaces the game's own."""
    roots = BUNDLED, paths.user_home() / "languages"
    found = (file.parent for root in roots for file in sorted(root.glob(f"*/{MESSAGES}")))
    return {
        folder.name: folder for folder in found if _CODE.fullmatch(folder.name) and folder.name != ENGLISH
    }


def translated_codes() -> list[str]:
    return [ENGLISH, *folders()]


def names_codes() -> list[str]:
    return list(dict.fromkeys([*translated_codes(), *name_languages()]))


def own_name(code: str) -> str:
    """What its speakers call the language: "Deutsch"."""
    return _opening(own_names().get(code) or _name_of(code, code))


def _name_of(code: str, in_code: str) -> str:
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code).get_display_name(in_code) or own_names().get(code, code)
    except (UnknownLocaleError, ValueError):
        return code


def _opening(name: str) -> str:
    return name[:1].title() + name[1:]


def name_for(code: str, reader: Language) -> str:
    """What the speakers of another language call it: "German"."""
    return _opening(_name_of(code, reader.locale))


def id_for(wanted: str, usual: str = ENGLISH) -> str | None:
    """The id for a code as systems and people write it: "de", "de-AT", "de_DE.UTF-8" or "de+tr".

    A language that has only names gets the sentences of the `usual` id. None if there is no such language.
    """
    first, is_pair, second = wanted.partition("+")
    code, names = _among(first, translated_codes()), _among(second or first, names_codes())
    if names is None or (is_pair and code is None):
        return None
    code = code or usual.partition("+")[0]
    return code if code == names else f"{code}+{names}"


def best_id(wishes: Iterable[str]) -> str:
    """For a system's languages, the best liked first."""
    return next(filter(None, map(id_for, wishes)), ENGLISH)


def _among(wanted: str, codes: list[str]) -> str | None:
    parts = re.split("[-_]", re.split("[.@]", wanted.strip().lower())[0])
    by_small_letters = {code.lower(): code for code in codes}
    if parts[0] == "zh" and {"tw", "hk", "mo"} & set(parts):  # Systems name the country, and CLDR the script.
        parts = ["zh", "hant"]
    tries = ("_".join(parts[:count]) for count in range(len(parts), 0, -1))
    return next((by_small_letters[it] for it in tries if it in by_small_letters), None)


def load_language(language_id: str) -> Language:
    """For an id that `id_for` has given. Raises `UserError` if one of its files cannot be read."""
    code, _, names = language_id.partition("+")
    folder_of = folders().get
    return _language(code, folder_of(code), names or code, folder_of(names or code))


@cache
def _language(code: str, folder: Path | None, names_code: str, names_folder: Path | None) -> Language:
    if names_code != code:
        spoken = _language(code, folder, code, folder)
        named = _language(names_code, names_folder, names_code, names_folder)
        forms = {ANY_PLACE: spoken.forms.get(ANY_PLACE, {})}
        return replace(spoken, names_code=names_code, names=named.names, forms=forms, letters=named.letters)
    if code == ENGLISH:
        return Language()
    if folder is None:
        return Language(code, code, names=sourced_names(code))
    return _translated(code, folder)


def sourced_names(code: str) -> _Names:
    return names_in(_among(code, name_languages()) or code)


def read_places(code: str, folder: Path) -> tuple[_Names, _Forms]:
    """The sources' names with those that places.po adds, and its forms. Raises `UserError`."""
    names = {context: dict(its) for context, its in sourced_names(code).items()}
    forms: _Forms = {}
    for (context, english), text in read_texts(folder / PLACES).items():
        lines = forms_in(text)
        if name := lines.pop(OWN_NAME, ""):
            names.setdefault(context, {})[english] = name
        forms.setdefault(context, {})[english] = lines
    return names, forms


def _translated(code: str, folder: Path) -> Language:
    from babel import localedata

    names, forms = read_places(code, folder)
    catalogue = read_messages(folder / MESSAGES, forms.get(ANY_PLACE, {}).get(ANY_NAME, {}))
    if folder.parent != BUNDLED:
        read_texts(folder / CARDS)  # Read later, a fault in it would pass without a word.
    grammar = _read_grammar(folder / GRAMMAR)
    locale = next(filter(localedata.exists, (code, code.partition("_")[0])), Language.locale)
    return Language(
        code, code, catalogue, names, forms, locale, grammar.letters, grammar.liaison, grammar.thousands
    )


def _read_grammar(path: Path) -> _Grammar:
    if not path.is_file():
        return _Grammar()
    try:
        grammar = msgspec.convert(read_toml(path, formats.LANGUAGE), _Grammar)
        for liaison in grammar.liaison:
            re.compile(liaison.start)
    except (msgspec.ValidationError, re.error) as error:
        raise UserError(located(path, tr("cannot be read ({reason}).", reason=error))) from error
    return grammar
