"""Choosing a deck, players and house rules for WorldWise."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_removal import reset_deck
from worldwise_wonders.matches.levels import worldwise_aids
from worldwise_wonders.matches.regions import region_told
from worldwise_wonders.matches.worldwise.dealing import DealPlan, plan_deal
from worldwise_wonders.matches.worldwise.length import likely_minutes
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.matches.worldwise.narration import smaller_hands_told
from worldwise_wonders.rules.worldwise.cards import MixName
from worldwise_wonders.rules.worldwise.state import Aids, ReferenceSides
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.table import FAMILY_RULES, HouseRules, Seat
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.ui.table.deck_setup import DeckSetup
from worldwise_wonders.ui.table.setup_page import Preset
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.choices import off_on, one_of, setting, stepper
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.words import Message, tr, trc

_WILDS: dict[MixName, Message] = {
    "standard": Message("{wild} wild and {super_wild} super wild: the usual game."),
    "quick": Message("{wild} wild and {super_wild} super wild: a quick, easy game."),
    "few": Message("{wild} wild and {super_wild} super wild: a harder game."),
}
_AFTER_PASSES = {
    False: Message("With no cards to draw, the game ends: the fewest cards wins."),
    True: Message("With no cards to draw, the next player may play any card."),
}
_WIDE_SEAS = {
    False: Message("A land touches only the seas that it lies on: Croatia fits only on the Adriatic."),
    True: Message("A land on part of a larger sea touches that too: Croatia fits on the Mediterranean."),
}
_SIDES = {
    ReferenceSides.OWN_CARDS: Message("On your turn you may turn over your own cards, but not the top card."),
    ReferenceSides.LEARNING: Message("Turn anything over, and mark the cards that fit."),
    ReferenceSides.EXPERT: Message("Only a challenge turns a card over."),
}


def open_setup(
    game: WindowEntry,
    screen: Screen,
    settings: LiveSettings,
    profiles: ProfileBook,
    deck_id: str | None = None,
) -> None:
    """Open the page with `deck_id` chosen, or else the deck that was chosen last."""
    if deck_id:
        settings.change(deck=deck_id)
    Setup(game, screen, settings, profiles).open()


class Setup(DeckSetup[HouseRules]):
    start_text = Message("Deal the cards")
    family = Preset(
        FAMILY_RULES, Message("Hints for everyone, fewer cards for a child, and nobody has to look away.")
    )
    rulebook = Preset(
        HouseRules(), Message("The printed rules: ten cards each, and you may look at their backs.")
    )

    def __init__(
        self, game: WindowEntry, screen: Screen, settings: LiveSettings, profiles: ProfileBook
    ) -> None:
        super().__init__(game, screen, settings, profiles, settings.current.worldwise)

    @property
    def preset(self) -> Preset[HouseRules]:
        return self.family if self.rules.family else self.rulebook

    def aids_for(self, seat: Seat) -> Aids:
        return worldwise_aids(seat, self.rules)

    def minutes(self, rules: HouseRules) -> int | None:
        plan = self._plan(rules)
        return likely_minutes(plan, rules, self.players.seats) if plan else None

    def about_deal(self, deck: Deck) -> list[str]:
        plan = plan_deal(deck, self.rules, self.players.seats, self.choice.region)
        sentences = []
        if region := self.choice.region:
            sentences.append(region_told(deck, region.centre, len(plan.graph)))
        if plan.smaller_hands or plan.copies > 1:
            sentences.append(tr("A second copy of the deck is shuffled in."))
        if plan.smaller_hands:
            sentences.append(smaller_hands_told(plan.hands))
        return sentences

    def new_match(self) -> WorldWiseMatch:
        assert self.deck
        self._settings.change(worldwise=self.rules)
        return WorldWiseMatch.new(self.deck, self.players.seats, self.rules, region=self.choice.region)

    def house_rules(self, space: Space) -> Iterator[Widget]:
        deck, rules, options = self.deck, self.rules, self.rules.options
        wilds, plan = rules.wilds_for(self.players.seats), self._plan(rules)
        counts = _WILDS[wilds](wild=plan.wilds.wild, super_wild=plan.wilds.super_wild) if plan else " "
        rect = yield from setting(space, tr("Wild cards"), counts)
        amounts: dict[MixName, str] = {
            "few": trc("wild cards", "Few"),
            "standard": trc("wild cards", "Some"),
            "quick": trc("wild cards", "Many"),
        }
        yield from one_of(rect, "wilds", amounts, wilds, self._set_wilds)
        rect = yield from setting(space, tr("Maps on the back"), _SIDES[options.reference_sides]())
        labels = {
            ReferenceSides.OWN_CARDS: trc("maps on the back", "Own cards"),
            ReferenceSides.LEARNING: trc("maps on the back", "Learning"),
            ReferenceSides.EXPERT: trc("maps on the back", "Expert"),
        }
        yield from one_of(
            rect, "sides", labels, options.reference_sides, partial(self._set_option, "reference_sides")
        )
        rect = yield from setting(
            space, tr("Journey map"), tr("Each place that is played is inked on the table.")
        )
        yield from one_of(rect, "journey", off_on(), rules.journey_map, partial(self._set, "journey_map"))
        if deck is None or deck.parts:
            rect = yield from setting(space, tr("Seas count widely"), _WIDE_SEAS[rules.wide_seas]())
            yield from one_of(rect, "seas", off_on(), rules.wide_seas, partial(self._set, "wide_seas"))
        rect = yield from setting(space, tr("If everyone passes"), _AFTER_PASSES[options.fresh_lead]())
        yield from one_of(
            rect,
            "fresh lead",  # Not a message: it is a key.
            {False: tr("Game ends"), True: tr("Play on")},
            options.fresh_lead,
            partial(self._set_option, "fresh_lead"),
        )
        left, right = map(Space, columns(space.top(65, 14), 2, 24))
        rect = yield from setting(left, tr("Cards in a hand"))
        yield from stepper(
            rect, "hand", options.hand_size, range(1, 21), partial(self._set_option, "hand_size")
        )
        rect = yield from setting(right, tr("Time to question"), tr("Computers wait this long."), 160)
        choose = partial(self._set, "question_seconds")
        # Translators: a number of seconds.
        seconds = tr("{seconds} s", seconds=rules.question_seconds)
        yield from stepper(rect, "pause", rules.question_seconds, range(1, 11), choose, seconds)
        if deck and deck.rebuilt:
            yield from self.rebuilt_row(
                space,
                partial(self._reset, deck),
                note=tr("This is the deck that you rebuilt."),
                question=tr("Use the original deck?"),
                warning=tr(
                    "The rebuilt deck is removed, but no file of your own. The build command makes it again."
                ),
            )

    def _plan(self, rules: HouseRules) -> DealPlan | None:
        if self.deck is None or not self.choice.is_settled:
            return None
        return plan_deal(self.deck, rules, self.players.seats, self.choice.region)

    def _set(self, name: str, value: Any) -> None:
        self.rules = replace(self.rules, **{name: value})

    def _set_wilds(self, wilds: MixName) -> None:
        self.rules = replace(self.rules, wilds=wilds, quick_for_children=False)

    def _set_option(self, name: str, value: Any) -> None:
        self._set("options", replace(self.rules.options, **{name: value}))

    def _reset(self, deck: Deck) -> None:
        reset_deck(deck.id)
        self.shown()
