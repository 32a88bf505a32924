import struct
import zlib
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageOps

from tests.content.sample_sheet import CLEAN, sample_rows, write_csv
from worldwise_wonders.art.pictures import render_picture
from worldwise_wonders.art.world.answer_map import RIGHT_LAND, render_answer_map, render_locator
from worldwise_wonders.content.questions.packs import PackError, load_pack
from worldwise_wonders.content.questions.picture_check import open_photo


def picture_named(folder, name):
    pack = load_pack(write_csv(folder, sample_rows(Picture=name)), check_pictures=True)
    return pack.cards["statue-of-liberty"].picture


def test_a_phone_photo_is_upright_scaled_and_whole(tmp_path):
    upright = Image.new("RGB", (3000, 4000), "blue")
    upright.paste("red", (0, 0, 3000, 400))
    exif = Image.Exif()
    exif[0x0112] = 6
    upright.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "IMG_1.JPG", exif=exif)
    path = picture_named(tmp_path, "img_1")
    assert open_photo(path, 400).size == (750, 1000)
    shown = render_picture(path, (400, 300))
    assert shown.getpixel((200, 10)) == pytest.approx((255, 0, 0), abs=4)
    assert shown.getpixel((200, 290)) == pytest.approx((0, 0, 255), abs=4)


@pytest.mark.parametrize(("mode", "grey"), [("I;16", 32768), ("L", 128), ("LA", (128, 255))])
def test_greys_keep_their_tone(tmp_path, mode, grey):
    Image.new(mode, (1, 90), grey).save(tmp_path / "grey.png")
    assert render_picture(tmp_path / "grey.png", (40, 30)).getpixel((19, 15)) == (128, 128, 128)


@pytest.mark.parametrize("name", ["IMG_2.HEIC", "renamed.jpg"])
def test_heic_is_named_whatever_the_file_is_called(tmp_path, name):
    (tmp_path / name).write_bytes(b"\0\0\0\x18ftypheic" + bytes(50))
    with pytest.raises(PackError, match=r"row 2, column D .*HEIC format\. Export it as a JPEG"):
        picture_named(tmp_path, name)


def test_a_vast_picture_is_refused(tmp_path):
    Image.new("1", (10_000, 10_000)).save(tmp_path / "vast.png")
    with pytest.raises(PackError, match="too many pixels"):
        picture_named(tmp_path, "vast.png")


@pytest.mark.parametrize("draw", [render_locator, lambda card, size: render_answer_map(card, "POL", size)])
def test_a_card_without_coordinates_has_its_country_lit_and_no_pin(draw):
    def has(card, wanted):
        colours = draw(card, (400, 300)).convert("RGB").getcolors(400 * 300)
        return any(colour == pytest.approx(wanted, abs=8) for _, colour in colours)

    card, pin_gold = load_pack(CLEAN).cards["chateau-de-chambord"], (240, 176, 48)
    assert has(card, RIGHT_LAND)
    assert not has(card, pin_gold)
    assert has(replace(card, lat=47.6, lon=1.5), pin_gold)


@pytest.mark.parametrize(
    "tag", [(0x11A, 2, 3, b"72"), (0x131, 3, 1, b"\1"), (0x128, 2, 3, b"2"), (0x213, 4, 1, b"\0\0\1")]
)
def test_a_photo_with_a_mistyped_exif_tag_is_still_turned_upright(tmp_path, tag):
    tags = struct.pack("<H" + "HHI4s" * 2 + "I", 2, 0x112, 3, 1, b"\6", *tag, 0)
    Image.new("RGB", (80, 60)).save(tmp_path / "odd.jpg", exif=b"Exif\0\0II*\0\x08\0\0\0" + tags)
    assert open_photo(picture_named(tmp_path, "odd.jpg"), 100).size == (60, 80)


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_is_turned_as_pillow_would(tmp_path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.frombytes("RGB", (3, 2), bytes(range(18))).save(tmp_path / "a.png", exif=exif)
    with Image.open(tmp_path / "a.png") as photo:
        assert open_photo(tmp_path / "a.png", 9).tobytes() == ImageOps.exif_transpose(photo).tobytes()


@pytest.fixture
def all_are_large(monkeypatch):
    """A picture of 121 x 91 is then shrunk by 3, in several strips."""
    monkeypatch.setattr("worldwise_wonders.content.questions.photos._ENOUGH_PIXELS", 1000)
    monkeypatch.setattr("worldwise_wonders.content.questions.shrinking._STRIP_PIXELS", 1000)


def noise(mode):
    levels = np.random.default_rng(1).integers(0, 40, (91, 121, 4)) + np.arange(121)[:, None]
    return Image.fromarray(levels.astype("uint8")).convert("RGB" if mode == "P" else mode).convert(mode)


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        *(("a.png", mode, {}) for mode in ("RGB", "RGBA", "LA", "L", "P", "1")),
        ("a.png", "RGB", {"transparency": noise("RGB").getpixel((0, 0))}),
        ("a.gif", "P", {"transparency": 0}),
        ("a.bmp", "RGB", {}),
    ],
)
def test_a_large_photo_shrunk_in_strips_equals_one_shrunk_whole(tmp_path, all_are_large, name, mode, options):
    noise(mode).save(tmp_path / name, **options)
    with Image.open(tmp_path / name) as photo:
        whole = photo.convert("RGBA" if photo.has_transparency_data else "RGB").reduce(3)
    assert open_photo(tmp_path / name, 9).tobytes() == whole.tobytes()


def test_so_does_a_png_of_16_bits_with_every_row_filter(tmp_path, all_are_large):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    chance = np.random.default_rng(1)
    rows = b"".join(bytes([row % 5]) + chance.bytes(121 * 6) for row in range(91))
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 121, 91, 16, 2, 0, 0, 0))
    path = tmp_path / "deep.png"
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))
    with Image.open(path) as photo:
        assert open_photo(path, 9).tobytes() == photo.reduce(3).tobytes()


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("a.webp", "RGB", {"quality": 100}),
        ("a.webp", "RGBA", {"lossless": True}),
        ("a.png", "RGBA", {}),
        ("a.jpg", "RGB", {"progressive": True, "quality": 100}),
    ],
)
def test_a_large_photo_is_small_upright_and_refused_if_cut(tmp_path, all_are_large, name, mode, options):
    path, exif = tmp_path / name, Image.Exif()
    exif[0x0112] = 6
    photo = Image.new(mode, (121, 91), "blue")
    photo.paste("red", (0, 0, 60, 91))
    photo.save(path, exif=exif, **options)
    for small in (open_photo(path, 9), open_photo(path, 9)):  # The second is the kept copy.
        assert small.width < small.height < 62
        assert small.getpixel((9, 4))[:3] == pytest.approx((255, 0, 0), abs=9)
        assert small.getpixel((9, small.height - 4))[:3] == pytest.approx((0, 0, 255), abs=9)
    noise(mode).save(path, **options)
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(PackError, match="cannot be read as a picture"):
        picture_named(tmp_path, name)


def test_the_small_copy_is_used_and_made_again_if_damaged(tmp_path, home, all_are_large):
    noise("RGBA").save(tmp_path / "a.png")
    first = open_photo(tmp_path / "a.png", 9)
    (copy,) = (home / "cache/photos").iterdir()
    whole = copy.read_bytes()
    Image.new("RGB", (2, 2)).save(copy, "PNG")
    assert open_photo(tmp_path / "a.png", 9).size == (2, 2)
    for damage in (b"", whole[:500]):
        copy.write_bytes(damage)
        assert open_photo(tmp_path / "a.png", 9).tobytes() == first.tobytes()
