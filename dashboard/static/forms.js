// Forms: their values, the drafts kept over a reload, and what one field does to another.

import { all, hasMouse, parsed, store, stored } from "./dom.js";

/** @import { FormValues } from "./messages.js" */
/** @typedef {HTMLInputElement & Partial<Pick<HTMLSelectElement, "options" | "selectedOptions">>} Field An input, a list or a box of text. */

/** @type {(selector?: string) => HTMLFormElement[]} */
export const forms = (selector = "") => /** @type {HTMLFormElement[]} */ (all(`form${selector}`));
/** @param {string} [key] */
export const formWithKey = (key) => (key ? forms().find((form) => form.dataset.key === key) : undefined);
/** @param {Field} field */
export const ticks = (field) => field.type === "radio" || field.type === "checkbox";
/** @param {HTMLFormElement} form */
export const editable = (form) => /** @type {Field[]} */ ([...form.elements]).filter((field) => field.name && field.type !== "hidden");
/** @param {Field} field */
export const labelOf = (field) => field.parentElement?.textContent ?? "";

/** @param {HTMLFormElement} [form] */
export function valuesOf(form) {
  /** @type {FormValues} */
  const values = {};
  for (const [name, value] of new FormData(form)) (values[name] ??= []).push(String(value));
  return values;
}

/**
 * What the reader has put in a form, as a string to compare.
 * @param {HTMLFormElement} form
 */
export const typedIn = (form) => JSON.stringify(editable(form).flatMap((field) => (ticks(field) && !field.checked ? [] : [field.name, field.value])));

/**
 * @param {HTMLFormElement} form
 * @param {FormValues} values
 * @param {(field: Field) => boolean} wanted
 */
export function fill(form, values, wanted = () => true) {
  for (const field of editable(form).filter(wanted)) {
    const given = values[field.name] ?? [];
    if (ticks(field)) field.checked = given.includes(field.value);
    else if (!field.options || !given.length || [...field.options].some((option) => option.value === (given[0] ?? ""))) field.value = given[0] ?? "";
    if (field.tagName === "TEXTAREA") grow(field);
  }
  showReaders(form);
}

/**
 * A note's button says who will read it.
 * @param {HTMLFormElement} form
 */
export function showReaders(form) {
  const button = form.querySelector("[data-readers]");
  if (!button) return;
  const labels = JSON.parse(button.getAttribute("data-readers") ?? "");
  const { to: [player] = [], secret } = valuesOf(form);
  const label = player ? labels.player.replace("{name}", () => player) : secret ? labels.secret : labels.everyone;
  if (button.textContent !== label) button.textContent = label;
}

/**
 * The form's contents as the GM reads them, to say which entry was refused.
 * @param {HTMLFormElement} form
 */
export function inWords(form) {
  /** @param {Field} field */
  const shown = (field) => (ticks(field) ? field.checked && labelOf(field) : (field.selectedOptions?.[0]?.text ?? field.value));
  return [form.getAttribute("aria-label"), ...editable(form).map(shown)].filter(Boolean).join(" · ");
}

/** @type {(form: HTMLFormElement) => FormValues | null} */
export const draftOf = (form) => stored(`draft.${form.dataset.key}`);
/** @param {HTMLFormElement} form */
export const dropDraft = (form) => store(`draft.${form.dataset.key}`, null);
/** @param {HTMLFormElement} form */
export const keepDraft = (form) => store(`draft.${form.dataset.key}`, valuesOf(form));

/** @type {WeakMap<HTMLFormElement, string[]>} */
const chosenByHand = new WeakMap();
/** @param {Field} field */
export const markChosen = ({ form, name }) => form && chosenByHand.set(form, [...(chosenByHand.get(form) ?? []), name]);
/** @type {(form: HTMLFormElement, name: string) => boolean} Since the form was last sent. */
export const isChosenByHand = (form, name) => Boolean(chosenByHand.get(form)?.includes(name));

/** @type {(form: HTMLFormElement) => string[]} The fields that name a character. The first is whoever acts. */
export const namingFields = (form) => [...form.querySelectorAll("[data-names]")].map((row) => row.getAttribute("data-names") ?? "");
/** @type {(form: HTMLFormElement, name: string) => string[]} */
export const choicesOf = (form, name) => editable(form).flatMap((field) => (field.name === name ? [...(field.options ?? [field])].map(({ value }) => value) : []));

/**
 * Who, target, trait and a note's readers stay for the next entry; faces, options and words go.
 * @param {HTMLFormElement} form
 */
export function clear(form) {
  const values = valuesOf(form);
  const who = values[namingFields(form)[0]];
  if (who) store(`last.${form.dataset.key}.${who}`, values);
  HTMLFormElement.prototype.reset.call(form); // A field named “reset” hides the form's own method.
  fill(form, values, (field) => "sticky" in field.dataset);
  chosenByHand.delete(form);
  form.querySelectorAll("textarea").forEach(grow);
  showSheet(form);
  keepDraft(form);
}

/**
 * Each character comes back with the target and trait that they last had, unless the GM has just chosen others.
 * Nobody takes over the target of the one before.
 * @param {HTMLFormElement} form
 * @param {string} who
 */
