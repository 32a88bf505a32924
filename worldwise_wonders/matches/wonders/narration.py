"""The events and states of Wonders in words."""

from collections.abc import Sequence

from worldwise_wonders.content.questions.asking import Posed
from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.content.questions.cards import ancient_name
from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.stream import LogLine
from worldwise_wonders.matches.wonders.actions import Began
from worldwise_wonders.matches.wonders.answering import Answering
from worldwise_wonders.matches.wonders.view import WondersView
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders.cards import Kind, Question
from worldwise_wonders.rules.wonders.engine import BONUS_STEPS
from worldwise_wonders.rules.wonders.events import Ending
from worldwise_wonders.rules.wonders.options import Options
from worldwise_wonders.rules.wonders.pins import WINNING_KM
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import CONTINENTS
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import Message, either, listed, numeral, together, tr, trn

# What follows for the player: among others, and alone, when the next turn is this one.
_ENDINGS = {
    Ending.PLAIN_SPACE: (Message("Nothing happens on a plain space."),) * 2,
    Ending.TRY_AGAIN: (Message("Another card next turn."), Message("Another card now.")),
    Ending.OUT_OF_ATTEMPTS: (
        Message("No attempts left here: travel on next turn."),
        Message("No attempts left here: travel on now."),
    ),
    Ending.EXTRA_MISSED: (Message("Nothing is lost: roll next turn."), Message("Nothing is lost: roll now.")),
    Ending.DECLINED: (Message("Roll next turn."), Message("Roll now.")),
    Ending.EXTRAS_DONE: (Message("All three right! Roll next turn."), Message("All three right! Roll now.")),
    Ending.SHORTCUT_MISSED: (Message("No shortcut: roll next turn."), Message("No shortcut: roll now.")),
    Ending.SHORTCUT_TAKEN: (Message("Take a card here next turn."), Message("Take a card here now.")),
}


def log_line(event: object, seats: Sequence[Seat], pack: Pack, options: Options) -> LogLine | None:
    names = [seat.shown_name for seat in seats]
    match event:
        case Began(seat):
            text = tr("{name} begins.", name=names[seat])
        case said.Placed(seat, continent):
            text = tr("{name} starts in {continent:the}.", name=names[seat], continent=continent.in_sentence)
        case said.Rolled(seat, die):
            text = tr("{name} rolls {die}.", name=names[seat], die=die)
        case said.Moved(seat, path, said.Cause.SHORTCUT):
            text = tr(
                "{name} goes straight to {continent:the}.",
                name=names[seat],
                continent=CONTINENTS[path[-1]].in_sentence,
            )
        case said.Moved(seat, path, said.Cause.BONUS):
            text = trn(
                "{name} takes {count} bonus step.",
                "{name} takes {count} bonus steps.",
                len(path) - 1,
                name=names[seat],
            )
        case said.Flew(seat, _, end):
            text = tr("{name} flies to {continent:the}.", name=names[seat], continent=end.in_sentence)
        case said.Spun(seat, _, wonder, number):
            text = tr(
                "{name} spins the {wonder}, question {number}.",
                name=names[seat],
                wonder=ancient_name(wonder),
                number=number,
            )
        case said.Answered(seat, _, False) if seats[seat].is_child:
            text = tr("{name} has a good try.", name=names[seat])
        case said.Answered(seat, question, right):
            text = _answered(names[seat], question, right, pack)
        case said.PinsShown() if event.winners:
            seat, text = event.winners[0].seat, pins_outcome(event, seats)
        case said.TailwindSpent(seat):
            text = tr("{name} uses a tailwind.", name=names[seat])
        case said.LengthSet(_, pieces):
            return LogLine(
                trn("From now on, {count} piece wins.", "From now on, {count} pieces win.", pieces)
            )
        case said.PieceTaken(seat, continent):
            text = tr(
                "{name} wins the piece of {continent:the}!", name=names[seat], continent=continent.in_sentence
            )
        case said.Ended(outcome):
            seat = outcome.winners[0]
            text = trn(
                "{name} has {count} piece and wins!",
                "{name} has {count} pieces and wins!",
                options.pieces,
                name=names[seat],
            )
        case _:
            return None
    return LogLine(text, seats[seat].colour)


