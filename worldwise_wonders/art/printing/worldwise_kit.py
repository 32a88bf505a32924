"""A WorldWise deck on paper: the rules, every place, enough wilds for any mix, and a cover card."""

from functools import cache, partial

from worldwise_wonders.art.decks.atlas import atlas_of
from worldwise_wonders.art.decks.card_stock import WIDTH
from worldwise_wonders.art.decks.faces import Side, card_image
from worldwise_wonders.art.decks.line_cards import draw_line_card
from worldwise_wonders.art.decks.reference_side import draw_reference_side
from worldwise_wonders.art.printing.card_sheets import TwoSided, add_card_sheets
from worldwise_wonders.art.printing.document import Box, Document, Paper, Printout, Progress, as_jpeg, as_png
from worldwise_wonders.art.printing.rule_sheets import add_rules
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.rulebooks import printed_rules
from worldwise_wonders.rules.worldwise.cards import WILD, WILD_MIXES, WildMix, copies_needed, one_copy
from worldwise_wonders.rules.worldwise.state import MAX_PLAYERS, MIN_PLAYERS, Options
from worldwise_wonders.words import listed, tr, trn

_HAND = Options().hand_size
_PLAYERS = range(MIN_PLAYERS, MAX_PLAYERS + 1)


def print_deck(deck: Deck, paper: Paper, progress: Progress, *, cards_only: bool = False) -> Printout:
    document = Document(tr("WorldWise: {deck}", deck=deck.shown_title), paper)

    @cache
    def face(card: str, side: Side) -> bytes:
        if paper.saves_ink and side == "reference" and card in deck.places:
            return as_png(draw_reference_side(atlas_of(deck), card, WIDTH, in_lines=True))
        if paper.saves_ink:
            return as_png(draw_line_card(atlas_of(deck), None if side == "back" else card))
        # Without its transparency the face has square corners, which leave no white edge after cutting.
        return as_jpeg(card_image(deck, card, side, WIDTH).convert("RGB"))

    def draw(card: str, side: Side, box: Box) -> None:
        document.picture(face(card, side), box)

    cards = [
        TwoSided(partial(draw, card, "playing"), partial(draw, card, "reference"))
        for card in one_copy(deck.places, most_wilds(deck))
    ]
    cover = partial(draw, WILD, "back")
    if not cards_only:
        add_rules(document, printed_rules("worldwise", deck_facts(deck)))
    add_card_sheets(document, [*cards, TwoSided(cover, cover)], progress)
    return document.finish()


def most_wilds(deck: Deck) -> WildMix:
    mixes = deck.wilds.values()
    return WildMix(max(mix.wild for mix in mixes), max(mix.super_wild for mix in mixes))


def deck_facts(deck: Deck) -> dict[str, object]:
    """The values for the placeholders of `assets/printing/worldwise.md`."""
    facts: dict[str, object] = {"places": len(deck.places), "wilds": _wilds_in_words(most_wilds(deck))}
    for name in WILD_MIXES:
        size = len(one_copy(deck.places, deck.wilds[name]))
        crowd = next((count for count in _PLAYERS if copies_needed(size, count * _HAND) > 1), None)
        facts[f"{name}_wilds"] = _wilds_in_words(deck.wilds[name])
        facts[f"{name}_advice"] = _too_few_cards(crowd) if crowd else ""
    return facts


def _too_few_cards(players: int) -> str:
    if players == _PLAYERS[0]:
        return tr("Print a second copy, or deal fewer cards.")
    return tr("With {count} or more players, print a second copy or deal fewer cards.", count=players)


def _wilds_in_words(mix: WildMix) -> str:
    wilds = trn("{count} wild", "{count} wilds", mix.wild)
    return listed([wilds, trn("{count} super wild", "{count} super wilds", mix.super_wild)])
