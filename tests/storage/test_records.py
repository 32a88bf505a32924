"""What is stored is apart from the game's classes, and converts to and from them without loss."""

import random
from typing import get_args

import msgspec
import pytest
from msgspec import inspect

from tests.storage.fields import KINDS
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.rules.wonders import actions as wonders
from worldwise_wonders.rules.wonders import engine as wonders_engine
from worldwise_wonders.rules.wonders import options
from worldwise_wonders.rules.wonders.pins import Spot
from worldwise_wonders.rules.wonders.state import set_up
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.rules.worldwise import actions as worldwise
from worldwise_wonders.rules.worldwise import engine as worldwise_engine
from worldwise_wonders.rules.worldwise.state import Options, ReferenceSides, deal
from worldwise_wonders.storage.records.save import ConversionCache
from worldwise_wonders.storage.records.wonders import SavedWonders
from worldwise_wonders.storage.records.worldwise import SavedWorldWise
from worldwise_wonders.storage.saves import SAVED_GAMES
from worldwise_wonders.storage.table import HouseRules, OwnAids, Remark, Reply, Seat

pytestmark = pytest.mark.quick

STORED = "SAVE", "KEPT_BOX", "SETTINGS", "PROFILES", "SHELF", "PACK_INDEX"

# As the first release wrote them. Profiles hold hashes of these, so even the order of fields must stay.
ACTIONS = {
    SavedWorldWise: {
        worldwise.Play(3): b'["play",{"card":3}]',
        worldwise.NamePlace("Spain"): b'["name place",{"place":"Spain"}]',
        worldwise.Draw(): b'["draw",{}]',
        worldwise.Pass(): b'["pass",{}]',
        worldwise.Question(1): b'["question",{"seat":1}]',
        worldwise.LetStand(): b'["let stand",{}]',
        worldwise.Shed(None): b'["shed",{"card":null}]',
        worldwise.AskHint(): b'["hint",{}]',
        worldwise.SetAids(1, 2, 5): b'["set aids",{"seat":1,"penalty":2,"hints":5}]',
        worldwise.SetLength(3): b'["set length",{"more_rounds":3}]',
    },
    SavedWonders: {
        wonders.Place(Continent.NORTH_AMERICA): b'["place",{"continent":"North America"}]',
        wonders.TakeCard(): b'["take card",{}]',
        wonders.Answer(True): b'["answer",{"right":true}]',
        wonders.TryExtra(): b'["try extra",{}]',
        wonders.Decline(): b'["decline",{}]',
        wonders.Roll(): b'["roll",{}]',
        wonders.MoveTo(9): b'["move to",{"space":9}]',
        wonders.Fly(Continent.ASIA): b'["fly",{"continent":"Asia"}]',
        wonders.Spin(): b'["spin",{}]',
        wonders.DropPin(1, Spot(48.86, 2.29)): b'["pin",{"seat":1,"spot":{"lat":48.86,"lon":2.29}}]',
        wonders.Reseat(1, options.Seat(child=True)): (
            b'["reseat",{"seat":1,"human":true,"child":true,"aids":{"continent_is_enough":false,'
            b'"four_countries":false,"attempts":2,"joker_attempts":1,"joker_clues":false,"nearness":"card",'
            b'"hardest":3,"strike_one":false,"joker_choices":false,"half_distance":false}}]'
        ),
        wonders.SetLength(4): b'["length",{"pieces":4}]',
    },
}


def classes_in(info):
    if hasattr(info, "cls"):
        yield info.cls
    for name in info.__struct_fields__:
        value = getattr(info, name)
        for inner in value if isinstance(value, tuple) else [value]:
            if isinstance(inner, inspect.Type | inspect.Field):
                yield from classes_in(inner)


def foreign_classes(kind):
    modules = {cls.__module__ for cls in classes_in(inspect.type_info(kind))}
    return {module for module in modules if not module.startswith("worldwise_wonders.storage.")}


@pytest.mark.parametrize("name", STORED)
def test_no_record_reaches_a_class_outside_storage(name):
    for kind in KINDS[name].values():
        assert foreign_classes(kind) == set()


def test_an_enum_deep_in_a_record_would_be_found():
    assert foreign_classes(dict[str, list[Seat | None]]) == {options.__name__}
    assert foreign_classes(tuple[int, Continent]) == {Continent.__module__}


@pytest.mark.parametrize(
    ("game", "union"), [(SavedWorldWise, worldwise.Action), (SavedWonders, wonders.Action)]
)
def test_every_action_is_stored_as_the_first_release_stored_it(game, union):
    assert set(map(type, ACTIONS[game])) == set(get_args(union))
    for action, stored in ACTIONS[game].items():
        assert msgspec.json.encode(game.stored_action(action)) == stored
        assert game.action_record(action).restored() == action


def test_each_game_is_stored_under_its_id():
    assert all(kind.record_type.__struct_config__.tag == game for game, kind in SAVED_GAMES.items())


def worldwise_game(seed):
    deck = load_deck()
    rules = HouseRules("quick", Options(4, list(ReferenceSides)[seed], bool(seed)), seed + 1)
    start, state = (deal(deck.graph, deck.wilds["quick"], 2, rules.options, seed) for _ in range(2))
    own = {"deck": deck.id, "title": deck.title, "rules": rules, "start": start}
    return SavedWorldWise, worldwise_engine.Game(state), own


def wonders_game(seed):
    aids = options.Aids(seed == 0, seed == 1, seed + 1, 3, seed == 2, list(options.Nearness)[seed])
    seats, rules = (
        [options.Seat(True, aids), options.Seat(False)],
        options.Options(3, list(options.Answers)[seed % 2]),
    )
    start, state = (set_up(load_board().track, load_pack().box(), seats, seed, rules) for _ in range(2))
    return (
        SavedWonders,
        wonders_engine.Game(state),
        {"start": start, "reply": Reply(False, "Peru", 2, "PER", Remark.OVERRULED, True)},
    )


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("begin", [worldwise_game, wonders_game])
def test_every_moment_of_a_game_comes_back_as_it_was(begin, seed):
    kind, game, own = begin(seed)
    seats = [Seat("Ada", "red", aids=OwnAids(attempts=3)), Seat("Comet", "pink", "expert", guest=True)]
    chance, cache, actions = random.Random(seed), ConversionCache(), []
    while not game.outcome:
        legal = game.legal_actions()
        lucky = wonders.Answer(True) in legal and chance.random() < 0.7
        actions.append(wonders.Answer(True) if lucky else chance.choice(legal))
        game.apply(actions[-1])
        saved = kind(
            id="x",
            seats=seats,
            seed=seed,
            actions=actions,
            looked_up=[(1, "A")],
            kept="k",
            state=game.state,
            **own,
        )
        data = msgspec.json.encode(saved.to_record(cache))
        assert kind.from_record(msgspec.json.decode(data, type=kind.record_type)) == saved


def test_an_action_that_was_undone_is_not_saved():
    cache, convert = ConversionCache(), SavedWorldWise.stored_action
    cache.each(convert, [worldwise.Draw(), worldwise.Play(1)])
    assert cache.each(convert, [worldwise.Draw(), worldwise.Shed(1)]) == [
        ("draw", {}),
        ("shed", {"card": 1}),
    ]
    assert cache.each(convert, []) == []
