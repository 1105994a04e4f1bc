// The Table's cards are its form's pickers: a click fills the row that is waiting for a name, and the next row waits.
// The rows stay real fields, so the keyboard, drafts and refusals know nothing of the cards.

import { all, around, one } from "./dom.js";
import { choicesOf, editable, forms, isChosenByHand, markChosen, namingFields, ticks, valuesOf } from "./forms.js";

/** @import { Field } from "./forms.js" */
/** @import { Page } from "./page.js" */

const panelForm = () => /** @type {HTMLFormElement | undefined} */ (forms(".verb")[0]);
/** @type {(form: HTMLFormElement) => HTMLElement[]} */
const rowsOf = (form) => [.../** @type {NodeListOf<HTMLElement>} */ (form.querySelectorAll("[data-names]"))];
/** @param {HTMLElement} row */
const nameOf = (row) => row.dataset.names ?? "";
/** @param {HTMLElement} row */
const isRequired = (row) => Boolean(row.querySelector("[data-sticky]"));

/**
 * The row with the focus; or else the first that has not been chosen for this entry; or else the first.
 * @param {HTMLFormElement} form
 */
function waitingRow(form) {
  const rows = rowsOf(form);
  const focused = rows.find((row) => row.contains(document.activeElement));
  return focused ?? rows.find((row) => isRequired(row) && !isChosenByHand(form, nameOf(row))) ?? rows[0];
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
function focusField(form, name) {
  const fields = editable(form).filter((field) => field.name === name);
  (fields.find((field) => field.checked) ?? fields[0])?.focus({ preventScroll: true });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} row
 * @param {string} name
 */
function choose(form, row, name) {
  const fields = editable(form).filter((field) => field.name === nameOf(row));
  const field = fields.find((one) => one.options || one.value === name);
  if (!field) return;
  if (ticks(field)) field.checked = field.type === "radio" || !field.checked;
  else field.value = name;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  const rows = rowsOf(form);
  const nextRow = rows.slice(rows.indexOf(row) + 1).find(isRequired);
  const nextField = editable(form).find((other) => other.matches("[data-sticky], [data-faces]") && !namingFields(form).includes(other.name));
  if (field.type === "checkbox") field.focus({ preventScroll: true });
  else focusField(form, nextRow ? nameOf(nextRow) : nextField && ticks(nextField) ? nextField.name : rows[0] === row ? field.name : nameOf(rows[0]));
}

/**
 * @param {HTMLElement} card
 * @param {Page} page
 */
export function pickCard(card, page) {
  const { offers: name = "", verb = "" } = card.dataset;
  const form = panelForm();
  const rows = form ? rowsOf(form) : [];
  const box = form && editable(form).find((field) => "takesCard" in field.dataset);
  if (box && !rows.length) return page.open({ verb: valuesOf(form).verb, [box.name]: [name] });
  if (!form || !rows.length) return page.open({ verb: [verb], who: [name] });
  const waiting = waitingRow(form);
  const takesBack = waiting !== rows[0] && valuesOf(form)[nameOf(rows[0])]?.[0] === name && !isChosenByHand(form, nameOf(waiting));
  const row = [waiting, ...rows].find((row) => choicesOf(form, nameOf(row)).includes(name));
  if (takesBack) focusField(form, nameOf(rows[0]));
  else if (row) choose(form, row, name);
  showPicks();
}

/**
 * A click on a row makes it the one that waits.
 * @param {HTMLElement} row
 */
export function pickRow(row) {
  const form = /** @type {HTMLFormElement} */ (row.closest("form"));
  markChosen(/** @type {Field} */ (row.querySelector("[name]")));
  focusField(form, nameOf(row));
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string} [value]
 */
function mark(element, name, value) {
  if (element.dataset[name] === value) return;
  if (value === undefined) delete element.dataset[name];
  else element.dataset[name] = value;
}

/** Writes on each chosen card what it is chosen as, and takes out of the form's sight the names that have a card. */
export function showPicks() {
  const [cards, form] = [all("[data-offers]"), panelForm()];
  if (!form || !one(".cast")) return;
  const [rows, values, waiting] = [rowsOf(form), valuesOf(form), waitingRow(form)];
  const carded = new Set(cards.map((card) => card.dataset.offers));
  for (const row of rows) {
    const chips = [...row.querySelectorAll("input")].filter(ticks);
    for (const chip of chips) mark(around(chip, ".chip") ?? chip, "carded", carded.has(chip.value) ? "" : undefined);
    const isOnCards = choicesOf(form, nameOf(row)).some((name) => carded.has(name));
    mark(row, "turn", isOnCards ? (row === waiting ? "now" : "later") : undefined);
  }
  for (const card of cards) {
    const chosenIn = rows.filter((row) => values[nameOf(row)]?.includes(card.dataset.offers ?? ""));
    mark(card, "chosenAs", chosenIn.map((row) => row.querySelector("small")?.textContent).join(" · ") || undefined);
    mark(card, "aimedAt", chosenIn.some((row) => row !== rows[0]) ? "" : undefined);
  }
}
