// The connection to the game. It comes back by itself, and sends a move again until it has a receipt.

/** @import { Bye, Done, Heard, Hello, Move, Page } from "./messages" */

const QUIET_MS = 3000;
const LOST_MS = 8000;
const RETRY_MS = 1500;

export class Link {
  /**
   * @param {(message: Page | Done | Bye) => void} hear
   * @param {(isOnline: boolean) => void} onChange
   */
  constructor(hear, onChange) {
    this.hear = hear;
    this.onChange = onChange;
    /** @type {Hello | null} */
    this.hello = null;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {(Move & { type: "act", number: number, stamp: string }) | null} */
    this.pending = null;
    this.moves = 0;
    this.heardAt = 0;
    setInterval(() => this.check(), RETRY_MS);
    // A locked phone runs no timers.
    document.addEventListener("visibilitychange", () => this.check());
    addEventListener("online", () => this.check());
  }

  /** @param {Hello} hello */
  join(hello) {
    this.hello = hello;
    this.connect();
  }

  /**
   * One at a time, so that a double tap is one move.
   * @param {string} stamp
   * @param {Move} move
   */
  act(stamp, move) {
    if (this.pending) return false;
    this.pending = { type: "act", number: ++this.moves, stamp, ...move };
    this.send(this.pending);
    return true;
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  check() {
    if (!this.hello || document.hidden) return;
    const silence = Date.now() - this.heardAt;
    if (!this.socket || silence > LOST_MS) this.connect();
    else if (silence > QUIET_MS) this.send({ type: "ping" });
  }

  connect() {
    this.hangUp();
    this.onChange(false);
    this.heardAt = Date.now();
    this.socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket.onopen = () => {
      this.send({ type: "hello", ...this.hello });
      if (this.pending) this.send(this.pending);
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => {
      this.hangUp();
      this.onChange(false);
    };
  }

  hangUp() {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** @param {Heard} message */
  receive(message) {
    this.heardAt = Date.now();
    if (message.type === "pong") return;
    if (message.type === "bye") {
      this.hello = this.pending = null;
      this.hangUp();
    } else if (message.type === "page" && this.hello) {
      this.hello = { token: this.hello.token, language: this.hello.language ?? "" };
    } else if (message.type === "done" && message.number === this.pending?.number) {
      this.pending = null;
    }
    this.onChange(true);
    this.hear(message);
  }
}
