// A map to put a pin on, one to tap, and a board with places to choose between.

/** @import { Controls } from "./controls.js" */
/** @import { Button, Field, Map as PageMap, Point } from "./messages" */

import { make } from "./dom.js";
import { distance, Viewer } from "./viewer.js";
import { word } from "./words.js";

const REACH_PIXELS = 28;
const STEP_PIXELS = 10;
const FIRST_ZOOM = 3;
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_REACH = 0.03; // Of the map.
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A tap only moves the pin, so a slip of the finger is no answer. When time runs out, it counts as it lies.
 * @param {PageMap} map
 * @param {Field} field
 * @param {Controls} controls
 */
export function pinMap(map, field, controls) {
  const viewer = new Viewer(map.picture, map.label);
  const pin = make("span", { className: "pin" });
  const onclick = () => {
    const at = viewer.marks.get(pin);
    if (at) controls.act({ id: field.id, at });
    else controls.notice(word("pinFirst"));
  };
  const confirm = make("button", { type: "button", className: "main", onclick }, field.label);
  confirm.dataset.id = field.id;
  confirm.setAttribute("aria-disabled", "true");
  viewer.onTap = (at) => {
    if (!controls.isSettled) return;
    const isFirst = !viewer.marks.size;
    viewer.mark(pin, at);
    if (isFirst && viewer.zoom === 1) viewer.move(FIRST_ZOOM, at);
    confirm.textContent = word("pin");
    confirm.removeAttribute("aria-disabled");
  };
  viewer.glass.tabIndex = 0;
  viewer.glass.setAttribute("role", "application");
  viewer.glass.setAttribute("aria-label", word("mapKeys"));
  viewer.glass.onkeydown = (event) => {
    const way = ARROWS[event.key];
    if (event.key === "Enter") onclick();
    if (!(way && viewer.isReady)) return;
    event.preventDefault();
    const [x, y] = viewer.toScreen(viewer.marks.get(pin) ?? viewer.centre);
    const moved = viewer.toPicture([x + way[0] * STEP_PIXELS, y + way[1] * STEP_PIXELS]);
    viewer.centre = /** @type {Point} */ (moved.map((share) => Math.min(1, Math.max(0, share))));
    viewer.onTap(viewer.centre);
  };
  controls.onTimeUp = () => {
    if (confirm.isConnected && viewer.marks.size) onclick();
  };
  return [viewer.element, viewer.zoomRow(confirm)];
}

/** A map on which each tap is a move. It keeps its zoom while the pins change. */
export class TapMap {
  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    /** @type {Viewer | null} */
    this.viewer = null;
    this.field = "";
  }

  /** @param {PageMap} map */
  open(map) {
    const viewer = new Viewer(map.picture, map.label);
    let last = { at: /** @type {Point} */ ([0, 0]), until: 0 };
    viewer.onTap = (at) => {
      // A double tap must not rub out its own pin.
      if (distance(at, last.at) < DOUBLE_TAP_REACH && performance.now() < last.until) return;
      last = { at, until: performance.now() + DOUBLE_TAP_MS };
      this.controls.act({ id: this.field, at });
    };
    this.viewer = viewer;
    return [viewer.element, viewer.zoomRow()];
  }

  /**
   * @param {PageMap} map
   * @param {Field} field
   */
  show(map, field) {
    this.field = field.id;
    for (const pin of this.viewer?.marks.keys() ?? []) pin.remove();
    this.viewer?.marks.clear();
    for (const at of map.pins ?? []) this.viewer?.mark(make("span", { className: "pin" }), at);
  }
}

/**
 * Each mark has a button with the same number. A tap on a mark picks that button, and a second presses it.
 * @param {PageMap} map
 * @param {Button[]} places
 * @param {Controls} controls
 */
export function boardMap(map, places, controls) {
  const viewer = new Viewer(map.picture, map.label);
  if (map.here) viewer.mark(make("span", { className: "pin" }), map.here);
  const marked = places.map((offer) => {
    const mark = make("span", { className: offer.spends ? "spot spends" : "spot" }, String(offer.number));
    const at = offer.at ?? [0, 0];
    mark.setAttribute("aria-hidden", "true");
    viewer.mark(mark, at);
    return { id: offer.id, mark, at };
  });
  viewer.toFrame = [...viewer.marks.values()];
  viewer.onTap = (tapped) => {
    /** @param {{ at: Point }} place */
    const gap = ({ at }) => distance(viewer.toScreen(at), viewer.toScreen(tapped));
    const [nearest] = [...marked].sort((one, other) => gap(one) - gap(other));
    if (!nearest || gap(nearest) > REACH_PIXELS) return;
    if (nearest.mark.classList.contains("picked")) controls.act({ id: nearest.id });
    else controls.notice(word("tapAgain"));
    for (const { id, mark } of marked) {
      const button = document.querySelector(`#buttons [data-id="${id}"]`);
      mark.classList.toggle("picked", id === nearest.id);
      button?.classList.toggle("main", id === nearest.id);
      if (id === nearest.id) button?.scrollIntoView({ block: "nearest" });
    }
  };
  return [viewer.element];
}
