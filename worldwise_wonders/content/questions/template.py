"""The spreadsheet that a pack starts from."""

from pathlib import Path

from worldwise_wonders.content.questions.packs import Pack, load_pack
from worldwise_wonders.content.user_file import located, unwritable
from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import ASSETS
from worldwise_wonders.words import tr

TEMPLATES = {suffix: ASSETS / "templates" / f"question-pack{suffix}" for suffix in (".xlsx", ".ods", ".csv")}


def examples_in(pack: Pack) -> list[str]:
    """The names of the template's example cards that are still in a pack."""
    examples = {(card.name, card.questions) for card in load_pack(TEMPLATES[".csv"]).cards.values()}
    return [card.name for card in pack.cards.values() if (card.name, card.questions) in examples]


def write_template(path: Path) -> None:
    """In the format that the name asks for, and never over a file that is there."""
    if path.suffix.lower() not in TEMPLATES:
        problem = tr("a template's name must end in one of: {suffixes}", suffixes=" ".join(TEMPLATES))
        raise UserError(located(path, problem))
    data = TEMPLATES[path.suffix.lower()].read_bytes()
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True)
        with path.open("xb") as file:
            file.write(data)
    except FileExistsError as error:
        problem = tr("is there already, and has been left as it is. Give another name.")
        raise UserError(located(path, problem)) from error
    except OSError as error:
        raise UserError(unwritable(path, error)) from error
