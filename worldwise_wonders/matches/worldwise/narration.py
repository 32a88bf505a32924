"""The events and states of WorldWise in words."""

from collections.abc import Sequence

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.findings import reason
from worldwise_wonders.matches.regions import region_told
from worldwise_wonders.matches.stream import LogLine
from worldwise_wonders.matches.worldwise.actions import Dealt
from worldwise_wonders.matches.worldwise.view import OpenCard, WorldWiseView
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.worldwise import events as said
from worldwise_wonders.rules.worldwise.cards import WILDS
from worldwise_wonders.rules.worldwise.state import EMPTIED_HAND, OUT_OF_ROUNDS, Phase
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import Phrase, listed, tr, trn


def log_line(event: object, seats: Sequence[Seat], deck: Deck, faces: Sequence[str]) -> LogLine | None:
    names = [seat.shown_name for seat in seats]

    def named(card: int) -> Phrase:
        return deck.in_sentence(faces[card])

    match event:
        case Dealt(seat, card):
            text = tr("{name} deals, and turns up {card:the}.", name=names[seat], card=named(card))
            text = " ".join([*about_deal(event, deck, faces), text])
        case said.Played(seat, card, str(on)):
            place = deck.in_sentence(on)
            text = tr(
                "{name} plays {card:the} on {place:the}.", name=names[seat], card=named(card), place=place
            )
        case said.Played(seat, card):
            text = tr("{name} plays {card:the}.", name=names[seat], card=named(card))
        case said.Named(seat, place):
            text = tr("{name} names {place:the}.", name=names[seat], place=deck.in_sentence(place))
        case said.Drew(seat, cards, True) if seats[seat].is_child:
            text = trn(
                "{name} draws {count} card.", "{name} draws {count} cards.", len(cards), name=names[seat]
            )
        case said.Drew(seat, cards, True):
            text = trn(
                "{name} draws {count} penalty card.",
                "{name} draws {count} penalty cards.",
                len(cards),
                name=names[seat],
            )
        case said.Drew(seat):
            text = tr("{name} draws a card.", name=names[seat])
        case said.Passed(seat):
            text = tr("{name} passes.", name=names[seat])
        case said.Questioned(seat, player, was_bluff=True) if seats[player].is_child:
            text = tr(
                "{name} questions that: it does not fit. Good try, {player}!",
                name=names[seat],
                player=names[player],
            )
        case said.Questioned(seat, player, was_bluff=True):
            text = tr("{name} questions that: {player} was bluffing!", name=names[seat], player=names[player])
        case said.Questioned(seat):
            text = tr("{name} questions that: it fits.", name=names[seat])
        case said.Rewarded(seat, int(card), True):
            text = tr("{name} puts {card:the} out of the game.", name=names[seat], card=named(card))
        case said.Rewarded(seat, int(card)):
            text = tr("{name} puts {card:the} under the deck.", name=names[seat], card=named(card))
        case said.Rewarded(seat):
            text = tr("{name} keeps every card.", name=names[seat])
        case said.Hinted(seat, card=int(card)):
            text = tr("{name} takes a hint: {card:the} fits.", name=names[seat], card=named(card))
        case said.Hinted(seat):
            text = tr("{name} takes a hint: no place fits.", name=names[seat])
        case said.AidsSet(seat, penalty, hints):
            text = tr(
                "New help for {name}. Penalty cards: {penalty}. Hints left: {hints}.",
                name=names[seat],
                penalty=penalty,
                hints=hints,
            )
        case said.LengthSet(None):
            return LogLine(tr("The game will be played to its end."))
        case said.LengthSet(0) | said.LastRound():
            return LogLine(tr("This is the last round."))
        case said.LengthSet(int(rounds)):
            return LogLine(
                trn(
                    "The game ends after this round and {count} more.",
                    "The game ends after this round and {count} more.",
                    rounds,
                )
            )
        case said.FreshLead():
            return LogLine(tr("Everyone passed, so any card may be played."))
        case said.Ended(outcome):
            return LogLine(tr("Won by {names}.", names=listed([names[seat] for seat in outcome.winners])))
        case _:
            return None
    if isinstance(event, said.Questioned):
        text = f"{text} {reason(deck, faces[event.card], event.on, fits=not event.was_bluff)}".rstrip()
    return LogLine(text, seats[seat].colour)


def about_deal(dealt: Dealt, deck: Deck, faces: Sequence[str]) -> list[str]:
    """W28: a sentence for each way in which the deal was fitted to the size of the deck."""
    sentences = [region_told(deck, dealt.centre, len({*faces} - {*WILDS}))] if dealt.centre else []
    return sentences + ([smaller_hands_told(dealt.smaller_hands)] if dealt.smaller_hands else [])


