// Matches a search against `data-words`, where Python has put an element's words, already normalised.

const { compare } = new Intl.Collator("en", { sensitivity: "base" });
const AFTER_EVERY_LETTER = "\uffff";

/**
 * Tells whether a word starts with the typed one. A long log says the same words again and again, so answers are kept.
 * @param {string} typed
 */
function startsWith(typed) {
  /** @type {Map<string, boolean>} */
  const answers = new Map();
  return (/** @type {string} */ word) => {
    if (!answers.has(word)) answers.set(word, compare(word, typed) >= 0 && compare(word, typed + AFTER_EVERY_LETTER) < 0);
    return answers.get(word);
  };
}

/** Tells whether each word of the search starts one of an element's. */
export function matcher(search = "") {
  // The collator sees past case and ligatures, but takes some accented letters, such as й, for letters of their own.
  const unaccented = search.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  const tests = (unaccented.match(/[\p{L}\p{N}]+/gu) ?? []).map(startsWith);
  return (/** @type {HTMLElement} */ element) => tests.every((test) => element.dataset.words?.split(" ").some(test));
}
