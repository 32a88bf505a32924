import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.art.text.scripts import ALI, CAIRO, MONA, PEACE, needs_a_font
from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import Font, text_mask
from worldwise_wonders.art.text.fonts import is_invisible
from worldwise_wonders.art.text.layout import lay_out, width_of
from worldwise_wonders.words import isolated

pytestmark = pytest.mark.quick


def seen(text):
    """The characters as they stand from left to right."""
    (line,) = lay_out(text, style.SANS)
    letters = "".join(run.text[::-1] if run.backwards else run.text for run in line.runs())
    return "".join(char for char in letters if not is_invisible(char))


def lines_of(text, width):
    return [line.text for line in lay_out(text, style.SANS, width)]


def glyphs(text):
    return [glyph.id for run in lay_out(text, style.SANS)[0].runs() for glyph in run.glyphs]


@pytest.mark.parametrize("mark", [str, isolated])
@pytest.mark.parametrize(
    "sentence",
    [
        "{} wins!",
        "{}’s hand: 7 cards",
        "For {}, read by 小明",
        "{}, 12 km away.",
        "Won by {}.",
        "{} (3) plays",
    ],
)
@pytest.mark.parametrize("name", [ALI, f"{ALI} {MONA}", PEACE])
def test_a_name_runs_backwards_and_the_sentence_around_it_does_not(mark, sentence, name):
    assert seen(sentence.format(mark(name))) == sentence.format(name[::-1])


def test_isolated_names_keep_their_order():
    assert seen(f"1. {isolated(ALI)}, {isolated(MONA)} · 3") == f"1. {ALI[::-1]}, {MONA[::-1]} · 3"


def test_a_users_own_sentence_runs_its_own_way_with_numbers_and_latin_words_forwards():
    assert seen(f"{CAIRO} 1420 {ALI}!") == f"!{ALI[::-1]} 1420 {CAIRO[::-1]}"
    assert seen(isolated(f"{PEACE} big rock {ALI}?")) == f"?{ALI[::-1]} big rock {PEACE[::-1]}"


def test_lines_that_run_backwards_begin_at_the_right():
    first, second = lay_out(f"{PEACE} {PEACE} {ALI}", style.SANS, width_of(f"{PEACE} {PEACE}", style.SANS))
    assert second.text == ALI
    assert second.indent(first.width) + second.width == pytest.approx(first.width)


@needs_a_font(ALI)
def test_arabic_letters_are_joined():
    assert set(glyphs(ALI)).isdisjoint(glyphs(" ".join(ALI)))


def test_pairs_are_kerned():
    assert width_of("AV", style.SERIF) < width_of("A", style.SERIF) + width_of("V", style.SERIF) - 0.03


def test_the_font_makes_no_signs_of_a_users_characters():
    assert glyphs("3x9->") == [glyph for char in "3x9->" for glyph in glyphs(char)]


def test_lines_break_at_spaces_and_hyphens_but_not_at_a_no_break_space():
    assert lines_of("one two\xa0six Baden-Baden", 4.5) == ["one", "two\xa0six", "Baden-", "Baden"]


@needs_a_font("塔")
def test_chinese_breaks_anywhere_but_before_a_stop():
    assert lines_of("第一座塔？是哪", 4) == ["第一座", "塔？是哪"]


@given(st.text(f"ab W-\u0301\u200d\t\x00塔。({ALI}1)\u2068\u2069", max_size=40), st.floats(2, 12))
def test_wrapping_loses_nothing_and_overruns_nothing(text, width):
    lines = lay_out(text, style.SANS, width)
    whole = lines[0].paragraph.text
    drawn = [run.text for line in lines for run in sorted(line.runs(), key=lambda run: run.start)]
    assert "".join(drawn).replace(" ", "") == whole.replace(" ", "")
    assert len(whole) == len(text)
    assert max(line.width for line in lines) <= width + 1e-5


def test_the_caret_moves_with_the_direction_of_writing():
    for text, step in (("word", 1), (PEACE, -1)):
        (line,) = lay_out(text, style.SANS)
        stops = [line.caret(index) for index in range(5)][::step]
        assert stops == sorted(set(stops))
        assert (stops[0], stops[-1]) == pytest.approx((0, line.width))


def test_a_halo_is_as_wide_on_every_side():
    def box(halo):
        mask = text_mask("H", Font(style.SANS, 60), halo=halo)
        middle = [mask.width / 2, mask.height / 2] * 2
        return [edge - centre for edge, centre in zip(mask.getbbox(), middle, strict=True)]

    assert [wide - plain for wide, plain in zip(box(5), box(0), strict=True)] == pytest.approx(
        [-5, -5, 5, 5], abs=1
    )
