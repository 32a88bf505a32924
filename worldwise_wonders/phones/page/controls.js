// Buttons and fields, and the one way in which a tap becomes a move.

/** @import { Button, Field, Move } from "./messages" */

import { make, part, write } from "./dom.js";
import { word } from "./words.js";

// A tap this soon after the page has changed was meant for what was there before.
const SETTLING_MS = 350;
const NOTICE_MS = 5000;

export class Controls {
  /** @param {(move: Move) => boolean} send */
  constructor(send) {
    this.send = send;
    this.settledAt = 0;
    this.wait = "";
    this.noticeTimer = 0;
    this.onTimeUp = () => {};
  }

  unsettle() {
    this.settledAt = performance.now() + SETTLING_MS;
  }

  get isSettled() {
    return performance.now() >= this.settledAt;
  }

  /** @param {string} text */
  notice(text) {
    write("notice", text);
    clearTimeout(this.noticeTimer);
    this.noticeTimer = setTimeout(() => write("notice"), NOTICE_MS);
  }

  /**
   * @param {Move} move
   * @param {string} [refusal]
   */
  act(move, refusal) {
    if (!this.isSettled || this.wait) return;
    this.notice(refusal ?? "");
    if (!refusal && this.send(move)) part("play").classList.add("sending");
  }

  /**
   * One that is refused can still be reached and pressed, and then says why.
   * @param {Button} offer
   */
  button(offer) {
    const onclick = () => this.act({ id: offer.id }, offer.refusal);
    const badge = offer.number ? [make("span", { className: "number" }, String(offer.number))] : [];
    const label = make("span", { dir: "auto" }, offer.label);
    const button = make("button", { type: "button", className: offer.look ?? "", onclick }, ...badge, label);
    button.dataset.id = offer.id;
    if (offer.refusal) button.setAttribute("aria-disabled", "true");
    return button;
  }

  /**
   * @param {Field} field
   * @param {boolean} [isMain] Whether it is the page's chief way to answer.
   */
  form(field, isMain = true) {
    const names = (field.names ?? []).map(([id, name]) => new Option(name, id));
    const entry = field.form === "list" ? document.createElement("select") : textField(field);
    if (field.form === "list") entry.append(new Option(field.label, ""), ...names);
    entry.required = true;
    entry.setAttribute("aria-label", field.label);
    const submit = make(
      "button",
      { className: isMain ? "main" : "plain" },
      word(field.form === "list" ? "pin" : "send"),
    );
    const form = make("form", {}, entry, submit);
    form.dataset.id = field.id;
    form.onsubmit = (event) => {
      event.preventDefault();
      this.act({ id: field.id, text: entry.value });
    };
    return form;
  }
}

/**
 * The keyboard's own corrections would spoil a place's name, or hand over its spelling.
 * @param {Field} field
 */
function textField({ label, longest }) {
  const input = make("input", { placeholder: label, maxLength: longest, dir: "auto", spellcheck: false });
  for (const help of ["autocomplete", "autocorrect"]) input.setAttribute(help, "off");
  return input;
}
