// Matches a search against the words that an element shows.

const { compare } = new Intl.Collator("en", { sensitivity: "base" });
const AFTER_EVERY_LETTER = "\uffff";

/**
 * Tells whether a word starts with the typed one. A long story says the same words again and again, so answers are kept.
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

/**
 * The collator sees past case and ligatures, but takes some accented letters, such as й, for letters of their own.
 * @param {string} text
 */
const wordsOf = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** @type {WeakMap<Element, string[]>} */
const known = new WeakMap();

/** @param {Element} element */
function wordsIn(element) {
  const parts = () => [...element.querySelectorAll(".sentence, .note, b")].map((part) => part.textContent);
  const shown = () => [...parts(), element.getAttribute("data-names")].join(" ");
  const words = known.get(element) ?? [...new Set(wordsOf(element.matches(".entry, .tile") ? shown() : (element.textContent ?? "")))];
  known.set(element, words);
  return words;
}

/** Tells whether each word of the search starts one of an element's. */
export function matcher(search = "") {
  const tests = wordsOf(search).map(startsWith);
  return (/** @type {Element} */ element) => tests.every((test) => wordsIn(element).some(test));
}
