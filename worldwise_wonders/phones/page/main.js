// Joins the room, or comes back to it, and hands each page on to be drawn.

/** @import { Bye, Done, Page } from "./messages" */

import { part, write } from "./dom.js";
import { Link } from "./link.js";
import { Play } from "./play.js";
import { languageLists, loadWords, word } from "./words.js";

const code = /** @type {HTMLInputElement} */ (part("code"));
const nickname = /** @type {HTMLInputElement} */ (part("nickname"));

/** Kept by the browser, so that a reload or a second tab is the same player. A browser may refuse. */
function memory() {
  try {
    return localStorage;
  } catch {
    return /** @type {Record<string, string>} */ ({});
  }
}

const kept = memory();

function newToken() {
  return [...crypto.getRandomValues(new Uint8Array(16))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
}

function start() {
  /** @type {Page | null} */
  let shown = null;
  let isLeaving = false;
  const link = new Link(hear, (isOnline) => {
    const isSeated = !part("play").hidden;
    write("wait", isOnline ? play.controls.wait : word(isSeated ? "offline" : "connecting"));
  });
  const play = new Play(
    (stamp, move) => link.act(stamp, move),
    () => {
      isLeaving = true;
      link.send({ type: "leave" });
    },
  );

  /** @param {Page | Done | Bye} message */
  function hear(message) {
    if (message.type === "bye") {
      const wasSeated = !part("play").hidden && !isLeaving;
      const isGone = wasSeated && ["stranger", "closed"].includes(message.reason);
      if (isGone) code.value = "";
      ask(message.reason === "stranger" && !isGone ? "" : message.text);
      if (message.reason === "wrong_code") code.focus();
      isLeaving = false;
    } else if (message.type === "page") {
      part("join").hidden = true;
      part("play").hidden = false;
      shown = message;
      play.show(message);
      // The big screen may have changed its language.
      if ((message.language ?? "en") !== word("id")) loadWords(word("chosen")).then(showAgain);
      write("wait", message.wait);
    } else if (message.refusal) {
      play.controls.notice(message.refusal);
    }
    part("play").classList.toggle("sending", Boolean(link.pending));
  }

  function showAgain() {
    if (shown && !part("play").hidden) play.show(shown);
  }

  /** @param {string} why */
  function ask(why) {
    part("play").hidden = true;
    part("join").hidden = false;
    write("why", why);
    write("wait");
    (code.value ? nickname : code).focus();
  }

  code.value = location.pathname.match(/^\/([a-z]{5})\/?$/i)?.[1]?.toUpperCase() ?? "";
  nickname.value = kept.name ?? "";
  part("join").onsubmit = (event) => {
    event.preventDefault();
    write("why");
    kept.token ||= newToken();
    kept.name = nickname.value;
    link.join({ token: kept.token, code: code.value, name: nickname.value, language: word("chosen") });
  };
  for (const list of languageLists()) {
    list.onchange = async () => {
      kept.language = list.value;
      await loadWords(list.value);
      if (link.hello) link.join({ ...link.hello, language: word("chosen") });
      else write("why");
    };
  }
  if (kept.token) link.join({ token: kept.token, language: word("chosen") });
  else ask("");
}

loadWords(kept.language).then(start);
