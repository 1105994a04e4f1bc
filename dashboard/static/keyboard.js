// The keyboard in forms and drop-downs, and the Alt+key shortcuts.

import { one } from "./dom.js";
import { editable, labelOf, ticks } from "./forms.js";

/** @import { Field } from "./forms.js" */

/**
 * By the key's place rather than its character: on AZERTY, the top row gives digits only with Shift.
 * @param {KeyboardEvent} event
 */
const topRowDigit = (event) => /^Digit(\d)$/.exec(event.code)?.[1];

addEventListener("keydown", (event) => {
  // Windows reports AltGr, which types @ and #, as Ctrl+Alt.
  if (!event.altKey || event.ctrlKey || event.metaKey) return;
  const target = one(`[data-shortcut="${topRowDigit(event) ?? /^Key(\w)$/.exec(event.code)?.[1]}"]`);
  if (!target) return;
  event.preventDefault();
  if (event.repeat) return;
  target.focus();
  target.click();
});

/** @param {KeyboardEvent} event */
function keyInForm(event) {
  const field = /** @type {Field} */ (event.target);
  const { form } = field;
  if (!form) return;
  if (field.matches("[data-long]") && event.key === "Enter") {
    if ((event.ctrlKey || event.metaKey) && !event.repeat) form.requestSubmit();
    return;
  }
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Enter") return recordOnEnter(field, event);
  const choosing = ticks(field) || field.tagName === "SELECT";
  const digit = /^\d$/.test(event.key) ? event.key : !event.shiftKey && topRowDigit(event);
  const dice = field.matches("[data-faces]") ? field : choosing && editable(form).find((other) => other.matches(".formula:placeholder-shown, [data-faces]"));
  if (digit && dice) {
    event.preventDefault();
    dice.focus();
    dice.setRangeText(digit, dice.selectionStart ?? 0, dice.selectionEnd ?? 0, "end");
    dice.dispatchEvent(new Event("input", { bubbles: true }));
  } else if (field.type === "radio" && event.key.length === 1) pickByInitial(editable(form).filter((other) => other.name === field.name), event.key);
}

/**
 * Once, however long it is held. In a note, Shift+Enter breaks the line.
 * @param {Field} field
 * @param {KeyboardEvent} event
 */
function recordOnEnter(field, event) {
  if (field.tagName === "TEXTAREA" && event.shiftKey) return;
  if (event.repeat) return event.preventDefault();
  if (!field.matches("select, textarea")) return; // The browser does it for the others.
  event.preventDefault();
  field.form?.requestSubmit();
}

/**
 * @param {Field[]} row
 * @param {string} letter
 */
function pickByInitial(row, letter) {
  const from = row.findIndex((other) => other.checked) + 1;
  /** @param {string} words */
  const initial = (words) => words.normalize("NFD")[0].toLowerCase();
  const next = [...row.slice(from), ...row.slice(0, from)].find((other) => initial(labelOf(other)) === initial(letter));
  next?.focus();
  next?.click();
}

// A closed drop-down reports every option that an arrow or a letter passes over. One that changes the view waits for Enter.
/** @type {Field | null} */
let browsed = null;
let [typing, before] = [false, ""];

/** @param {Element} list */
export const isBrowsed = (list) => list === browsed;

/** @param {KeyboardEvent} event */
function keyInList(event) {
  const list = /** @type {Field} */ (event.target);
  if (list.tagName !== "SELECT" || list.name || list.closest("[data-island]")) return;
  if (event.key === "Enter" && list === browsed) {
    event.preventDefault();
    [browsed, typing] = [null, false];
    list.dispatchEvent(new Event("input", { bubbles: true }));
    return;
  }
  if (list !== browsed) before = list.value;
  typing = event.key !== "Enter";
  setTimeout(() => (typing = false));
}

/** @param {Event} event */
function holdChoice(event) {
  browsed = typing ? /** @type {Field} */ (event.target) : null;
  if (typing) event.stopPropagation();
}

/** @param {HTMLElement} root */
export function listenToKeys(root) {
  root.addEventListener("keydown", keyInForm);
  root.addEventListener("keydown", keyInList);
  root.addEventListener("keypress", keyInList);
  root.addEventListener("input", holdChoice, true);
  root.addEventListener("focusout", () => {
    if (browsed) browsed.value = before;
    browsed = null;
  });
}
