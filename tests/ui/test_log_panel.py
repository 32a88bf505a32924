"""The log keeps its rows between frames, so each thing that changes them must be noticed."""

from pygame import FRect

from worldwise_wonders.matches.stream import LogLine
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.table.log import LogPanel

ROOM = FRect(0, 0, 300, 200)


def lines(count):
    return [LogLine(text=f"move {number}", colour="red") for number in range(count)]


def rows(panel, painter, room=ROOM):
    return [widget for widget in panel.build(room, painter) if getattr(widget, "text", "").startswith("move")]


def test_the_rows_follow_new_lines_and_scrolling(ui):
    told, painter = lines(20), ui.app.painter
    panel = LogPanel(told)
    assert rows(panel, painter)[0].text == "move 19"
    told.append(lines(21)[-1])
    assert rows(panel, painter)[0].text == "move 20"
    next(widget for widget in panel.build(ROOM, painter) if widget.key == "log:↑").on_click()
    assert rows(panel, painter)[0].text == "move 17"


def test_the_rows_follow_the_room_and_the_size_of_text(ui):
    panel, painter = LogPanel(lines(40)), ui.app.painter
    tall = ROOM.inflate(0, 300)
    few, many = len(rows(panel, painter)), len(rows(panel, painter, tall))
    larger = len(rows(panel, Painter(painter.compositor.screen, theme.LARGER_TEXT), tall))
    assert few < larger < many
