"""The real window with its room open on loopback, and phones that speak the page's messages."""

import json
import secrets
import time
from contextlib import suppress
from urllib.request import ProxyHandler, build_opener

import pygame
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from worldwise_wonders.ui.shell.routes import ToTable

fetch = build_opener(ProxyHandler({})).open


def until(ui, holds, step=0.0):
    """Run the window until that holds. As in the game's own loop, nothing is done while it rests.

    Each pass moves the game's clock on by `step`.
    """
    deadline = time.monotonic() + 60
    while not (found := holds()):
        assert time.monotonic() < deadline, f"It never came to that. The screen says: {ui and ui.texts()}"
        if ui:
            ui.time += step
            if pygame.event.peek() or ui.app.moving:
                ui.frame()
        time.sleep(0.002)
    return found


def room_of(ui):
    return ui.app.phones.room


def member(ui, name):
    return next(it for it in room_of(ui).members if it.name == name)


def host_does(ui, name, choice):
    """With the room on the screen."""
    ui.click(f"member:{member(ui, name).key[:12]}")
    ui.click(f"pick:{choice}")
    ui.frame()


def open_room(ui):
    """From a table."""
    ui.click("menu")
    ui.click("phones")


def seated(ui, match, names=None):
    """Open the room, let a phone join for each name, and start the match."""
    ui.app.phones.open()
    phones = [Phone(ui, name).joined() for name in names or [match.seats[it].name for it in match.humans]]
    ui.app.go(ToTable(match))
    until(ui, lambda: all(it.page.get("stamp") and not it.page.get("wait") for it in phones), 0.05)
    return phones


def socket_to(port, **more):
    more = {
        "origin": f"http://127.0.0.1:{port}",
        "proxy": None,
        "ping_interval": None,
        "close_timeout": 1,
    } | more
    return connect(f"ws://127.0.0.1:{port}/socket", **more).__enter__()


class Phone:
    """`wire` has every message that it was sent, as it came."""

    def __init__(self, ui, name, token=None):
        self.ui, self.name, self.token = ui, name, token or secrets.token_hex(16)
        self.port = ui.app.phones.exchange.port
        self.wire, self.socket, self._moves = [], None, 0
        self._last, self._receipts = {}, {}

    def knock(self, **hello):
        """Connect, say hello, and give the first reply."""
        self.drop()
        self.socket, self._last = socket_to(self.port, max_queue=None), {}
        self.send(type="hello", token=self.token, **hello)
        return until(self.ui, lambda: self.page or self.bye)

    def join(self, code=None):
        return self.knock(code=code or room_of(self.ui).code, name=self.name)

    def joined(self):
        assert self.join()["type"] == "page", self.bye
        return self

    def drop(self):
        if self.socket:
            self.socket.close()
            self.socket = None

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def listen(self):
        with suppress(TimeoutError, ConnectionClosed):
            while self.socket:
                self.wire.append(text := self.socket.recv(timeout=0))
                message = self._last[json.loads(text)["type"]] = json.loads(text)
                if message["type"] == "done":
                    self._receipts[message["number"]] = message["refusal"]
        return self._last

    @property
    def page(self):
        return self.listen().get("page", {})

    @property
    def bye(self):
        return self.listen().get("bye")

    def shows(self, words, step=0.0):
        return until(self.ui, lambda: words in json.dumps(self.page, ensure_ascii=False), step)

    def catch_up(self):
        """Wait for all that the window has to tell it."""
        for _ in range(6):
            self.ui.frame()
        self.listen().pop("pong", None)
        self.send(type="ping")
        until(self.ui, lambda: "pong" in self.listen())
        return self.page

    def offers(self):
        """The ids of all that it can do now."""
        page = self.page
        buttons = [
            *page.get("buttons", ()),
            *page.get("fields", ()),
            *(it["play"] for it in page.get("cards", ())),
        ]
        return [] if page.get("wait") else [it["id"] for it in buttons if not it.get("refusal")]

    def tap(self, option, stamp=None, **more):
        """Send a move, and give its number."""
        self._moves += 1
        self.send(type="act", number=self._moves, stamp=stamp or self.page["stamp"], id=option, **more)
        return self._moves

    def receipt(self, number, step=0.0):
        until(self.ui, lambda: self.listen() is not None and number in self._receipts, step)
        return self._receipts[number]

    def act(self, option, stamp=None, **more):
        """The refusal, which is empty if the move was made."""
        return self.receipt(self.tap(option, stamp, **more))

    def picture(self, address):
        with fetch(f"http://127.0.0.1:{self.port}{address}") as response:
            return response.read()
