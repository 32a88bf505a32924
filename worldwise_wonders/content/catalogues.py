"""Reads a translator's gettext files. An entry that is unfinished, stale or broken is left out."""

import gettext
import io
from collections.abc import Collection, Iterator
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING

from worldwise_wonders.content.user_file import located, read_at_most, text_in
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

MESSAGES, PLACES, CARDS = "messages.po", "places.po", "cards.po"


def read_catalogue(path: Path) -> "Catalog":
    """Empty if there is no such file."""
    from babel.messages import Catalog
    from babel.messages.pofile import PoFileError, read_po

    if not path.is_file():
        return Catalog()
    try:
        return read_po(io.StringIO(text_in(read_at_most(path), None, []), newline=None), abort_invalid=True)
    except PoFileError as error:  # Its own message counts lines from 0.
        raise _invalid(f"{path}:{error.lineno + 1}", repr(str(error.line)[:60])) from error
    except (UserError, ValueError, LookupError) as error:
        raise _invalid(path, error) from error


def _invalid(where: object, reason: object) -> UserError:
    return UserError(located(where, tr("is not a valid gettext file: {reason}", reason=reason)))


def texts_of(value: object) -> list[str]:
    """An entry's English or its translation: one text, or one for each plural form."""
    return [str(text or "") for text in (value if isinstance(value, tuple | list) else [value])]


def finished(catalogue: "Catalog") -> Iterator["Message"]:
    return (entry for entry in catalogue if entry.id and not entry.fuzzy and all(texts_of(entry.string)))


def read_texts(path: Path) -> dict[tuple[str, str], str]:
    """Each finished translation, by its context and its English."""
    return {(it.context or "", str(it.id)): str(it.string) for it in finished(read_catalogue(path))}


def read_messages(path: Path, forms: Collection[str]) -> gettext.NullTranslations:
    """`forms` are those that the language's places have."""
    from babel.messages.mofile import write_mo

    catalogue = read_catalogue(path)
    for entry in catalogue:
        if entry.id and not (all(texts_of(entry.string)) and has_sound_placeholders(entry, forms)):
            entry.flags.add("fuzzy")
    catalogue.charset = "utf-8"
    write_mo(compiled := io.BytesIO(), catalogue)
    try:
        return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
    except ValueError as error:
        raise _invalid(path, error) from error


def has_sound_placeholders(entry: "Message", forms: Collection[str]) -> bool:
    """The translation has the English's placeholders and no others, and gives only places a form.

    Of several plural forms, one may do without the count, as "one card" does.
    """
    english, texts = texts_of(entry.id), texts_of(entry.string)
    if not any("{" in text or "}" in text for text in (*english, *texts)):
        return True
    try:
        given = {field for text in english for field in _fields(text)}
        used = [_fields(text) for text in texts]
    except ValueError:
        return False
    places = {name for name, form, _ in given if form.lower() == "the"}
    names = {name for name, _, _ in given}
    spare = {"count"} if entry.pluralizable else set()

    def is_sound(name: str, form: str, conversion: str | None) -> bool:
        if name in places:
            return not conversion and (not form or form.lower() in forms or form.count("/") == 1)
        return (name, form, conversion) in given or (name in names | spare and not (form or conversion))

    shown = [{name for name, form, _ in fields if "/" not in form} for fields in used]
    return (
        all(is_sound(*field) for fields in used for field in fields)
        and all(names - spare <= it for it in shown)
        and names <= set().union(*shown)
    )


def _fields(text: str) -> set[tuple[str, str, str | None]]:
    return {(name, form or "", how) for _, name, form, how in Formatter().parse(text) if name is not None}


def forms_in(text: str) -> dict[str, str]:
    """An entry of places.po has a line for each form, such as "dat: der Nordsee"."""
    lines = (line.partition(":") for line in text.splitlines())
    return {form.strip().lower(): words.strip() for form, _, words in lines if words.strip()}