def smaller_hands_told(hands: Sequence[int]) -> str:
    if min(hands) < max(hands):
        return tr(
            "The deck is small, so hands have only {least} to {most} cards.",
            least=min(hands),
            most=max(hands),
        )
    return trn(
        "The deck is small, so everyone gets only {count} card.",
        "The deck is small, so everyone gets only {count} cards.",
        hands[0],
    )


def headline(view: WorldWiseView, seats: Sequence[Seat], deck: Deck) -> tuple[int, str, str]:
    """The seat that is spoken of, whose move it is, and what can be done."""
    play, name = view.open_card, seats[view.actor].shown_name
    viewers = range(len(seats)) if view.seat is SCREEN else [view.seat]
    may_question = bool(play) and any(
        play and seat != play.seat and not seats[seat].level for seat in viewers
    )
    if play and (play.time_left or view.phase is Phase.LAST_CARD):
        return play.seat, *about_play(view, play, seats, deck, may_question)
    if view.outcome:
        return view.actor, tr("Game over"), ending(view.outcome)
    if view.phase is Phase.REWARD:
        title = tr("{name} was right", name=name)
    elif view.phase is Phase.NAMING and view.awaits_human:
        title = tr("{name}’s super wild", name=name)
    else:
        title = tr("{name}’s turn", name=name)
    if view.awaits_human and view.actor in viewers:
        return view.actor, title, advice_for(view, deck)
    if view.phase is not Phase.REWARD:
        advice = tr("Thinking… You can still question that play.") if may_question else tr("Thinking…")
    elif view.deck_size:
        advice = tr("As a reward, {name} may put one card under the deck.", name=name)
    else:
        advice = tr("As a reward, {name} may put one card out of the game.", name=name)
    return view.actor, title, advice


def ending(outcome: Outcome) -> str:
    if outcome.reason == EMPTIED_HAND:
        return tr("Not a card left in hand.")
    if outcome.reason == OUT_OF_ROUNDS:
        return tr("The last round is over, so the fewest cards wins.")
    return tr("Nobody had a play left, so the fewest cards wins.")


def about_play(
    view: WorldWiseView, play: OpenCard, seats: Sequence[Seat], deck: Deck, may_question: bool
) -> tuple[str, str]:
    card, place = deck.in_sentence(view.faces[view.pile[-1]]), deck.in_sentence(play.on)
    player = seats[play.seat].shown_name
    if view.phase is not Phase.LAST_CARD:
        return tr("Any questions?"), tr(
            "{player} played {card:the} on {place:the}. {name} is next.",
            player=player,
            card=card,
            place=place,
            name=seats[view.actor].shown_name,
        )
    title = tr("The last play!") if view.hands[play.seat] else tr("{name}’s last card!", name=player)
    if may_question:
        return title, tr(
            "It is {card:the} on {place:the}. Question it, or let it stand.", card=card, place=place
        )
    return title, tr("It is {card:the} on {place:the}. Will it stand?", card=card, place=place)


def advice_for(view: WorldWiseView, deck: Deck) -> str:
    """For the human who is to act."""
    if view.phase is Phase.REWARD:
        if view.deck_size:
            return tr("Pick one of your cards to put under the deck.")
        return tr("Pick one of your cards to put out of the game.")
    if view.phase is Phase.NAMING:
        return tr("Name the place that it counts as.")
    if view.hint:
        return hint_told(view, view.hint, deck)
    if view.drawn is not None:
        return tr("You drew {card:the}. Play it, or pass.", card=deck.in_sentence(view.faces[view.drawn]))
    if view.up is None:
        if view.deck_size:
            return tr("Play any card you like, or draw.")
        return tr("Play any card you like, or pass.")
    if view.deck_size:
        return tr("Play a card that touches {place:the}, bluff, or draw.", place=deck.in_sentence(view.up))
    return tr("Play a card that touches {place:the}, bluff, or pass.", place=deck.in_sentence(view.up))


def hint_told(view: WorldWiseView, hint: said.Hinted, deck: Deck) -> str:
    place = deck.in_sentence(hint.on)
    if hint.card is not None:
        return tr(
            "Hint: {card:the} fits on {place:the}.", card=deck.in_sentence(view.faces[hint.card]), place=place
        )
    if view.drawn is not None:
        card = deck.in_sentence(view.faces[view.drawn])
        return tr("Hint: {card:the} does not touch {place:the}. You can pass.", card=card, place=place)
    if len(hint.among) < len(view.hands[hint.seat]):
        return tr("Hint: none of your places touches {place:the}. A wild always fits.", place=place)
    if view.deck_size:
        return tr("Hint: none of your places touches {place:the}. You can draw.", place=place)
    return tr("Hint: none of your places touches {place:the}. You can pass.", place=place)
