"""The language of one phone."""

from worldwise_wonders.content.languages import id_for, load_language, names_codes, own_name, translated_codes
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import ENGLISH, Language, alphabetical, current, language


def language_for(wanted: str) -> Language:
    """That of the big screen, if the phone wants none or one that cannot be had."""
    try:
        return load_language(found) if wanted and (found := id_for(wanted, language())) else current()
    except UserError:
        return current()


def first_choice(browsers: str) -> str:
    """Until its player chooses. Many phones are left in English, so those follow the big screen."""
    found = id_for(browsers) if browsers else None
    return found if found and found != ENGLISH and found in translated_codes() else ""


def choices() -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """The translated languages and those that have only names, each as its code and what it calls itself."""
    translated = translated_codes()
    others = [(code, own_name(code)) for code in names_codes() if code not in translated]
    return [(code, own_name(code)) for code in translated], sorted(others, key=lambda it: alphabetical(it[1]))
