// A picture that can be pinched, dragged and tapped, with marks that keep their size.

/** @import { Point } from "./messages" */

import { make, picture } from "./dom.js";
import { word } from "./words.js";

const TAP_PIXELS = 10;
const CLOSEST = 1.6; // Pixels of the screen for one of the picture's.

export class Viewer {
  /**
   * @param {string} address
   * @param {string} label
   */
  constructor(address, label) {
    this.image = picture(address, label);
    this.glass = make("div", { className: "glass" }, this.image);
    this.loading = make("p", { className: "loading" }, word("unrolling"));
    this.element = make("div", { className: "viewer" }, this.glass, this.loading);
    /** @type {Map<HTMLElement, Point>} */
    this.marks = new Map();
    /** @type {Map<number, Point>} */
    this.fingers = new Map();
    /** @type {Point} */
    this.centre = [0.5, 0.5];
    this.zoom = 1;
    this.travelled = 0;
    /** @type {(at: Point) => void} */
    this.onTap = () => {};
    /** @type {Point[]} */
    this.toFrame = [];
    this.image.onload = () => {
      this.loading.remove();
      this.place();
    };
    new ResizeObserver(() => this.place()).observe(this.glass);
    this.listen();
  }

  /** The size of the whole picture at the present zoom, in pixels of the screen. */
  get size() {
    const { naturalWidth, naturalHeight } = this.image;
    const scale =
      this.zoom * Math.min(this.glass.clientWidth / naturalWidth, this.glass.clientHeight / naturalHeight);
    return /** @type {Point} */ ([naturalWidth * scale, naturalHeight * scale]);
  }

  /**
   * @param {HTMLElement} element
   * @param {Point} at
   */
  mark(element, at) {
    this.marks.set(element, at);
    this.glass.append(element);
    this.place();
  }

  /**
   * @param {Point} at
   * @returns {Point}
   */
  toScreen(at) {
    const [width, height] = this.size;
    return [
      this.glass.clientWidth / 2 + (at[0] - this.centre[0]) * width,
      this.glass.clientHeight / 2 + (at[1] - this.centre[1]) * height,
    ];
  }

  /**
   * @param {Point} pixel
   * @returns {Point}
   */
  toPicture(pixel) {
    const [left, top] = this.toScreen([0, 0]);
    const [width, height] = this.size;
    return [(pixel[0] - left) / width, (pixel[1] - top) / height];
  }

  /**
   * Zooms, and brings `at` under `pixel` as far as the edges allow.
   * @param {number} factor
   * @param {Point} at
   * @param {Point} pixel
   */
  move(factor, at, pixel = this.toScreen(at)) {
    if (!this.isReady) return;
    this.zoom = Math.max(1, this.zoom * Math.min(factor, (CLOSEST * this.image.naturalWidth) / this.size[0]));
    const under = this.toPicture(pixel);
    this.centre = [this.centre[0] + at[0] - under[0], this.centre[1] + at[1] - under[1]];
    this.place();
  }

  get isReady() {
    return this.image.naturalWidth > 0 && this.glass.clientWidth > 0 && this.glass.clientHeight > 0;
  }

  place() {
    if (!this.isReady) return;
    if (this.toFrame.length) this.frame(this.toFrame.splice(0));
    const [width, height] = this.size;
    this.centre = [
      keptInside(this.centre[0], this.glass.clientWidth / width / 2),
      keptInside(this.centre[1], this.glass.clientHeight / height / 2),
    ];
    const [left, top] = this.toScreen([0, 0]);
    this.image.style.transform = `translate(${left}px, ${top}px) scale(${width / this.image.naturalWidth})`;
    for (const [element, at] of this.marks) {
      const [x, y] = this.toScreen(at);
      element.style.transform = `translate(${x}px, ${y}px)`;
    }
    this.element.classList.add("ready");
  }

  /** @param {Point[]} points */
  frame(points) {
    const xs = points.map((at) => at[0]);
    const ys = points.map((at) => at[1]);
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const [width, height] = this.size;
    const across = this.glass.clientWidth / (width * (right - left + 0.12));
    this.zoom = Math.max(1, Math.min(across, this.glass.clientHeight / (height * (bottom - top + 0.24))));
    this.centre = [(left + right) / 2, (top + bottom) / 2];
  }

  listen() {
    const { glass, fingers } = this;
    glass.onpointerdown = (event) => {
      glass.setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, this.pixelOf(event));
      this.travelled = fingers.size > 1 ? Number.POSITIVE_INFINITY : 0;
    };
    glass.onpointermove = (event) => {
      if (!fingers.has(event.pointerId)) return;
      const before = grip(fingers);
      fingers.set(event.pointerId, this.pixelOf(event));
      const after = grip(fingers);
      this.travelled += distance(before.middle, after.middle);
      this.move(after.spread / before.spread, this.toPicture(before.middle), after.middle);
    };
    glass.onpointerup = (event) => {
      const at = this.toPicture(this.pixelOf(event));
      const isTap = fingers.delete(event.pointerId) && this.travelled < TAP_PIXELS;
      if (isTap && at.every((share) => share >= 0 && share <= 1)) this.onTap(at);
    };
    glass.onpointercancel = (event) => fingers.delete(event.pointerId);
    glass.onwheel = (event) => {
      event.preventDefault();
      this.move(2 ** (-event.deltaY / 300), this.toPicture(this.pixelOf(event)));
    };
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point}
   */
  pixelOf(event) {
    const { left, top } = this.glass.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {Node[]} beside */
  zoomRow(...beside) {
    const zooms = [this.zoomButton("−", "zoomOut", 0.5), this.zoomButton("+", "zoomIn", 2)];
    return make("div", { className: "zooms" }, ...zooms, ...beside);
  }

  /**
   * @param {string} sign
   * @param {string} name
   * @param {number} factor
   */
  zoomButton(sign, name, factor) {
    const button = make(
      "button",
      { type: "button", className: "zoom", onclick: () => this.move(factor, this.centre) },
      sign,
    );
    button.setAttribute("aria-label", word(name));
    return button;
  }
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function distance(from, to) {
  return Math.hypot(from[0] - to[0], from[1] - to[1]);
}

/**
 * @param {number} middle
 * @param {number} reach
 */
function keptInside(middle, reach) {
  return reach >= 0.5 ? 0.5 : Math.min(Math.max(middle, reach), 1 - reach);
}

/** @param {Map<number, Point>} fingers */
function grip(fingers) {
  const [first = /** @type {Point} */ ([0, 0]), second = first] = fingers.values();
  const middle = /** @type {Point} */ ([(first[0] + second[0]) / 2, (first[1] + second[1]) / 2]);
  return { middle, spread: Math.max(1, distance(first, second)) };
}
