"""A game of Mapmaker in words."""

from collections.abc import Sequence

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.findings import reason
from worldwise_wonders.matches.mapmaker.actions import Dealt
from worldwise_wonders.matches.mapmaker.view import MapmakerView
from worldwise_wonders.matches.stream import LogLine
from worldwise_wonders.rules.mapmaker.moves import Called, Finding, Finished, Landed, Verdict
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import Phrase, listed_briefly, together, tr, trc, trn


def signed(points: int) -> str:
    """With a true minus, and a plus for a gain."""
    return f"{points:+}".replace("-", "−") if points else "0"


def figure(points: int) -> str:
    return signed(points).removeprefix("+")


def points_told(points: int) -> str:
    return trn("{points} point", "{points} points", abs(points), points=figure(points))


def names_of(deck: Deck, places: Sequence[str]) -> Phrase:
    return together([deck.in_sentence(place) for place in places])


def borders_told(landed: Landed, deck: Deck) -> str:
    card, touching = deck.in_sentence(landed.card), [it.place for it in landed.findings if it.touches]
    if not touching:
        return tr("Nothing on the map touches {place:the} yet.", place=card)
    return trn(
        "On the map, one place touches {place:the}: {others:the}.",
        "On the map, {count} places touch {place:the}: {others:the}.",
        len(touching),
        place=card,
        others=names_of(deck, touching),
    )


def finding_told(finding: Finding, landed: Landed, seats: Sequence[Seat]) -> str:
    """A few words, to stand under the place's name."""
    name = seats[finding.seat].shown_name
    match finding.verdict:
        case Verdict.RIGHT if finding.seat == landed.seat:
            return tr("Touches it")
        case Verdict.RIGHT:
            return tr("{name}’s call", name=name)
        case Verdict.WRONG if finding.seat != landed.seat:
            return tr("{name}’s wrong call", name=name)
        case Verdict.WRONG:
            return tr("Does not touch")
        case Verdict.FORGIVEN:
            return tr("No, but a free try")
        case Verdict.CLOSE:
            return tr("Nearly, so no loss")
    return tr("A missed border")


def rulings_told(landed: Landed, deck: Deck) -> list[str]:
    """The choices of ours that decided a mark or call that did not score."""
    doubtful = (it for it in landed.findings if it.verdict is not Verdict.RIGHT)
    reasons = (reason(deck, landed.card, it.place, fits=it.verdict is Verdict.CLOSE) for it in doubtful)
    return list(filter(None, reasons))


def log_line(event: object, seats: Sequence[Seat], deck: Deck) -> LogLine | None:
    names = [seat.shown_name for seat in seats]
    match event:
        case Dealt(seat, placed):
            text = tr(
                "The map starts with {places:the}. {name} begins.",
                places=names_of(deck, placed),
                name=names[seat],
            )
        case Finished(seat, card, ()):
            text = tr(
                "{name} takes {card:the}, and marks nothing.", name=names[seat], card=deck.in_sentence(card)
            )
        case Finished(seat, card, marks):
            text = tr(
                "{name} takes {card:the}, and marks {places:the}.",
                name=names[seat],
                card=deck.in_sentence(card),
                places=names_of(deck, marks),
            )
        case Called(seat, str(place)):
            text = tr("{name} calls {place:the}.", name=names[seat], place=deck.in_sentence(place))
        case Landed(seat):
            scorers = dict.fromkeys([seat, *(it.seat for it in event.findings)])
            scores = (
                tr("{name}: {points}.", name=names[it], points=signed(event.points(it))) for it in scorers
            )
            text = " ".join([borders_told(event, deck), *rulings_told(event, deck), *scores])
        case _:
            return None
    return LogLine(text, seats[seat].colour)


def headline(view: MapmakerView, seats: Sequence[Seat], deck: Deck) -> tuple[int, str, str]:
    if view.outcome:
        return view.marker, tr("The map is finished"), ""
    if view.card and view.calls is not None:
        return _about_calls(view, seats, deck.in_sentence(view.card))
    marker = seats[view.marker]
    title = tr("Your turn") if view.seat == view.marker else tr("{name}’s turn", name=marker.shown_name)
    if marker.level or view.asked is None:
        if view.card is None:
            return view.marker, title, tr("Choosing a card…")
        return (
            view.marker,
            title,
            tr(
                "What touches {place:the}? Watch for a border that is left out.",
                place=deck.in_sentence(view.card),
            ),
        )
    if view.card is None and view.scoring:
        return view.marker, title, tr("Take a card with a star. It touches a place on the map.")
    if view.card is None:
        return view.marker, title, tr("Take a card that touches places on the map.")
    if view.shown_where:
        return (
            view.marker,
            title,
            tr("It lies in the ring. Mark all that touches {place:the}.", place=deck.in_sentence(view.card)),
        )
    return (
        view.marker,
        title,
        tr("Mark every place on the map that touches {place:the}.", place=deck.in_sentence(view.card)),
    )


def _about_calls(view: MapmakerView, seats: Sequence[Seat], card: Phrase) -> tuple[int, str, str]:
    if (caller := view.asked) is None:
        waiting = listed_briefly([seats[it].shown_name for it in view.deciding])
        return view.marker, tr("A border was left out"), tr("Waiting for {names}.", names=waiting)
    title = (
        tr("Your call")
        if view.seat == caller
        else trc("whose turn it is to call", "{name}’s call", name=seats[caller].shown_name)
    )
    if caller in view.beaten:
        return caller, title, tr("That was called first. What else touches {place:the}?", place=card)
    return caller, title, tr("A border was left out! What else touches {place:the}?", place=card)
