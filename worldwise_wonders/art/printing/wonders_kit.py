"""Wonders of the World on paper: the rules, the board, the loose parts and all the cards."""

from worldwise_wonders.art.printing.board_sheets import add_board
from worldwise_wonders.art.printing.card_sheets import add_card_sheets
from worldwise_wonders.art.printing.document import Document, Paper, Printout, Progress
from worldwise_wonders.art.printing.drawing_threads import drawing_threads
from worldwise_wonders.art.printing.piece_sheets import add_pieces
from worldwise_wonders.art.printing.rule_sheets import add_rules
from worldwise_wonders.art.printing.wonder_cards import wonder_cards
from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.content.rulebooks import printed_rules
from worldwise_wonders.content.world.board import Board
from worldwise_wonders.words import tr


def print_wonders(pack: Pack, board: Board, paper: Paper, progress: Progress) -> Printout:
    document = Document(tr("Wonders of the World"), paper)
    ancient = sorted(pack.ancient.values(), key=lambda card: card.wonder)
    with drawing_threads() as pool:
        cards = wonder_cards(document, [*pack.cards.values(), *ancient], pool, progress)
        facts = {"cards": len(pack.cards), "ancient": len(pack.ancient)}
        add_rules(document, printed_rules("wonders", facts))
        progress(tr("Drawing the board and pieces"), 0, 2)
        add_board(document, board)
        progress(tr("Drawing the board and pieces"), 1, 2)
        add_pieces(document, board, pack.ancient_pictures())
        document.notes.append(
            tr("Print pages 1 to {last} on one side, at actual size (100%).", last=document.pdf.page)
        )
        add_card_sheets(document, cards, progress)
    return document.finish()


def print_wonder_cards(pack: Pack, paper: Paper, progress: Progress) -> Printout:
    """Without the Ancient wonders cards that a user's pack only borrows."""
    document = Document(tr("Wonders of the World"), paper)
    ancient = sorted(
        (card for card in pack.ancient.values() if not card.borrowed), key=lambda card: card.wonder
    )
    with drawing_threads() as pool:
        add_card_sheets(
            document, wonder_cards(document, [*pack.cards.values(), *ancient], pool, progress), progress
        )
    return document.finish()
