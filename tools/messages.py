"""Finds the game's messages. `python -m tools.translations` writes them into the catalogues.

Python's own parser finds the messages, as Babel's misses calls inside f-strings on Python 3.11.
"""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

from babel.messages import Catalog

from worldwise_wonders.content import rulebooks
from worldwise_wonders.content.local_names import names_in
from worldwise_wonders.content.questions.cards import ANCIENT_NAMES
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.countries import bundled_decks
from worldwise_wonders.words import ENGLISH, PLACE

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "worldwise_wonders"

# For each function of `words`, what its first arguments are.
MARKERS = {
    "tr": ("message",),
    "trn": ("message", "plural"),
    "trc": ("context", "message"),
    "Message": ("message",),
}
_COMMENT_TAG = "Translators:"
_PLACE_COMMENT = "Replace :the with one of the forms in places.po."


@dataclass(frozen=True)
class Entry:
    """In text that is `from_data`, braces are not placeholders."""

    file: str
    message: str
    plural: str | None = None
    context: str | None = None
    comment: str = ""
    from_data: bool = False


def marker_of(node: ast.AST) -> str | None:
    """The name of the function of `words` that this node calls, if it calls one."""
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("words"), name)) if name in MARKERS:
            return name
    return None


def literals_of(call: ast.Call) -> dict[str, str] | None:
    """A call's message, plural and context. None unless each is a string literal."""
    roles = MARKERS[marker_of(call) or ""]
    found = {
        role: argument.value
        for role, argument in zip(roles, call.args, strict=False)
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    }
    return found if len(found) == len(roles) else None


def placeholders(message: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def entries_in_source(source: str, file: str) -> Iterator[Entry]:
    lines = source.split("\n")

    def visit(node: ast.AST, statement_line: int) -> Iterator[Entry]:
        if isinstance(node, ast.stmt):
            statement_line = node.lineno
        if isinstance(node, ast.Call) and marker_of(node) and (literals := literals_of(node)):
            starts = node.args[0].lineno, node.lineno, statement_line
            comment = next(filter(None, (_comment_above(lines, line) for line in starts)), "")
            yield Entry(file, literals["message"], literals.get("plural"), literals.get("context"), comment)
        for child in ast.iter_child_nodes(node):
            yield from visit(child, statement_line)

    return visit(ast.parse(source), 1)


def _comment_above(lines: list[str], line: int) -> str:
    words: list[str] = []
    for text in map(str.strip, reversed(lines[: line - 1])):
        if not text.startswith("#"):
            break
        words.insert(0, text.lstrip("# "))
        if words[0].startswith(_COMMENT_TAG):
            return " ".join(words)
    return ""


def entries_in_data() -> Iterator[Entry]:
    """All the bundled text that the game passes to `words.translated`."""

    def entries(file: str, context: str, *texts: str) -> Iterator[Entry]:
        return (Entry(file, text, context=context, from_data=True) for text in texts)

    for deck in bundled_decks():
        file = f"maps/decks/{deck.id}/deck.json"
        yield from entries(file, "deck", *{deck.title} - names_in(ENGLISH)[PLACE].keys())
        yield from entries(file, "ruling", *filter(None, (it.reason for it in deck.rulings.values())))
    for folder in (rulebooks.FOR_SCREEN, rulebooks.FOR_PAPER):
        for path in sorted(folder.glob("*.md")):
            # Unlike other data, these have placeholders.
            for text in rulebooks.messages_in(path):
                yield Entry(path.relative_to(ROOT).as_posix(), text, context=rulebooks.CONTEXT)
    for photo in filter(None, (card.photo for card in load_pack().cards.values())):
        # Those that are more than a name.
        worded = (text for text in (photo.credit, photo.licence) if any(map(str.islower, text.split()[1:])))
        yield from entries("assets/wonders/photos/CREDITS.md", "photograph", *worded)
    file = "worldwise_wonders/content/questions/cards.py"
    yield from entries(file, "ancient wonder", *(names[0] for names in ANCIENT_NAMES))


def all_entries() -> Iterator[Entry]:
    # Sorted as text, as Windows orders paths differently.
    for file in sorted(path.relative_to(ROOT).as_posix() for path in PACKAGE.rglob("*.py")):
        yield from entries_in_source((ROOT / file).read_text(encoding="utf-8"), file)
    yield from entries_in_data()


def _flags(entry: Entry) -> set[str]:
    english = entry.message + (entry.plural or "")
    if entry.from_data or not placeholders(english):
        return set()
    # gettext would refuse a place's forms, and a translation that drops "!r".
    is_plain = all(not (form or how) for _, _, form, how in Formatter().parse(english))
    return {"python-brace-format"} if is_plain else set()


def extract() -> Catalog:
    """Every message of the game, untranslated."""
    catalogue = Catalog()
    for entry in all_entries():
        added = catalogue.add(
            (entry.message, entry.plural) if entry.plural else entry.message,
            locations=[(entry.file, 0)],
            auto_comments=[
                *filter(None, [entry.comment, _PLACE_COMMENT * (":the}" in entry.message.lower())])
            ],
            context=entry.context,
        )
        # Babel guesses flags from the text, and takes "50% of" for a %-format.
        added.flags = _flags(entry)
    return catalogue
