"""The parts of a quiz's results: every answer by question and player, the most missed, and the pupils."""

from collections.abc import Iterator

from pygame import FRect

from worldwise_wonders.content.names import fold
from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.matches.results import place_among
from worldwise_wonders.storage.results import Given, QuizResult
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.words import isolated, labelled, tr, trn

_ROW, _PLAYER_ROW, _GAP = 36, 29, 3
_PLAYER_WIDTH, _MOST_COLUMNS = 290, 30
_SMALL = theme.NOTE.coloured(theme.INK)


def answer_grid(screen: Screen, rect: FRect, result: QuizResult, pages: Pages) -> Iterator[Widget]:
    yield Panel(rect, theme.IVORY, theme.BRASS, 14)
    space, count = Space(rect.inflate(-28, -20)), len(result.seats)
    width = min(space.rest.w * 0.62, 190 * count)
    head, scores = Space(space.top(62, 6)), [result.points(seat) for seat in range(count)]
    ahead = result.leaders
    for index, cell in enumerate(columns(head.right(width), count, _GAP)):
        seat, lines = result.seats[index].restored(), Space(cell)
        if not result.teams or count <= 4:  # In a narrow column, a team's animal names it.
            yield Label(lines.bottom(20, 0), seat.shown_name, theme.STRONG.on_paper(), "centre")
        pair = Space(centred(lines.rest.center, min(lines.rest.w, 84), 42))
        yield portrait(
            screen,
            centred(pair.left(40, 4).center, 42, 42),
            seat,
            "cheer" if index in ahead else "calm",
        )
        yield Label(pair.rest, str(scores[index]), theme.FIGURE.coloured(theme.BRASS_DARK))
    each = int((space.rest.h + _GAP) // (_ROW + _GAP))
    yield from pages.page_buttons(
        Space(head.rest.inflate(0, -24)).left(280), len(result.questions), each, on_paper=True
    )
    for number, marked in pages.of(list(enumerate(result.questions, 1)), each):
        row = Space(space.top(_ROW, _GAP))
        for index, cell in enumerate(columns(row.right(width), count, _GAP)):
            yield from _cell(cell, marked.given[index], f"answer:{number}:{index}")
        yield Label(row.left(34, 2), str(number), theme.CAPTION.coloured(theme.BRASS_DARK))
        hint = tr("Right answer: {answer}", answer=marked.answer)
        yield Label(
            row.rest,
            _cut(marked.heading, 110),
            _SMALL,
            wrap=True,
            key=f"question:{number}",
            focusable=False,
            hint=hint,
        )


def player_grid(screen: Screen, rect: FRect, result: QuizResult, pages: Pages) -> Iterator[Widget]:
    """For a crowd: a row for each player, the best first."""
    yield Panel(rect, theme.IVORY, theme.BRASS, 14)
    space, scores = Space(rect.inflate(-28, -20)), [result.points(seat) for seat in range(len(result.seats))]
    head = Space(space.top(34, 6))
    each, count = int((space.rest.h + _GAP) // (_PLAYER_ROW + _GAP)), len(result.questions)
    width = min(space.rest.w - _PLAYER_WIDTH - 14, 170 * count)
    pager, numbers = head.left(_PLAYER_WIDTH, 14), head.left(width)
    yield from pages.page_buttons(pager, len(scores), each, on_paper=True)
    has_cells = 0 < count <= _MOST_COLUMNS
    for number, cell in enumerate(columns(numbers, count, 2) if has_cells else (), 1):
        hint = result.questions[number - 1].heading
        style = theme.CAPTION.coloured(theme.BRASS_DARK)
        yield Label(cell, str(number), style, "centre", key=f"question:{number}", focusable=False, hint=hint)
    for seat in pages.of(sorted(range(len(scores)), key=lambda it: -scores[it]), each):
        line, player = Space(space.top(_PLAYER_ROW, _GAP)), result.seats[seat].restored()
        row, cells = Space(line.left(_PLAYER_WIDTH, 14)), line.left(width)
        for number, cell in enumerate(columns(cells, count, 2) if has_cells else (), 1):
            yield from _cell(
                cell, result.questions[number - 1].given[seat], f"answer:{number}:{seat}", quoted=False
            )
        place = place_among(scores[seat], scores)
        yield Label(row.left(28, 2), str(place), theme.CAPTION.coloured(theme.BRASS_DARK))
        yield portrait(screen, row.left(_PLAYER_ROW), player)
        yield Label(row.right(44), str(scores[seat]), theme.LEAD.coloured(theme.BRASS_DARK), "right")
        yield Label(row.rest, player.shown_name, theme.STRONG.on_paper())


def _cell(rect: FRect, given: Given, key: str, *, quoted: bool = True) -> Iterator[Widget]:
    """Unless it is `quoted`, a wrong answer shows only when it is pointed at."""
    said = isolated(given.said) or (tr("Time ran out") if given.late else tr("No answer"))
    hint = labelled(shown_name(given.by), said) if given.by else said
    yield Panel(
        rect,
        theme.RIGHT_TINT if given.right else theme.PARCHMENT if given.absent else theme.WRONG_TINT,
        None,
        6,
        key=key,
        focusable=False,
        hint=hint,
    )
    if given.right:
        yield Label(
            rect,
            "✓" if given.points < 2 else "✓ ★" if rect.w > 40 else "★",
            theme.STRONG.coloured(theme.RIGHT),
            "centre",
        )
    elif not given.absent:
        text = f"✗ {_cut(given.said, int(rect.w / 10.5))}" if given.said and quoted else "✗"
        yield Label(rect.inflate(-min(6, rect.w / 8), 0), text, theme.NOTE.coloured(theme.WRONG), "centre")


def _cut(text: str, most: int) -> str:
    """The whole text is in the exported sheet."""
    start = text[: most - 1].rsplit(" ", 1)[0] if most > 20 else text[: most - 1]
    return isolated(text if len(text) <= most else f"{start}…")


def most_missed(space: Space, result: QuizResult) -> Iterator[Widget]:
    if not result.most_missed:
        yield Label(space.rest, tr("Nothing was missed."), theme.MOTTO, "centre", wrap=True)
    for marked in result.most_missed[: int((space.rest.h + 6) // 76)]:
        rect = space.top(70, 6)
        yield Panel(rect, theme.GLASS, None, 8)
        lines = Space(rect.inflate(-20, -6))
        foot = Space(lines.bottom(24, 0))
        if len(result.seats) > 1:
            missed = trn("{count} miss", "{count} misses", marked.misses)
            yield Label(foot.right(104), missed, theme.NOTE.coloured(theme.WRONG_LIGHT), "right")
        yield Label(foot.rest, _cut(marked.answer, 44), theme.STRONG.coloured(theme.RIGHT_LIGHT))
        yield Label(lines.rest, _cut(marked.heading, 90), theme.NOTE.coloured(theme.IVORY), wrap=True)


def pupil_list(space: Space, result: QuizResult, pages: Pages) -> Iterator[Widget]:
    pupils = sorted(
        ((name, seat) for seat, team in enumerate(result.teams) for name in team),
        key=lambda it: fold(it[0]),
    )
    foot = space.bottom(34, 4)
    each = int(space.rest.h // 28)
    for name, seat in pages.of(pupils, each):
        given = [answer.right for marked in result.questions if (answer := marked.given[seat]).by == name]
        row = Space(space.top(28, 0))
        yield Emblem(centred(row.left(22).center, 20, 20), result.seats[seat].colour)
        score = tr("{right} of {total}", right=sum(given), total=len(given)) if given else "–"
        yield Label(row.right(90), score, theme.STRONG, "right")
        yield Label(row.rest, shown_name(name), theme.BODY)
    yield from pages.page_buttons(foot, len(pupils), each, key="pupils:page")
