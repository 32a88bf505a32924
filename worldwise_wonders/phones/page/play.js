// Draws whatever page the game sends. It knows no rule, and not even which game it is.

/** @import { Move, Page } from "./messages" */

import { Controls } from "./controls.js";
import { make, part, picture, redraw, write } from "./dom.js";
import { Hand } from "./hand.js";
import { boardMap, pinMap, TapMap } from "./maps.js";
import { word } from "./words.js";

const LAST_MOMENT_MS = 700;
const WORDS = /** @type {const} */ (["name", "score", "headline", "advice", "title", "question", "note"]);

export class Play {
  /**
   * @param {(stamp: string, move: Move) => boolean} send
   * @param {() => void} leave
   */
  constructor(send, leave) {
    this.leave = leave;
    this.stamp = "";
    this.layout = "";
    this.controls = new Controls((move) => send(this.stamp, move));
    this.hand = new Hand(this.controls);
    this.tapMap = new TapMap(this.controls);
    /** @type {{ end: number, seconds: number, isUp?: boolean } | null} */
    this.limit = null;
    setInterval(() => this.showTime(), 100);
  }

  /** @param {Page} page */
  show(page) {
    const { controls } = this;
    // A new pin moves nothing, so the next tap need not wait.
    const isTapped = page.fields?.some((it) => it.form === "tap");
    const layout = JSON.stringify([
      isTapped ? page.map?.picture : page.stamp,
      page.buttons?.map((it) => it.id),
    ]);
    if (layout !== this.layout) controls.unsettle();
    this.layout = layout;
    this.stamp = page.stamp ?? "";
    controls.wait = page.wait ?? "";
    Object.assign(part("play").dataset, {
      stamp: this.stamp,
      tone: page.tone ?? "",
      colour: page.colour ?? "",
    });
    part("play").classList.toggle("waiting", Boolean(page.wait));
    for (const id of ["stage", "actions"]) part(id).setAttribute("aria-disabled", String(Boolean(page.wait)));
    for (const name of WORDS) write(name, page[name]);
    part("asked").hidden = !(page.title || page.question || page.note);
    const face = page.portrait ?? "/icon.png";
    redraw(part("portrait"), face, () => [picture(face, "")]);
    this.limit = page.seconds
      ? { end: performance.now() + page.seconds[0] * 1000, seconds: page.seconds[1] }
      : null;
    this.showTime();
    this.showStage(page);
    const fields = (page.fields ?? []).filter((it) => it.form !== "map" && it.form !== "tap");
    redraw(part("fields"), [this.stamp, fields], () => fields.map((it) => controls.form(it, !isTapped)));
    this.showButtons(page);
  }

  /** @param {Page} page */
  showStage(page) {
    const { controls, hand, stamp } = this;
    const { map, cards = [], buttons = [], portrait = "/icon.png" } = page;
    const pin = page.fields?.find((it) => it.form === "map");
    const tap = page.fields?.find((it) => it.form === "tap");
    const choices = buttons.filter((it) => it.look === "choice");
    const places = buttons.filter((it) => it.at);
    if (map && pin) stage("map", [stamp, map], () => pinMap(map, pin, controls));
    else if (map && tap) stage("map", map.picture, () => this.tapMap.open(map));
    else if (map) stage("map", [map, places], () => boardMap(map, places, controls));
    else if (cards.length) stage("hand", "hand", () => [hand.element]);
    else if (choices.length) stage("choices", choices, () => choices.map((it) => controls.button(it)));
    else stage("rest", portrait, () => [picture(portrait, "")]);
    hand.show(cards);
    if (map && tap) this.tapMap.show(map, tap);
  }

  /** @param {Page} page */
  showButtons(page) {
    const buttons = (page.buttons ?? []).filter((it) => it.look !== "choice");
    redraw(part("buttons"), [buttons, page.may_leave], () => {
      const leave = make(
        "button",
        { type: "button", className: "quiet", onclick: this.leave },
        word("leave"),
      );
      leave.dataset.id = "leave";
      return [...buttons.map((it) => this.controls.button(it)), ...(page.may_leave ? [leave] : [])];
    });
  }

  showTime() {
    const bar = /** @type {HTMLProgressElement} */ (part("time"));
    bar.hidden = !this.limit;
    if (!this.limit) return;
    const left = this.limit.end - performance.now();
    bar.value = Math.max(0, left / 1000 / this.limit.seconds);
    if (left < LAST_MOMENT_MS && !this.limit.isUp) {
      this.limit.isUp = true;
      this.controls.onTimeUp();
    }
  }
}

/**
 * @param {string} kind
 * @param {unknown} source
 * @param {() => Node[]} build
 */
function stage(kind, source, build) {
  part("play").dataset.stage = kind;
  redraw(part("stage"), source, build);
}
