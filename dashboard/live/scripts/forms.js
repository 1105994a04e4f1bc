// Forms: their values, the drafts kept over a reload, and what one field does to another.

const stored = (name, otherwise) => JSON.parse(sessionStorage.getItem(`hubris.${name}`)) ?? otherwise;
const store = (name, value) => sessionStorage.setItem(`hubris.${name}`, JSON.stringify(value));
const ticks = (field) => field.type === "radio" || field.type === "checkbox";
const editable = (form) => [...form.elements].filter((field) => field.name && field.type !== "hidden");

function valuesOf(form) {
  const values = {};
  for (const [name, value] of new FormData(form)) (values[name] ??= []).push(value);
  return values;
}

function fill(form, values, wanted = () => true) {
  for (const field of editable(form).filter(wanted)) {
    const given = values[field.name] ?? [];
    if (ticks(field)) field.checked = given.includes(field.value);
    else if (field.tagName !== "SELECT" || [...field.options].some((o) => o.value === given[0])) field.value = given[0] ?? "";
    if (field.tagName === "TEXTAREA") grow(field);
  }
}

// The form's contents as the GM reads them, to say which entry was refused.
function inWords(form) {
  const shown = (field) => (ticks(field) ? field.checked && field.parentElement.textContent : (field.selectedOptions?.[0]?.text ?? field.value));
  return [form.getAttribute("aria-label"), ...editable(form).map(shown)].filter(Boolean).join(" · ");
}

const snapshot = (form) => JSON.stringify(form && valuesOf(form));
const dropDraft = (form) => store(`draft.${form.dataset.key}`, null);
const keepDraft = (form) => store(`draft.${form.dataset.key}`, valuesOf(form));

// Who, target and trait stay for the next entry; faces, options and words go.
function clear(form) {
  const values = valuesOf(form);
  if (values.who) store(`last.${form.dataset.key}.${values.who}`, values);
  HTMLFormElement.prototype.reset.call(form); // A field named “reset” hides the form's own method.
  fill(form, values, (field) => "sticky" in field.dataset);
  chosenByHand.delete(form);
  form.querySelectorAll("textarea").forEach(grow);
  showSheet(form);
  keepDraft(form);
}

const chosenByHand = new WeakMap();
const markChosen = ({ form, name }) => chosenByHand.set(form, [...(chosenByHand.get(form) ?? []), name]);

// Each character comes back with the target and trait that they last had, unless the GM has just chosen others.
function recall(form, who) {
  const last = stored(`last.${form.dataset.key}.${who}`);
  const choices = (name) => editable(form).flatMap((field) => (field.name === name ? [...(field.options ?? [field])] : []));
  const offered = (name) => choices(name).some((choice) => last[name]?.includes(choice.value));
  const free = (name) => !chosenByHand.get(form)?.includes(name);
  if (last) fill(form, last, (field) => "sticky" in field.dataset && free(field.name) && offered(field.name));
}

// What follows from a change to one field.
function follow(field) {
  const form = field.form;
  const before = stored(`draft.${form.dataset.key}`, {});
  markChosen(field);
  if (field.name === "who") {
    if ("sticky" in field.dataset) recall(form, field.value);
    showSheet(form);
  }
  // Typed faces and “Roll for me” exclude each other.
  if (field.matches("[data-faces]") && field.value) fill(form, {}, (other) => other.matches("[data-rolls]"));
  if (field.matches("[data-rolls]:checked")) fill(form, {}, (other) => other.matches("[data-faces]"));
  if (field.tagName === "TEXTAREA") grow(field);
  keepDraft(form);
}

function showSheet(form) {
  const { sheets, who } = valuesOf(form);
  if (sheets) fill(form, JSON.parse(sheets[0])[who] ?? {}, (field) => !["who", "note", "secret"].includes(field.name));
}

function grow(box) {
  box.style.height = "";
  if (box.value) box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

// Puts this verb's form in place of the panel's, from the spare ones that the server sent with the page.
function swapForm(page, verb) {
  const html = document.querySelector("[data-spares]")?.spares[verb];
  const panel = page.querySelector("[data-swaps]");
  const form = panel?.querySelector("form.verb");
  if (!html || !form || valuesOf(form).verb[0] === verb) return false;
  form.outerHTML = html;
  const tabs = panel.querySelector(".tabs");
  for (const tab of tabs.querySelectorAll("button")) tab.setAttribute("aria-pressed", JSON.parse(tab.dataset.opens).verb[0] === verb);
  for (const option of tabs.querySelectorAll("option")) option.toggleAttribute("selected", option.value === verb);
  const others = tabs.querySelector("select"); // A player has few verbs, and no list of others.
  if (others) others.dataset.key = verb;
  others?.classList.toggle("chosen", !tabs.querySelector("[aria-pressed=true]"));
  return true;
}

// Options such as “Secret” are passed over: each space that the GM typed would tick or untick them,
// and a letter would choose whom to whisper to.
function focusFirst(form) {
  const onlyText = form.querySelector("[required]") ? null : form.querySelector("[data-long]");
  const isOption = (field) => (field.type === "checkbox" && field.value === "on") || field.matches(".options select");
  const first = onlyText ?? editable(form).find((field) => !isOption(field)) ?? editable(form)[0];
  const chosen = editable(form).find((field) => field.name === first.name && field.checked);
  if (matchMedia("(pointer: fine)").matches) (chosen ?? first)?.focus({ preventScroll: true });
}