def headline(view: WondersView, seats: Sequence[Seat]) -> tuple[str, str]:
    """Whose move it is, and what they can do."""
    name = seats[view.actor].shown_name
    if view.outcome:
        pieces = trn(
            "{name} has {count} piece.", "{name} has {count} pieces.", view.options.pieces, name=name
        )
        return tr("{name} wins!", name=name), pieces
    title = tr("{name}’s turn", name=name)
    if view.answering and (pinners := view.answering.pinners):
        if view.seat is SCREEN and view.answering.only_phones_pin:
            return tr("Where is it?"), tr("Put your pins on the map on your phones.")
        if view.seat in (SCREEN, *pinners):
            pinner = seats[pinners[0] if view.seat is SCREEN else view.seat]
            return tr("{name}, where is it?", name=pinner.shown_name), tr(
                "Click the map where you think it is."
            )
        return title, tr("The others are placing their pins.")
    if view.awaits_human and view.seat is not SCREEN and view.answering and view.answering.reply:
        return title, _verdict_advice(view.answering, view.seat, seats)
    return title, _advice(view) if view.awaits_human and view.seat in (SCREEN, view.actor) else tr(
        "Thinking…"
    )


def turn_ending(ended: said.TurnEnded, seats: Sequence[Seat]) -> str:
    among_others, alone = _ENDINGS[ended.why]
    if len(seats) == 1:
        return alone()
    # Translators: {next} is a whole sentence, such as "Roll next turn."
    return tr("{name}’s turn is over. {next}", name=seats[ended.seat].shown_name, next=among_others())


def kind_name(kind: Kind, number: int) -> str:
    if kind is Kind.JOKER:
        return tr("Joker")
    return tr("Ancient") if kind is Kind.ANCIENT else tr("Question {number}", number=number)


def pins_outcome(shown: said.PinsShown, seats: Sequence[Seat]) -> str:
    if not shown.winners:
        return tr("No pin is within {distance}.", distance=distance(WINNING_KM))
    if earners := [seats[pin.seat].shown_name for pin in shown.winners if pin.earns]:
        return trn(
            "{names} wins a tailwind!", "{names} each win a tailwind!", len(earners), names=listed(earners)
        )
    names = [seats[pin.seat].shown_name for pin in shown.winners]
    return trn(
        "{names} is nearest, but can hold no more tailwinds.",
        "{names} are nearest, but can hold no more tailwinds.",
        len(names),
        names=listed(names),
    )


def distance(km: int) -> str:
    return tr("{distance} km", distance=numeral(km))


def verdict(answering: Answering, seat: Seat) -> str:
    """Of an answer that has been marked. A child's miss is told kindly."""
    assert answering.reply
    if answering.reply.right:
        return (
            tr("Right! {name} wins the game!", name=seat.shown_name)
            if answering.for_the_win
            else tr("Right!")
        )
    if not seat.is_child:
        return tr("Not this time")
    return tr("Good try!") if answering.reply.said else tr("That was a tricky one!")


def reward(answering: Answering, seat: Seat) -> str:
    """What a right answer has won, where nothing else on the card says so."""
    kind, name = answering.question.kind, seat.shown_name
    if answering.for_the_win or not (answering.reply and answering.reply.right) or kind is Kind.SECOND:
        return ""
    if kind is Kind.COUNTRY:
        return tr("{name} wins a piece of the puzzle!", name=name)
    if kind is Kind.THIRD:
        return tr("{name} takes one more step!", name=name)
    return tr("{name} takes a shortcut!", name=name)


