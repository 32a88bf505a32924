"""The fields that today's code writes and reads, by format. Class names are left out: no file holds them."""

from msgspec import inspect

from worldwise_wonders.content import formats
from worldwise_wonders.content.decks.deck_files import DeckFile, ShapesFile
from worldwise_wonders.content.questions.sheets import columns
from worldwise_wonders.content.world.board import Board
from worldwise_wonders.geodata.board.board_layout import _Layout
from worldwise_wonders.geodata.recipe import Recipe
from worldwise_wonders.storage.pack_index import PackIndex
from worldwise_wonders.storage.pack_shelf import Shelf
from worldwise_wonders.storage.profiles import ProfileSet
from worldwise_wonders.storage.records.box import BoxRecord
from worldwise_wonders.storage.results import QuizResult
from worldwise_wonders.storage.saves import ANY_SAVE_RECORD, SAVED_GAMES
from worldwise_wonders.storage.settings import SettingsRecord

KINDS = {
    "SAVE": {"": ANY_SAVE_RECORD}
    | {f"action {kind.tag}": kind for game in SAVED_GAMES.values() for kind in game.action_records},
    "KEPT_BOX": {"": BoxRecord},
    "PACK_INDEX": {"": PackIndex},
    "SETTINGS": {"": SettingsRecord},
    "PROFILES": {"": ProfileSet},
    "RESULT": {"": QuizResult},
    "SHELF": {"": Shelf},
    "DECK": {"": DeckFile},
    "DECK_SHAPES": {"": ShapesFile},
    "RECIPE": {"": Recipe},
    "BOARD": {"": Board},
    "BOARD_LAYOUT": {"": _Layout},
}


def fields_today():
    return {
        f"{name} {getattr(formats, name).version}": sorted(
            {line for where, kind in kinds.items() for line in fields_of(inspect.type_info(kind), where)}
        )
        for name, kinds in KINDS.items()
    } | {f"SHEET {formats.SHEET_VERSION}": columns.template_headings()}


def fields_of(info, where):
    if isinstance(info, inspect.Metadata):
        yield from fields_of(info.type, where)
    elif isinstance(info, inspect.UnionType):
        for member in info.types:
            yield from fields_of(member, where)
    elif hasattr(info, "fields"):
        where += f"({info.tag_field}={info.tag})" if getattr(info, "tag", None) else ""
        yield from [] if info.fields else [where]
        for field in info.fields:
            yield from fields_of(field.type, f"{where}.{field.encode_name}")
    elif isinstance(info, inspect.DictType):
        yield from fields_of(info.key_type, f"{where}{{key}}")
        yield from fields_of(info.value_type, f"{where}{{}}")
    elif isinstance(info, inspect.CollectionType):
        yield from fields_of(info.item_type, f"{where}[]")
    elif isinstance(info, inspect.TupleType):
        for index, item in enumerate(info.item_types):
            yield from fields_of(item, f"{where}[{index}]")
    elif isinstance(info, inspect.EnumType | inspect.LiteralType):
        values = info.values if hasattr(info, "values") else [member.value for member in info.cls]
        yield f"{where}: {' | '.join(sorted(map(str, values)))}"
    else:
        yield f"{where}: {type(info).__name__.removesuffix('Type').lower()}"
