// The page's own words come from the game's catalogue, in this phone's language.

import { make } from "./dom.js";

/** @typedef {[string, string][]} Languages */

/** @type {Record<string, string>} */
let words = {};
let requests = 0;

/** @param {string | undefined} chosen Empty for the big screen's language. Undefined until one is chosen. */
export async function loadWords(chosen) {
  const query = new URLSearchParams(
    chosen === undefined ? { browser: navigator.language } : { language: chosen },
  );
  const request = ++requests;
  for (;;) {
    try {
      const { translated, namesOnly, ...fetched } = await (await fetch(`/words.json?${query}`)).json();
      if (request === requests) show(fetched, translated, namesOnly);
      return;
    } catch {
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

/**
 * @param {Record<string, string>} fetched
 * @param {Languages} translated
 * @param {Languages} namesOnly
 */
function show(fetched, translated, namesOnly) {
  words = fetched;
  document.documentElement.lang = word("language");
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = word(element.getAttribute("data-words") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", word(element.getAttribute("data-label") ?? ""));
  }
  /** @param {Languages} languages */
  const options = (languages) => languages.map(([value, name]) => make("option", { value }, name));
  for (const list of languageLists()) {
    list.replaceChildren(
      ...options([["", word("asScreen")], ...translated]),
      make("optgroup", { label: word("onlyNames") }, ...options(namesOnly)),
    );
    list.value = word("chosen");
  }
}

export function languageLists() {
  return /** @type {NodeListOf<HTMLSelectElement>} */ (document.querySelectorAll("select.language"));
}

/** @param {string} key */
export function word(key) {
  return words[key] ?? key;
}
