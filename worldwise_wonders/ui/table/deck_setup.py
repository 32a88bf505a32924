"""The set-up page of a game that is dealt from a deck, or from a region of one."""

from collections.abc import Iterator
from typing import ClassVar

from pygame import FRect

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.ui.shared.deck_chooser import offer_removal
from worldwise_wonders.ui.shared.print_jobs import deck_jobs
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import PrintJob
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.ui.table.region_choice import RegionChoice
from worldwise_wonders.ui.table.setup_page import RulesT, SetupPage
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.words import tr


class DeckSetup(SetupPage[RulesT]):
    offers_whole: ClassVar[bool] = True  # Whether a large deck may be played whole.

    def __init__(
        self, game: WindowEntry, screen: Screen, settings: LiveSettings, profiles: ProfileBook, rules: RulesT
    ) -> None:
        super().__init__(game, screen, settings, profiles, rules)
        self.choice = RegionChoice(self, settings, offers_whole=self.offers_whole)
        self._deal_when_built = False

    @property
    def deck(self) -> Deck | None:
        return self.choice.deck

    def open(self) -> None:
        self.nav.push(self)
        self.choice.report_problem()

    def shown(self) -> None:
        self._deal_when_built = False
        self.choice.refresh()

    def update(self) -> None:
        super().update()
        self.choice.update()
        if self._deal_when_built and self.deck:
            self._deal_when_built = False
            if not (self.choice.problem or self.problem):
                self._start()

    def note(self) -> str:
        if self.choice.map_problem:
            return tr("This deck is damaged. Choose another, or build it again.")
        if self.deck is None or not self.choice.is_settled:
            return tr("The cards will be dealt in a moment…") if self._deal_when_built else ""
        return " ".join(filter(None, [*self.about_deal(self.deck), self.deck.note]))

    def about_deal(self, deck: Deck) -> list[str]:
        """Once it is known which places are in play."""
        raise NotImplementedError

    def print_jobs(self) -> list[PrintJob]:
        if self.deck is None:
            raise UserError(tr("Unrolling the map…"))
        return deck_jobs(self.deck)

    def cards(self, rect: FRect) -> Iterator[Widget]:
        return self.choice.tile(rect)

    def _start(self) -> None:
        if self.deck is None:
            self._deal_when_built = True
        elif self.choice.map_problem:
            offer_removal(self.screen, self.deck.id, self.choice.map_problem, self.shown)
        else:
            super()._start()
