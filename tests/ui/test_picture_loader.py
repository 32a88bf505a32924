"""The order in which pictures are drawn."""

import threading
from functools import partial

import pytest


@pytest.fixture
def order(ui):
    """Orders a job. None runs until `order()` is called with no name, which gives those that then ran."""
    ui.settle()
    pictures, gate, started, ran = ui.app.pictures, threading.Event(), threading.Event(), []
    pictures.get("gate", None, lambda: started.set() or gate.wait(30), 0)
    started.wait(30)

    def order(name=None, when="now"):
        if name:
            return pictures.get(name, None, partial(ran.append, name), 0, when)
        gate.set()
        pictures.finish()
        return ran

    yield order
    gate.set()


def test_a_picture_ordered_ahead_waits_until_it_is_wanted(order):
    for name, when in (("a", "ahead"), ("b", "ahead"), ("c", "now"), ("b", "now"), ("c", "ahead")):
        order(name, when)
    assert order() == ["c", "b", "a"]


def test_a_new_screen_does_not_wait_for_the_last_one(ui, order):
    order("old")
    order("both")
    ui.app.pictures.forget_waiting()
    order("new")
    order("both")
    assert order() == ["new", "both"]


def test_an_earlier_result_stands_in_only_where_it_is_asked_for(ui):
    pictures, gate = ui.app.pictures, threading.Event()
    pictures.job("key", 1, lambda: "old")
    pictures.finish()
    assert pictures.job("key", 1, lambda: "old") == "old"

    def slowly():
        gate.wait(30)
        return "new"

    assert (pictures.job("key", 2, slowly), pictures.get("key", 2, slowly, 0)) == (None, "old")
    gate.set()
    pictures.finish()
    assert pictures.job("key", 2, slowly) == "new"
