import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import Font, text_mask
from worldwise_wonders.art.text import fonts, layout
from worldwise_wonders.art.text.fonts import fonts_for, has, no_font_warning, undrawable

BUNDLED = sorted(style.SANS.parent.glob("*.?tf"))


def square_font(path, letters):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (900, 700), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, letters), "square"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "square": (1000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.save(path)


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """A computer with one damaged font, and others that draw a few letters as solid squares."""
    folder = tmp_path / "Zoë’s 字体"
    folder.mkdir()
    square_font(folder / "han.ttf", "日本")
    square_font(folder / "Han-Bold.TTF", "日本")
    square_font(folder / "hebrew.ttf", "אב")
    square_font(folder / "LastResort.otf", "ꦗ")
    (folder / "arial.ttf").write_bytes(b"not a font")
    (folder / "empty.ttf").touch()
    monkeypatch.setattr(fonts, "_FOLDERS", [str(folder), str(tmp_path / "none")])
    caches = fonts._system_font, fonts._installed, fonts._usable_fonts, fonts.open_font, layout.paragraph
    for cache in caches:
        cache.cache_clear()
    yield folder
    for cache in caches:
        cache.cache_clear()


@pytest.mark.parametrize("face", BUNDLED, ids=lambda path: path.stem)
def test_every_bundled_font_is_truetype_and_has_the_plain_characters(face):
    plain = [char for char in map(chr, range(0x2300)) if fonts.PLAIN.fullmatch(char)]
    assert [char for char in plain if not has(face, char)] == []
    assert "glyf" in fonts.open_font(face).face.table_tags


@pytest.mark.parametrize("name", ["Łucja", "Zoe\u0308", "Україна", "Ελλάδα", "Việt Nam", "✓ ✗ ↑ ↓"])
def test_european_scripts_need_no_system_font(installed, name):
    assert set(fonts_for(name, style.SERIF)) <= set(BUNDLED)
    assert undrawable(name) == ""


def test_each_script_in_a_sentence_gets_its_own_font(installed):
    names = [file.name for file in fonts_for("日, a א", style.SANS)]
    assert names == ["han.ttf", *[style.SANS.name] * 4, "hebrew.ttf"]
    assert fonts_for("日", style.SANS_BOLD) == [installed / "Han-Bold.TTF"]


def test_a_system_font_is_drawn(installed):
    left, top, right, bottom = text_mask("日本", Font(style.SANS, 100)).getbbox()
    assert (right - left, bottom - top) == pytest.approx((190, 70), abs=1)


def test_letters_that_no_font_has_are_named(installed):
    assert undrawable("Java ꦗ 日\u200d\ufe0f\tꦗ") == "ꦗ"
    assert "Javanese letter ja" in no_font_warning("ꦗ")
    assert "U+0378" in no_font_warning("\u0378")
