"""The countries whose provinces make a deck. Each is built when it is first asked for, and then cached."""

import subprocess
from functools import cache

import msgspec

from worldwise_wonders import paths
from worldwise_wonders.child_processes import start_command
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import PLACE, Message, local_name, tr

INDEX = paths.MAPS / "provinces" / "index.json"
NO_DECK = Message("{country} has no deck: our map shows too few of its provinces.")
OLDER_NOTE = Message("An older division: these provinces have since changed.")


class CountryDeck(msgspec.Struct, frozen=True):
    """What is known of a country's deck without building it."""

    title: str
    country: str
    places: int
    older: bool
    aliases: tuple[str, ...]
    """The country's other names, in many languages."""


class Index(msgspec.Struct, frozen=True):
    format: int
    edition: str
    """Changes with the files that the decks are built from, so that no older build is used."""
    decks: dict[str, CountryDeck]


@cache
def read_index() -> Index:
    return msgspec.json.decode(INDEX.read_bytes(), type=Index)


def country_decks() -> dict[str, CountryDeck]:
    return read_index().decks


def build_in_child(deck_id: str) -> None:
    """In a process of its own, so that the game loads none of the libraries that read maps."""
    with start_command("country-worker", deck_id, stderr=subprocess.STDOUT) as child:
        said = child.communicate()[0].decode(errors="replace").strip()
    if child.returncode:
        cause = said.rpartition("\n")[2].removeprefix("worldwise-wonders: ")
        raise UserError(
            tr(
                "The deck of {country} could not be made. {cause}",
                country=local_name(country_decks()[deck_id].title, PLACE),
                cause=cause or tr("Is the computer short of memory?"),
            )
        )
