"""The deck that set-up has chosen, and the region of it that is played (W28)."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.regions import has_regions, region_around
from worldwise_wonders.errors import UserError
from worldwise_wonders.matches.regions import region_by_lot
from worldwise_wonders.rules.chance import new_seed
from worldwise_wonders.storage.table import Region
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.deck_choice import DeckChoice
from worldwise_wonders.ui.table.region_picker import RegionPicker
from worldwise_wonders.ui.widgets.base import Button, Widget
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import tr


class RegionChoice(DeckChoice):
    def __init__(self, page: Scene, settings: LiveSettings, *, offers_whole: bool = True) -> None:
        """Without `offers_whole`, a large deck is always played in a region."""
        self.region: Region | None = None  # None for the whole deck.
        self.is_offered = True  # False while something else decides the region.
        self._offers_whole = offers_whole
        super().__init__(page, settings)

    @property
    def is_settled(self) -> bool:
        """Whether it is known which places are in play."""
        if self.deck is None or self.region is None:
            return self.deck is not None
        find = partial(_has_shapes_for, self.deck, self.region.centre)
        return bool(self._screen.pictures.job((self._page, self.deck, self.region.centre), None, find))

    def tile(self, rect: FRect, *, low: bool = False) -> Iterator[Widget]:
        deck, nav, space = self.deck, self._page.nav, Space(rect)
        region = space.bottom(40, 6) if deck and has_regions(deck) and self.is_offered else None
        yield from super().tile(space.rest, low=region is not None)
        if deck and region:
            picker = partial(
                RegionPicker,
                self._screen,
                deck,
                self.region,
                self._choose_region,
                offers_whole=self._offers_whole,
            )
            yield Button(
                region,
                _region_label(deck, self.region),
                key="region",
                hint=tr("Choose a region on the map, or play the whole deck") if self._offers_whole else "",
                disabled=tr("This deck cannot be opened.") if self.map_problem else None,
                on_click=lambda: nav.push(picker()),
            )

    def _changed(self) -> None:
        deck = self.deck
        centre = self._settings.current.regions.get(deck.id, "") if deck else None
        if deck is None or (centre is None and self._offers_whole) or not has_regions(deck):
            self.region = None
        else:
            self.region = (
                Region(centre) if centre and centre in deck.places else region_by_lot(deck, new_seed())
            )

    def _choose_region(self, region: Region | None) -> None:
        assert self.deck
        self.region, chosen = region, dict(self._settings.current.regions)
        chosen[self.deck.id] = region.centre if region else None
        if region and region.by_lot:
            del chosen[self.deck.id]
        self._settings.change(regions=chosen)


def _region_label(deck: Deck, region: Region | None) -> str:
    if region is None:
        return tr("Region: the whole deck  →")
    if region.by_lot:
        return tr("Region by lot: around {place:the}  →", place=deck.in_sentence(region.centre))
    return tr("Region: around {place:the}  →", place=deck.in_sentence(region.centre))


def _has_shapes_for(deck: Deck, centre: str) -> bool:
    try:
        return bool(region_around(deck, centre))
    except UserError:
        return False  # The tile's map says what is wrong.
