import ast
import sys
from collections import Counter
from pathlib import Path

import pytest

from worldwise_wonders import rules
from worldwise_wonders.rules.chance import Chance

pytestmark = pytest.mark.quick


def test_the_rules_import_only_the_standard_library():
    imported = set()
    for file in Path(rules.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - sys.stdlib_module_names == {"worldwise_wonders"}


def test_chance_gives_the_published_splitmix64_sequence():
    chance = Chance(1234567)
    assert [chance.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_every_order_of_a_shuffle_is_about_as_likely():
    chance, orders = Chance(1), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        chance.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
