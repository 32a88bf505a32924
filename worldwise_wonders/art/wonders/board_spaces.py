"""The board's spaces, each as a small picture with its shadow."""

from PIL import Image

from worldwise_wonders.art.canvas import Canvas, Font
from worldwise_wonders.art.sprites import NIGHT, blur, css, dome, sprite
from worldwise_wonders.art.style import BRASS_DARK, INK, IVORY, SERIF_BOLD, TABLE, WHITE, Colour, mix
from worldwise_wonders.rules.wonders.track import SpaceKind
from worldwise_wonders.words import Message

SPACE_COLOURS: dict[SpaceKind, Colour] = {
    SpaceKind.PLAIN: (226, 206, 160),
    SpaceKind.SPINNER: (36, 92, 170),
    SpaceKind.JOKER: (192, 56, 48),
}
# A picture is this much wider than its space, to hold the shadow.
_ROOM = 1.4
# Translators: the letter that marks a joker space on the board, and the joker question on a card.
JOKER_LETTER = Message("J")


def _disc(face: str, radius: float, rim: int) -> Image.Image:
    """`face` is drawn on a brass disc of radius 100."""
    side = 2 * round(radius * _ROOM)
    return sprite(
        blur("soft", 8, (0.13, 0.13)) + '<circle cx="5" cy="12" r="100" opacity="0.55" filter="url(#soft)"/>'
        f'<circle r="100" fill="url(#brass)" stroke="{css(mix(BRASS_DARK, NIGHT, 0.5))}" '
        f'stroke-width="{rim}"/>' + face,
        (100 * side / radius,) * 2,
        (side, side),
    )


def _lettered(disc: Image.Image, letter: str, size: float, colour: Colour, rise: float = 0) -> Image.Image:
    canvas = Canvas(disc.size)
    canvas.paste(disc)
    canvas.text((disc.width / 2, disc.height / 2 - rise), letter, Font(SERIF_BOLD, size), colour)
    return canvas.image


def question_space_picture(radius: float, colour: Colour) -> Image.Image:
    deep = mix(colour, INK, 0.3)
    studs = "".join(f'<circle cy="-82" r="2.2" transform="rotate({turn})"/>' for turn in range(0, 360, 15))
    rays = "".join(
        f'<path d="M0-{66 if turn % 45 == 0 else 54}L7-20H-7Z" transform="rotate({turn})"/>'
        for turn in (step * 22.5 for step in range(16))
    )
    disc = _disc(
        f'<circle r="90" fill="{css(deep)}"/><g fill="{css(IVORY)}">{studs}</g>'
        f'<circle r="74" fill="url(#ivory)" stroke="url(#brass)" stroke-width="3"/>'
        f'<g fill="{css(colour)}" opacity="0.22">{rays}</g>',
        radius,
        rim=2,
    )
    return _lettered(disc, "?", radius * 1.15, TABLE)


def route_space_picture(radius: float, kind: SpaceKind) -> Image.Image:
    colour = SPACE_COLOURS[kind]
    face = dome("face", mix(colour, WHITE, 0.3), colour, mix(colour, NIGHT, 0.22))
    face += f'<circle r="82" fill="url(#face)" stroke="{css(BRASS_DARK)}" stroke-width="3"/>'
    if kind is SpaceKind.SPINNER:
        vanes = "".join(
            f'<path d="M0 0L-15-62A64 64 0 0 1 21-60Z" transform="rotate({turn * 360 / 7})"/>'
            for turn in range(7)
        )
        face += f'<g fill="{css(IVORY)}">{vanes}</g><circle r="17" fill="url(#brass)"/>'
    disc = _disc(face, radius, rim=5)
    return (
        _lettered(disc, JOKER_LETTER(), radius * 1.4, IVORY, radius * 0.05)
        if kind is SpaceKind.JOKER
        else disc
    )
