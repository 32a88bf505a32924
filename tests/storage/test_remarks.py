import json
from pathlib import Path

import pytest

from worldwise_wonders.storage.saves import read_save
from worldwise_wonders.storage.table import Remark

pytestmark = pytest.mark.quick
RELEASED = Path(__file__).parents[1] / "samples/format-1/saves/answer-given.json"


@pytest.mark.parametrize(
    ("stored", "remark"),
    [
        ("", None),
        ("The table has overruled.", Remark.OVERRULED),
        ("The right continent is enough.", Remark.BY_CONTINENT),
    ],
)
def test_the_remark_on_a_released_pending_answer_becomes_an_id(tmp_path, stored, remark):
    table = json.loads(RELEASED.read_bytes())
    table["reply"]["remark"] = stored
    (path := tmp_path / "save.json").write_text(json.dumps(table), "utf-8")
    assert read_save(path).reply.remark is remark
