"""Writes the templates, brings each language's catalogues up to date, and lists their faults.

    python -m tools.translations [CODE ...]

A code that has no folder yet gets one. A translation whose English has changed is marked fuzzy, which
keeps it out of the game until a translator has seen to it.
"""

import io
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from tools.messages import extract
from worldwise_wonders.content.catalogues import (
    CARDS,
    MESSAGES,
    PLACES,
    finished,
    forms_in,
    has_sound_placeholders,
    read_catalogue,
    read_texts,
)
from worldwise_wonders.content.decks.naming import provinces_context
from worldwise_wonders.content.languages import BUNDLED, OWN_NAME
from worldwise_wonders.content.local_names import names_in
from worldwise_wonders.content.questions.card_text import ShapeError, messages_of, reworded
from worldwise_wonders.content.questions.cards import AncientCard, Card
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.vocabulary import typing_faults
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import ENGLISH, PLACE
from worldwise_wonders.words.places import ANY_NAME, ANY_PLACE, PLURAL

# The provinces of other countries are quoted in a sentence, and so need no forms.
DECKS_WITH_FORMS = """argentina austria belgium canada colombia france germany italy mexico spain switzerland
    united-kingdom united-states"""
_FORMS_COMMENT = (
    'A line for each form that this language needs, such as "dat: „{name}“". Other entries have the same.'
)
_QUESTION_COMMENT = "Keep the lines: + is right, - is wrong, and * is the footnote or the clue."
# It has no date, so that a file changes only when a message does.
_HEADER = r"""{comment}
msgid ""
msgstr ""
"Project-Id-Version: WorldWise Wonders\n"
{language}"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def _all_cards() -> list[Card | AncientCard]:
    return [*load_pack().cards.values(), *load_pack().ancient.values()]


def _cards_template() -> Catalog:
    template = Catalog()
    for card in _all_cards():
        for context, english in messages_of(card).items():
            template.add(
                english, context=context, auto_comments=[_QUESTION_COMMENT] * ("\n" in english)
            ).flags = set()
    return template


def _places_template() -> Catalog:
    template = Catalog()
    template.add(ANY_NAME, context=ANY_PLACE, auto_comments=[_FORMS_COMMENT]).flags = set()
    for context in (PLACE, *map(provinces_context, DECKS_WITH_FORMS.split())):
        for english in sorted(names_in(ENGLISH).get(context, ())):
            template.add(english, context=context)
    return template


def templates() -> dict[str, Catalog]:
    """By the name of the file that a language has for each."""
    return {MESSAGES: extract(), PLACES: _places_template(), CARDS: _cards_template()}


def template_text(template: Catalog) -> str:
    return _text(template, "# A template. tools/translations.py writes this file.", "")


def updated_text(path: Path, template: Catalog) -> str:
    """The catalogue with the template's entries. Translations and translators' comments are kept."""
    old, new = read_catalogue(path), Catalog(locale=path.parent.name)
    if path.is_file():  # Tools differ on how many plural forms Spanish and French have.
        new.mime_headers = [("Plural-Forms", old.plural_forms)]
    by_context = {entry.context: entry for entry in old} if path.name == CARDS else {}
    gone = {_english(it): it for it in old if it.id and template.get(_english(it), it.context) is None}
    for entry in template:
        if not entry.id:
            continue
        added = new.add(
            entry.id, locations=entry.locations, auto_comments=entry.auto_comments, context=entry.context
        )
        added.flags = set(entry.flags)
        former = old.get(_english(entry), entry.context) or by_context.get(entry.context)
        if former := former or (_most_like(entry, gone) if path.name == MESSAGES else None):
            _carry_over(former, added)
    fields = f'"Language: {path.parent.name}\\n"\n"Plural-Forms: {new.plural_forms}\\n"\n'
    comment = old.header_comment if path.is_file() else "# Say here who translated this."
    return _text(new, comment, fields)


def _english(entry: Message) -> str:
    return entry.id if isinstance(entry.id, str) else entry.id[0]


def _most_like(entry: Message, gone: dict[str, Message]) -> Message | None:
    return next((gone[it] for it in get_close_matches(_english(entry), gone, 1, 0.7)), None)


def _carry_over(former: Message, entry: Message) -> None:
    if former.pluralizable != entry.pluralizable or not any(former.string or ()):
        return
    entry.string, entry.user_comments = former.string, former.user_comments
    if former.fuzzy or former.id != entry.id:
        entry.flags.add("fuzzy")


def _text(catalogue: Catalog, comment: str, language: str) -> str:
    written = io.BytesIO()
    write_po(written, catalogue, width=110, omit_header=True, include_lineno=False)
    return (
        _HEADER.format(comment=comment, language=language) + written.getvalue().decode().rstrip("\n") + "\n"
    )


def faults_in(folder: Path) -> Iterator[str]:
    """The finished entries that the game cannot use."""
    places = read_texts(folder / PLACES)
    forms = forms_in(places.get((ANY_PLACE, ANY_NAME), "")).keys()
    for (_, english), text in places.items():
        if forms_in(text).keys() - {PLURAL, OWN_NAME} not in (forms, set()):
            yield f"{PLACES}: {english!r} needs a line for each of these forms: {', '.join(forms)}"
    for entry in finished(read_catalogue(folder / MESSAGES)):
        if not has_sound_placeholders(entry, forms):
            yield f"{MESSAGES}: the placeholders of {entry.string!r} do not suit {entry.id!r}"
    yield from typing_faults(folder)
    texts = read_texts(folder / CARDS)
    for card in _all_cards():
        try:
            words = {context: texts.get((context, it), it) for context, it in messages_of(card).items()}
            reworded(card, words)
        except ShapeError as error:
            yield f"{CARDS}: {card.id} has other lines than the English: {str(error)!r}"


def unfinished_in(path: Path) -> int:
    catalogue = read_catalogue(path)
    return len(catalogue) - sum(1 for _ in finished(catalogue))


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


def main(codes: list[str]) -> int:
    made, faults = templates(), []
    for name, template in made.items():
        _write(BUNDLED / f"{name}t", template_text(template))
    for code in codes or sorted(file.parent.name for file in BUNDLED.glob(f"*/{MESSAGES}")):
        try:
            folder = BUNDLED / str(Locale.parse(code))
            for name, template in made.items():
                _write(folder / name, updated_text(folder / name, template))
                print(f"{code}/{name}: {unfinished_in(folder / name)} to translate or check")
            faults += [f"{code}/{fault}" for fault in faults_in(folder)]
        except (UserError, UnknownLocaleError, ValueError) as error:
            faults.append(f"{code}: {error}")
    print(*faults, sep="\n", end="\n" * bool(faults))
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
