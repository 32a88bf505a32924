"""Phones in real Chromium, beside the real window.

With WORLDWISE_WONDERS_PICTURES set to a folder, each inspected page is kept there, with the big screen.
"""

import os
import re
import time
from pathlib import Path

from tests.phones.hosting import until

AXE = Path(__file__).parents[2] / ".ci/page/node_modules/axe-core/axe.min.js"
LOOPBACK_ONLY = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
SIZES = {"Ada": (320, 568), "Ben": (568, 320), "Cy": (390, 760)}
_SETTLING_SECONDS = 0.37
# It lets a test cut a page's connection, or leave the page deaf on one that seems open.
_WIRETAP = """
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(address);
            window.line = this;
            this.addEventListener("message", (event) => this.deaf && event.stopImmediatePropagation());
        }
    };
"""
_CUT_OFF = """() => [...document.querySelectorAll("button, input, select, h1, p")]
    .filter((it) => it.offsetParent)
    .filter((it) => it.getBoundingClientRect().right > innerWidth + 1 || it.scrollWidth > it.clientWidth + 1
        || (it.tagName == "BUTTON" && it.offsetHeight < 44))
    .map((it) => it.outerHTML)"""


class Browser:
    def __init__(self, chromium, ui, name):
        self.chromium, self.ui, self.contexts = chromium, ui, []
        self.faults, self._name, self._inspected = [], re.sub(r"\W+", "-", name)[5:30], set()

    def phone(self, name, link=None):
        """It has opened the link, and typed nothing."""
        width, height = SIZES.get(name, (360, 640))
        context = self.chromium.new_context(
            viewport={"width": width, "height": height}, is_mobile=True, has_touch=True
        )
        context.add_init_script(_WIRETAP)
        self.contexts.append(context)
        return Tab(self, context, name, link or self.ui.app.phones.link)

    def three(self):
        return [self.phone(name).join() for name in SIZES]

    def inspect(self, tab, what):
        """Once for each kind of page and size of phone."""
        if (what, tab.name) in self._inspected:
            return
        self._inspected.add((what, tab.name))
        tab.page.wait_for_function("() => [...document.images].every((it) => it.complete)")
        if folder := os.environ.get("WORLDWISE_WONDERS_PICTURES"):
            stem = f"{folder}/{self._name}-{len(self._inspected):02}-{what}"
            for _ in range(4):
                self.ui.app.pictures.finish()
                self.ui.frame(0.1)
            time.sleep(0.35)
            tab.page.screenshot(path=f"{stem}-{tab.name}.png")
            self.ui.save_picture(f"{stem}-screen.png")
        if not tab.page.evaluate("Boolean(window.axe)"):
            tab.page.evaluate(AXE.read_text("utf-8"))
        found = tab.page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")["violations"]
        faults = [(it["id"], it["nodes"][0]["html"]) for it in found] + tab.page.evaluate(_CUT_OFF)
        assert not faults, (what, tab.name, faults)

    def close(self):
        for context in self.contexts:
            context.close()
        assert self.faults == []


class Tab:
    def __init__(self, browser, context, name, link):
        self.browser, self.context, self.name, self.link, self.ui = browser, context, name, link, browser.ui
        self.page, faults = context.new_page(), browser.faults
        origin = link.rpartition("/")[0]
        self.page.on("pageerror", lambda error: faults.append(error))
        self.page.on("console", lambda it: "Content Security" in it.text and faults.append(it.text))
        self.page.on("request", lambda it: it.url.startswith(f"{origin}/") or faults.append(it.url))
        self.page.goto(link)

    def join(self, name=None):
        self.page.fill("#nickname", name or self.name)
        self.page.tap("#join button")
        return self.is_in()

    def is_in(self):
        until(self.ui, lambda: self.page.is_visible("#play"))
        return self

    def second_tab(self):
        return Tab(self.browser, self.context, self.name, self.link).is_in()

    def reload(self):
        self.page.reload()
        self.is_in()

    def text(self, part="main"):
        return self.page.inner_text(part)

    def shows(self, words, step=0.0):
        until(self.ui, lambda: words in self.text(), step)

    def offers(self):
        """The ids of the controls that can be used now."""
        return self.page.evaluate(
            """() => [...document.querySelectorAll("#play:not(.waiting, .sending) [data-id]")]
                .filter((it) => it.offsetParent)
                .filter((it) => (it.ariaDisabled != "true" || it.matches(".zooms .main")))
                .map((it) => it.dataset.id)"""
        )

    def inspect(self, what):
        self.browser.inspect(self, what)

    def settle(self):
        """A person sees a page change before they aim at it."""
        if self.ui:
            self.ui.frame()
        time.sleep(_SETTLING_SECONDS)

    def control(self, name):
        return self.page.locator(f'[data-id="{name}"]')

    def tap(self, name):
        self.settle()
        self.control(name).scroll_into_view_if_needed()
        self.control(name).tap(force=True)
        self.sent()

    def sent(self):
        until(self.ui, lambda: not self.page.locator(".sending").count())

    def fill(self, name, text):
        self.settle()
        self.control(name).locator("input").fill(text)
        self.page.keyboard.press("Enter")
        self.sent()

    def picture(self):
        """Where the whole of the map lies just now."""
        self.page.wait_for_selector(".viewer.ready")
        return self.page.locator(".glass img").bounding_box()

    def touch_map(self, across, down):
        """At those shares of its width and height."""
        self.picture()
        self.settle()
        box = self.picture()
        self.page.touchscreen.tap(box["x"] + across * box["width"], box["y"] + down * box["height"])

    def pinch(self, factor):
        glass, touch = self.page.locator(".glass").bounding_box(), self.context.new_cdp_session(self.page)
        x, y = glass["x"] + glass["width"] / 2, glass["y"] + glass["height"] / 2
        for kind, reach in (("touchStart", 20), ("touchMove", 10 + 10 * factor), ("touchMove", 20 * factor)):
            fingers = [{"x": x + side * reach, "y": y, "id": side + 1} for side in (-1, 1)]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
