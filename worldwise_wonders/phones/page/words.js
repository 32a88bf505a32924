// The page's own words come from the game's catalogue.

/** @type {Record<string, string>} */
let words = {};

export async function loadWords() {
  for (;;) {
    try {
      words = await (await fetch("/words.json")).json();
      break;
    } catch {
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
  document.documentElement.lang = word("language");
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = word(element.getAttribute("data-words") ?? "");
  }
}

/** @param {string} key */
export function word(key) {
  return words[key] ?? key;
}
