// Small helpers. Words only ever become text nodes, so no name or answer can be markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Text that has not changed is left alone, or a screen reader would read it again.
 * @param {string} id
 */
export function write(id, text = "") {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/**
 * A picture that a dropped network has cut off is asked for again.
 * @param {string} address
 * @param {string} alt
 */
export function picture(address, alt) {
  const image = make("img", { src: address, alt, draggable: false });
  image.onerror = () =>
    setTimeout(() => {
      if (image.isConnected) image.src = address;
    }, 2000);
  return image;
}

/** @type {WeakMap<HTMLElement, string>} */
const drawnFrom = new WeakMap();

/**
 * Fills `holder` anew only when `source` has changed, so that typing and scrolling are not disturbed.
 * @param {HTMLElement} holder
 * @param {unknown} source
 * @param {() => Node[]} build
 */
export function redraw(holder, source, build) {
  const key = JSON.stringify([source, document.documentElement.lang]);
  if (drawnFrom.get(holder) === key) return;
  drawnFrom.set(holder, key);
  const focused = holder.contains(document.activeElement) ? document.activeElement : null;
  holder.replaceChildren(...build());
  if (focused) {
    const id = focused.getAttribute("data-id");
    const same = [...holder.querySelectorAll("button")].find((button) => button.dataset.id === id);
    (same ?? part("headline")).focus({ preventScroll: true });
  }
}
