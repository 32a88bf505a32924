// A hand of cards. One tap lifts a card to look at, and only its button plays it.

/** @import { Controls } from "./controls.js" */
/** @import { Card } from "./messages" */

import { make, picture, redraw } from "./dom.js";
import { Viewer } from "./viewer.js";
import { word } from "./words.js";

export class Hand {
  /** @param {Controls} controls */
  constructor(controls) {
    this.controls = controls;
    /** @type {Card[]} */
    this.cards = [];
    this.lifted = "";
    this.isTurned = false;
    this.grid = make("div", { className: "cards" });
    this.grid.setAttribute("role", "group");
    this.grid.dataset.label = "hand";
    this.grid.setAttribute("aria-label", word("hand"));
    this.face = make("div", { className: "face" });
    this.tools = make("div", { className: "tools" });
    this.element = make("div", { className: "hand" }, this.grid, this.face, this.tools);
  }

  /** @param {Card[]} cards */
  show(cards = this.cards) {
    this.cards = cards;
    const card = cards.find((it) => it.play.id === this.lifted);
    if (!card) this.lifted = "";
    this.element.classList.toggle("lifted", Boolean(card));
    const hasChoice = cards.some((it) => !it.play.refusal);
    const looks = cards.map((it) => (it.lit ? "lit" : hasChoice && it.play.refusal ? "idle" : ""));
    redraw(this.grid, [cards.map((it) => [it.play.id, it.picture]), looks], () => {
      requestAnimationFrame(() => this.grid.querySelector(".lit")?.scrollIntoView({ block: "nearest" }));
      return cards.map((it, index) => this.small(it, looks[index]));
    });
    const back = this.isTurned && card?.back;
    redraw(this.face, back || card?.picture || "", () =>
      card ? [new Viewer(back || card.picture, back ? word("backOf") : card.name).element] : [],
    );
    redraw(this.tools, card ?? "", () => (card ? this.toolsFor(card) : []));
  }

  /** @param {Card} card */
  small(card, className = "") {
    const onclick = () => this.lift(card.play.id);
    const button = make("button", { type: "button", className, onclick });
    button.append(picture(card.picture, card.name));
    button.dataset.id = `lift:${card.play.id}`;
    return button;
  }

  /** @param {string} id */
  lift(id) {
    if (!this.controls.isSettled) return;
    const before = this.lifted;
    this.lifted = id;
    this.isTurned = false;
    this.controls.unsettle();
    this.show();
    const next = id ? this.tools.firstElementChild : this.grid.querySelector(`[data-id="lift:${before}"]`);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** @param {Card} card */
  toolsFor(card) {
    const down = make("button", { type: "button", onclick: () => this.lift("") }, word("putDown"));
    down.dataset.id = "down";
    const onclick = () => {
      this.isTurned = !(this.isTurned && card.back);
      if (card.turn) this.controls.act({ id: card.turn.id });
      this.show();
    };
    const label = this.isTurned && card.back ? word("seeFront") : word("seeBack");
    const turn = make("button", { type: "button", onclick }, label);
    turn.dataset.id = "turn";
    return [down, ...(card.back || card.turn ? [turn] : []), this.controls.button(card.play)];
  }
}
