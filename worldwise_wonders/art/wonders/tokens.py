"""The loose pieces of Wonders: pawns, the die, tailwinds and boarding passes. All are RGBA."""

from PIL import Image

from worldwise_wonders.art.canvas import Canvas, Font, shrunk_to_fit
from worldwise_wonders.art.sprites import AEROPLANE, NIGHT, blur, css, dome, sprite
from worldwise_wonders.art.style import (
    BRASS,
    INK,
    INK_SOFT,
    IVORY,
    PARCHMENT,
    SANS_BOLD,
    SERIF_BOLD,
    WHITE,
    WRONG,
    Colour,
    mix,
)
from worldwise_wonders.words import tr, trc

# The spot on which a pawn stands, as shares of its picture's width and height.
PAWN_FOOT = (0.5, 0.84)
PASS_SHAPE = 2.4
WIND: Colour = (32, 150, 226)

_PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


def render_pawn(colour: Colour, height: int) -> Image.Image:
    """A turned wooden pawn, with a pale edge that lifts it off any part of the map."""
    light, shade = mix(colour, WHITE, 0.5), mix(colour, NIGHT, 0.45)
    body = "M-7-14C-8 4-14 16-23 26V34A23 9 0 0 0 23 34V26C14 16 8 4 7-14Z"
    outline = f'<path d="{body}"/><ellipse cy="-12" rx="14" ry="5"/><circle cy="-29" r="16"/>'
    return sprite(
        blur("soft", 1.8) + dome("head", light, colour, shade) + '<linearGradient id="turned">'
        f'<stop stop-color="{css(colour)}"/><stop offset="0.3" stop-color="{css(light)}"/>'
        f'<stop offset="0.55" stop-color="{css(colour)}"/><stop offset="1" stop-color="{css(shade)}"/>'
        '</linearGradient><ellipse cx="3" cy="38" rx="27" ry="9" opacity="0.5" filter="url(#soft)"/>'
        f'<g stroke="{css(NIGHT)}" stroke-width="7.5" stroke-linejoin="round" opacity="0.7">{outline}</g>'
        f'<g stroke="{css(IVORY)}" stroke-width="4.4" stroke-linejoin="round">{outline}</g>'
        f'<path d="{body}" fill="url(#turned)"/>'
        f'<path d="M-23 26A23 9 0 0 0 23 26" fill="none" stroke="{css(shade)}" stroke-width="1.3"/>'
        f'<ellipse cy="-9" rx="8" ry="4.5" fill="{css(shade)}"/>'
        '<ellipse cy="-12" rx="14" ry="5" fill="url(#turned)"/><circle cy="-29" r="16" fill="url(#head)"/>'
        '<ellipse cx="-5.5" cy="-36" rx="4.5" ry="3" fill="#fff" opacity="0.7"/>',
        (68, 100),
        (round(height * 0.68), height),
    )


def render_die(face: int, side: int) -> Image.Image:
    """Seen from straight above and without a shadow, so that it can be turned."""
    colour, radius = (WRONG, 13) if face == 1 else (INK, 8.8)
    pips = "".join(
        f'<circle cx="{x * 23 + 0.6}" cy="{y * 23 + 1}" r="{radius + 0.4}" fill="#fff"/>'
        f'<circle cx="{x * 23}" cy="{y * 23}" r="{radius}" fill="url(#pip)"/>'
        for x, y in _PIPS[face]
    )
    return sprite(
        dome("pip", mix(colour, NIGHT, 0.5), colour, mix(colour, WHITE, 0.25))
        + dome("edge", WHITE, PARCHMENT, mix(PARCHMENT, INK, 0.4))
        + blur("soft", 1.5, (0.06, 0.06))
        + '<rect x="-49" y="-49" width="98" height="98" rx="20" fill="url(#edge)"/>'
        '<rect x="-44" y="-45" width="87" height="87" rx="19" fill="url(#ivory)" filter="url(#soft)"/>'
        + pips,
        (100, 100),
        (side, side),
    )


def render_tailwind(side: int) -> Image.Image:
    """A blue counter with three gusts on it."""
    gusts = "M-29-8H8A10 10 0 1 0-2-19M-33 4H23A9 9 0 1 0 15-8M-25 16H6A8 8 0 1 1-2 25"
    return sprite(
        dome("sky", mix(WIND, WHITE, 0.4), WIND, mix(WIND, NIGHT, 0.35))
        + f'<circle r="46" fill="url(#sky)" stroke="{css(IVORY)}" stroke-width="6"/>'
        f'<path d="{gusts}" fill="none" stroke="#fff" stroke-width="7" stroke-linecap="round"/>',
        (100, 100),
        (side, side),
    )


def render_boarding_pass(colour: Colour, width: int, used: bool = False) -> Image.Image:
    """`PASS_SHAPE` times as wide as high. A used pass has lost its stub, and is stamped."""
    ticket = "M-110-49H54A7 7 0 0 0 61-42V42A7 7 0 0 0 54 49H-110A9 9 0 0 1-119 40V-40A9 9 0 0 1-110-49Z"
    stub = "M68-49H110A9 9 0 0 1 119-40V40A9 9 0 0 1 110 49H68A7 7 0 0 0 61 42V-42A7 7 0 0 0 68-49Z"
    grey = mix(PARCHMENT, INK_SOFT, 0.3)
    paper, band, ink = (grey, mix(colour, grey, 0.6), mix(grey, INK, 0.25)) if used else (IVORY, colour, INK)
    body = (
        f'<clipPath id="ticket"><path d="{ticket}"/></clipPath><path d="{ticket}" fill="{css(paper)}"/>'
        f'<g clip-path="url(#ticket)" fill="none">'
        f'<path d="M-120-41H62" stroke="{css(band)}" stroke-width="18"/>'
        f'<path d="M-120-31H62" stroke="{css(BRASS)}" stroke-width="2"/>'
        f'<path d="M-135 45H90" stroke="{css(band)}" stroke-width="9" stroke-dasharray="12 9" '
        'transform="skewX(-30)"/></g>'
    )
    if not used:
        body += (
            f'<path d="{stub}" fill="{css(mix(colour, NIGHT, 0.12))}"/>'
            f'<path d="M61-40V42" stroke="{css(INK)}" stroke-width="2" stroke-dasharray="3 4" opacity="0.6"/>'
            f'<path d="{AEROPLANE}" transform="translate(90 0) rotate(-45) scale(0.52)" fill="{css(IVORY)}"/>'
        )
    unit = width / 240
    canvas = Canvas((width, max(1, round(width / PASS_SHAPE))))
    canvas.paste(sprite(body, (240, 100), canvas.size))
    title = tr("BOARDING\nPASS")
    font = shrunk_to_fit(Font(SERIF_BOLD, 27 * unit), title, 172 * unit, unit)
    canvas.text((91 * unit, 55 * unit), title, font, ink, tracking=unit)
    if used:
        stamp = sprite(
            f'<rect x="-62" y="-22" width="124" height="44" rx="7" transform="rotate(-10)" '
            f'fill="{css(grey)}" fill-opacity="0.85" stroke="{css(WRONG)}" stroke-width="4"/>',
            (240, 100),
            canvas.size,
        )
        canvas.paste(stamp, (round(-29 * unit), round(4 * unit)))
        word = trc("stamp on a boarding pass", "USED")
        font = shrunk_to_fit(Font(SANS_BOLD, 32 * unit), word, 114 * unit, 2 * unit)
        canvas.text((91 * unit, 54 * unit), word, font, WRONG, tracking=2 * unit, angle=10)
    return canvas.image