def read_out(posed: Posed) -> list[str]:
    """A question for the voice. Its choices have the numbers that the screen gives them."""
    choices = (
        tr("Number {number}: {choice}", number=index + 1, choice=choice)
        for index, choice in posed.open_choices.items()
    )
    return [posed.title, posed.text, *choices, *([tr("Clue: {clue}", clue=posed.clue)] if posed.clue else [])]


def answer_read_out(posed: Posed) -> str:
    if posed.starred:
        return tr("Not true: {statement}", statement=posed.answer)
    return tr("The answer is: {answer}", answer=posed.answer)


def prize(answering: Answering) -> str:
    """It names no continent, which would be read as a clue."""
    question = answering.question
    if answering.for_the_win:
        return tr("Prize: the last piece, and the game!")
    if question.kind is Kind.COUNTRY:
        return tr("Prize: a piece of the puzzle")
    if question.kind in (Kind.SECOND, Kind.THIRD):
        return trn("Prize: {count} bonus step", "Prize: {count} bonus steps", BONUS_STEPS[question.number])
    return tr("Prize: a shortcut to the next large space")


def _answered(name: str, question: Question, right: bool, pack: Pack) -> str:
    if question.kind is Kind.ANCIENT:
        if right:
            return tr("{name} gets the spinner’s question right.", name=name)
        return tr("{name} gets the spinner’s question wrong.", name=name)
    wonder, number = in_language(pack.cards[question.card]).name, question.number
    if question.kind is Kind.JOKER:
        if right:
            return tr("{name} gets the joker right: {wonder}.", name=name, wonder=wonder)
        return tr("{name} gets the joker wrong: {wonder}.", name=name, wonder=wonder)
    if right:
        return tr("{name} gets question {number} right: {wonder}.", name=name, number=number, wonder=wonder)
    return tr("{name} gets question {number} wrong: {wonder}.", name=name, number=number, wonder=wonder)


def _verdict_advice(answering: Answering, seat: int, seats: Sequence[Seat]) -> str:
    """For one seat. The shared screen shows the question card itself."""
    assert answering.reply
    if not answering.awaits_mark:
        is_close = answering.reply.right is None
        return tr("That is close.") if is_close else verdict(answering, seats[answering.seat])
    marker = seats[answering.marker].shown_name
    if seat == answering.marker:
        return tr("{name}, was that right?", name=marker)
    return tr("{name} is marking the answer.", name=marker)


def _advice(view: WondersView) -> str:
    flights = together([continent.in_sentence for continent in view.flights], either)
    match view.phase:
        case Phase.PLACE:
            return tr("Click a continent’s large space to start there.")
        case Phase.TAKE_CARD if view.card_comes_unasked:
            return tr("Here comes your card.")
        case Phase.TAKE_CARD:
            return tr("Take a card to win this space’s puzzle piece.")
        case Phase.OFFER:
            return trn(
                "Try question {number} for {count} bonus step? A miss costs nothing.",
                "Try question {number} for {count} bonus steps? A miss costs nothing.",
                BONUS_STEPS[view.offered],
                number=view.offered,
            )
        case Phase.ROLL if view.flights:
            return tr("Roll the die, or fly to {continents:the}.", continents=flights)
        case Phase.ROLL:
            return tr("Roll the die.")
        case Phase.ROLL_AGAIN if view.flights:
            return tr("You have this piece. Roll again, or fly to {continents:the}.", continents=flights)
        case Phase.ROLL_AGAIN:
            return tr("You have this piece. Roll again.")
        case Phase.MOVE if any(move.tailwind for move in view.moves):
            return tr("You rolled {die}. Click a lit space. A blue one uses a tailwind.", die=view.steps)
        case Phase.MOVE:
            return tr("You rolled {die}. Click a space that is lit.", die=view.steps)
        case Phase.BONUS:
            return trn(
                "You have {count} bonus step. Click a space that is lit.",
                "You have {count} bonus steps. Click a space that is lit.",
                view.steps,
            )
        case Phase.SPIN:
            return tr("Click or flick the spinner.")
    return tr("Answer the question.")
