from PIL import Image

from tests.ui.tour.pictures import compare, take


def test_two_runs_give_the_same_pixels(tmp_path):
    for run in ("first", "second"):
        take("worldwise_last_card", tmp_path / run, (1024, 640))
    shares = compare(tmp_path / "first", tmp_path / "second", tmp_path / "differences")
    assert "worldwise_last_card.result.png" in shares
    assert [name for name, share in shares.items() if share] == []


def test_a_changed_or_missing_picture_is_reported(tmp_path):
    before, after, differences = (tmp_path / name for name in ("before", "after", "differences"))
    picture = Image.new("RGB", (10, 10))
    for folder in (before, after):
        folder.mkdir()
        picture.save(folder / "same.png")
    for name in ("changed.png", "gone.png"):
        picture.save(before / name)
    picture.putpixel((3, 4), (0, 0, 1))
    picture.save(after / "changed.png")
    assert compare(before, after, differences) == {"changed.png": 0.01, "gone.png": 1, "same.png": 0}
    assert [path.name for path in differences.iterdir()] == ["changed.png"]
    assert compare(before, after, differences, tolerance=1)["changed.png"] == 0
