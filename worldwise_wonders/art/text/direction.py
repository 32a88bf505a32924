"""Which parts of a paragraph run from right to left, by Unicode's bidirectional algorithm."""

import re
import unicodedata

_KINDS = {"R": "R", "AL": "R", "AN": "0", "L": "L", "WS": " ", "FSI": "(", "PDI": ")"}
_ISOLATE = re.compile(r"\([^)]*\)")
_SPACE_AFTER_A_NAME = re.compile(r"R[^RL ]*( )(?=[^RL]*(?:L|$))")


def bidi_levels(text: str) -> tuple[bool, list[int]]:
    """Whether the paragraph runs from right to left, and each character's level. The odd levels do.

    The game's sentences run from left to right, even when one begins with an Arabic name. A user's sentence
    runs from right to left if it has no other letters, or if it is `isolated` and begins so.
    """
    kinds = _kinds(text)
    if "R" not in kinds and "0" not in kinds:
        return False, [0] * len(text)
    # This takes a moment, and most people never need it.
    from fpdf.bidi import BidiParagraph
    from fpdf.enums import TextDirection

    outside = _ISOLATE.sub(lambda found: "." * len(found[0]), kinds)
    if _ISOLATE.fullmatch(kinds):
        backwards = bool(re.match("[^L]*R", kinds))
    else:
        backwards = "R" in kinds and "L" not in kinds and "(" not in kinds
    letters = list(text)
    if not backwards:
        # Otherwise a number that follows the name would be drawn into it.
        for found in _SPACE_AFTER_A_NAME.finditer(outside):
            letters[found.start(1)] = "\N{LEFT-TO-RIGHT MARK}"
    direction = TextDirection.RTL if backwards else TextDirection.LTR
    resolved = BidiParagraph("".join(letters), direction).get_characters()
    known = {char.character_index: char.embedding_level for char in resolved}
    levels = [int(backwards)]
    for index in range(len(text)):
        levels.append(known.get(index, levels[-1]))  # A joiner has none of its own.
    return backwards, levels[1:]


def visual_order(levels: list[int]) -> list[int]:
    """The indexes of a line's runs, from left to right (rule L2 of the algorithm)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        for stretch in re.finditer("1+", "".join("01"[levels[index] >= level] for index in order)):
            order[slice(*stretch.span())] = reversed(order[slice(*stretch.span())])
    return order


def _kinds(text: str) -> str:
    """One letter for each character's direction, so that patterns can be matched on them."""
    if text.isascii():
        return ""
    return "".join(_KINDS.get(unicodedata.bidirectional(char), ".") for char in text)
