"""Writes the catalogue template that translators start from. Run it as `python -m tools.messages`.

Python's own parser finds the messages, as Babel's misses calls inside f-strings on Python 3.11.
"""

import ast
import io
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages.pofile import write_po

from worldwise_wonders.content import rulebooks
from worldwise_wonders.content.questions.cards import ANCIENT_NAMES
from worldwise_wonders.content.world.board import BOARD_FILE, BUNDLED, Board, read_built
from worldwise_wonders.content.world.countries import bundled_decks, load_world
from worldwise_wonders.content.world.facts import load_facts

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "worldwise_wonders"
TEMPLATE = ROOT / "assets" / "locale" / "messages.pot"

# For each function of words.py, what its first arguments are.
MARKERS = {
    "tr": ("message",),
    "trn": ("message", "plural"),
    "trc": ("context", "message"),
    "Message": ("message",),
}
_COMMENT_TAG = "Translators:"
# It has no date, so the file changes only when a message does.
_HEADER = r"""# The messages of WorldWise Wonders. tools/messages.py writes this file.
msgid ""
msgstr ""
"Project-Id-Version: WorldWise Wonders\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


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
    """The name of the function of words.py that this node calls, if it calls one."""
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
        yield from entries(file, "deck", deck.title)
        for place in deck.places.values():
            yield from entries(file, "place", place.name, *place.cardless_neighbours)
        for ruling in deck.rulings.values():
            yield from entries(file, "place", *filter(None, [ruling.via]))
            yield from entries(file, "ruling", *filter(None, [ruling.reason]))
        yield from entries(f"maps/decks/{deck.id}/shapes.json", "place", *deck.shapes.captions)
    countries = load_world().countries.values()
    yield from entries("maps/wonders/countries.toml", "country", *(country.name for country in countries))
    facts, file = load_facts(), "maps/facts/facts.json"
    yield from entries(file, "city", *(city.name for cities in facts.capitals.values() for city in cities))
    yield from entries(file, "city", *(name for names in facts.cities.values() for name in names))
    yield from entries(file, "river", *(river.name for river in facts.rivers.values()))
    oceans = read_built(BUNDLED / BOARD_FILE, Board).oceans
    yield from entries("maps/wonders/layout.toml", "ocean", *(ocean.text for ocean in oceans))
    for folder in (rulebooks.FOR_SCREEN, rulebooks.FOR_PAPER):
        for path in sorted(folder.glob("*.md")):
            # Unlike other data, these have placeholders.
            for text in rulebooks.messages_in(path):
                yield Entry(path.relative_to(ROOT).as_posix(), text, context=rulebooks.CONTEXT)
    file = "worldwise_wonders/content/questions/cards.py"
    yield from entries(file, "ancient wonder", *(names[0] for names in ANCIENT_NAMES))


def all_entries() -> Iterator[Entry]:
    # Sorted as text, as Windows orders paths differently.
    for file in sorted(path.relative_to(ROOT).as_posix() for path in PACKAGE.rglob("*.py")):
        yield from entries_in_source((ROOT / file).read_text(encoding="utf-8"), file)
    yield from entries_in_data()


def extract() -> Catalog:
    """Every message of the game, untranslated."""
    catalogue = Catalog()
    for entry in all_entries():
        added = catalogue.add(
            (entry.message, entry.plural) if entry.plural else entry.message,
            locations=[(entry.file, 0)],
            auto_comments=[entry.comment] if entry.comment else [],
            context=entry.context,
        )
        # Babel guesses flags from the text, and takes "50% of" for a %-format.
        has_fields = not entry.from_data and placeholders(entry.message + (entry.plural or ""))
        added.flags = {"python-brace-format"} if has_fields else set()
    return catalogue


def template_text() -> str:
    written = io.BytesIO()
    write_po(written, extract(), omit_header=True, include_lineno=False)
    return _HEADER + written.getvalue().decode("utf-8").rstrip("\n") + "\n"


def main() -> None:
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_text(template_text(), encoding="utf-8", newline="\n")
    print(TEMPLATE)


if __name__ == "__main__":
    main()