function recall(form, who) {
  /** @type {FormValues | null} */
  const last = stored(`last.${form.dataset.key}.${who}`);
  const byHand = editable(form).filter((field) => isChosenByHand(form, field.name));
  /** @param {Field} field */
  const isFree = (field) => !byHand.some((chosen) => chosen.name === field.name || exclusive(chosen, field));
  /** @param {Field} field */
  const isOffered = ({ name, type }) => type === "text" || choicesOf(form, name).some((choice) => last?.[name]?.includes(choice));
  const targets = namingFields(form).slice(1);
  fill(form, {}, (field) => targets.includes(field.name) && (isFree(field) || field.value === who));
  if (last) fill(form, last, (field) => "sticky" in field.dataset && isFree(field) && isOffered(field));
}

/** @type {(one: Field, other: Field) => boolean} Whether two fields can't both have a value, such as typed faces and “Roll for me”. */
const exclusive = (one, other) => [[one, other], [other, one]].some(([field, { name }]) => field.dataset.excludes?.split(" ").includes(name));

/**
 * What follows from a change to one field.
 * @param {HTMLFormElement} form
 * @param {Field} field
 */
export function follow(form, field) {
  markChosen(field);
  if (field.name === namingFields(form)[0] && "sticky" in field.dataset) recall(form, field.value);
  if (field.name === "who") showSheet(form);
  if (ticks(field) ? field.checked : field.value) fill(form, {}, (other) => exclusive(field, other));
  if (field.tagName === "TEXTAREA") grow(field);
  showReaders(form);
  keepDraft(form);
}

/** @param {HTMLFormElement} form */
function showSheet(form) {
  const { sheets, who } = valuesOf(form);
  if (sheets) fill(form, JSON.parse(sheets[0])[String(who)] ?? {}, (field) => !["who", "note", "secret"].includes(field.name));
}

/** @param {HTMLElement & { value: string }} box */
export function grow(box) {
  box.style.height = "";
  if (box.value) box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

/**
 * Fills in the form that a button has asked for. Says whether that form is on the page yet.
 * @param {FormValues} chosen
 */
export function prefill(chosen) {
  const form = forms().find((form) => valuesOf(form).verb?.[0] === chosen.verb[0]);
  if (!form) return false;
  const [actor] = namingFields(form);
  if (chosen[actor] && chosen[actor][0] !== valuesOf(form)[actor]?.[0]) {
    chosenByHand.delete(form);
    recall(form, chosen[actor][0]);
  }
  fill(form, chosen, (field) => field.name in chosen);
  const given = editable(form).filter((field) => field.name in chosen);
  given.forEach(markChosen);
  if (chosen.who) showSheet(form);
  keepDraft(form);
  const values = valuesOf(form);
  /** @param {Field} field */
  const isNext = (field) => (namingFields(form).includes(field.name) && !(field.name in chosen)) || !values[field.name]?.[0];
  const askedFor = given.find((field) => chosen[field.name][0] === "");
  if (askedFor) askedFor.focus();
  else if (given.length) editable(form).find((field) => field.type !== "checkbox" && isNext(field))?.focus();
  else focusFirst(form);
  if (form.querySelector("[data-long]") || form.closest(".own-page")) form.scrollIntoView({ block: "nearest" });
  return true;
}

/**
 * Puts this verb's form in place of the panel's. Says whether there was anything to change.
 * @param {DocumentFragment} page
 * @param {string} verb
 * @param {string} spares The `forms` fragment.
 */
export function swapForm(page, verb, spares) {
  const tabs = page.querySelector("[data-swaps] .tabs");
  /** @type {HTMLFormElement | null} */
  const form = page.querySelector("[data-swaps] form.verb");
  if (!tabs || !form || valuesOf(form).verb[0] === verb) return false;
  const spare = [...parsed(spares).querySelectorAll("template")].find((template) => template.dataset.verb === verb);
  if (!spare) return false;
  const name = spare.content.querySelector("form")?.getAttribute("aria-label") ?? "";
  // A note's readers are forgotten on leaving its form, unless words are waiting for them.
  if (form.querySelector("[data-readers]") && !valuesOf(form).note[0]) dropDraft(form);
  form.replaceWith(spare.content);
  for (const tab of tabs.querySelectorAll("button:not(.more)")) tab.setAttribute("aria-pressed", String(JSON.parse(tab.getAttribute("data-opens") ?? "").verb[0] === verb));
  tabs.querySelector(".chosen")?.replaceChildren(...(tabs.querySelector("[aria-pressed=true]") ? [] : [name]));
  return true;
}

/**
 * Options such as “Secret” are passed over: each space that the GM typed would tick or untick them,
 * and a letter would choose whom to whisper to.
 * @param {HTMLFormElement} form
 */
export function focusFirst(form) {
  const fields = editable(form);
  const onlyText = form.querySelector("[required]") ? null : fields.find((field) => "long" in field.dataset);
  /** @param {Field} field */
  const isOption = (field) => (field.type === "checkbox" && field.value === "on") || field.matches(".options select");
  const { focusPast } = form.dataset;
  const first = onlyText ?? fields.find((field) => !isOption(field) && field.name !== focusPast) ?? fields[0];
  const chosen = fields.find((field) => field.name === first.name && field.checked);
  if (!hasMouse()) return;
  (chosen ?? first)?.focus({ preventScroll: true });
  if (focusPast && first instanceof HTMLInputElement) first.select(); // What is typed replaces the suggested value.
}
