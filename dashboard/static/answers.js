// Shows how the writes stand: those that wait, the latest receipt, and refusals.

import * as address from "./address.js";
import { all, element, one, parsed } from "./dom.js";
import { clear, dropDraft, fill, formWithKey, keepDraft, typedIn } from "./forms.js";
import { forgetLore } from "./names.js";

/** @import { Answer, Write } from "./messages.js" */

export const OVERDUE_MS = 1000;

/** @type {{ answers: Answer[], at: number }} */
let latest = { answers: [], at: 0 };
/** @type {WeakMap<Element, object>} */
const shownIn = new WeakMap();
/** @type {{ key?: string, typed?: string }} The form that a refused entry last went back into, and what it then held. */
let givenBack = {};

export function clearFeedback() {
  latest = { answers: [], at: 0 };
}

export function showFeedback() {
  const hasPlace = Boolean(one("[data-feedback=page]"));
  for (const box of all("[data-feedback]")) {
    const isSpare = box.dataset.feedback === "spare";
    if (isSpare && hasPlace) box.replaceChildren();
    else if (shownIn.get(box) !== latest) {
      const shown = latest.answers.filter((answer) => !isSpare || !answer.recorded);
      box.replaceChildren(parsed(shown.map((answer) => answer.said).join("")));
    }
    shownIn.set(box, latest);
  }
}

const outage = element("p", { className: "message refusal" });
outage.setAttribute("role", "alert");

/**
 * Says under the bar why the database is away. The page stays, and what is entered waits.
 * @param {string} why
 */
export function showOutage(why) {
  if (outage.textContent !== why) outage.textContent = why;
  if (!why) outage.remove();
  else if (!outage.isConnected) document.querySelector(".live")?.after(outage);
}

/** @param {Write[]} writes */
export function showWaiting(writes) {
  for (const button of all(".send button")) button.classList.toggle("sending", writes.length > 0);
  const box = one("[data-waiting]");
  if (!box) return;
  const late = document.body.classList.contains("offline") || writes.some((write) => Date.now() - write.at >= OVERDUE_MS);
  if (box.hidden && !late) return;
  box.hidden = !writes.length || !late;
  box.querySelector("ol")?.replaceChildren(...(box.hidden ? [] : writes).map((write) => element("li", {}, write.typed ?? "")));
}

/**
 * Says whether a refused entry went back into its form.
 * @param {[Write, Answer][]} answered
 */
export function settle(answered) {
  if (!answered.length) return false;
  // A refusal stays until the reader has had the chance to see it.
  const unseen = answered[0][0].at < latest.at ? latest.answers : [];
  const answers = [...unseen, ...answered.map(([, answer]) => answer)];
  latest = { answers: answers.filter((answer, at) => !answer.recorded || at === answers.length - 1), at: Date.now() };
  if (answered.some(([, answer]) => !answer.recorded)) {
    requestAnimationFrame(() => one("[data-feedback] .refusal")?.scrollIntoView({ block: "nearest" }));
  }
  const refilled = answered.map(([write, answer]) => (answer.recorded ? finish(write, answer) : refill(write)));
  return refilled.some(Boolean);
}

/**
 * Closes what the write was made in, unless the reader has gone elsewhere, or has typed more there since.
 * @param {Write} write
 * @param {Answer} answer
 */
function finish(write, { query, goes_to: page }) {
  forgetLore(write);
  const mended = write.mends && formWithKey(givenBack.key);
  if (mended && typedIn(mended) === givenBack.typed) clear(mended); // Left there, it would be recorded twice.
  const form = formWithKey(write.form);
  const typedMore = form && typedIn(form) !== write.left;
  if (form && !typedMore && "once" in form.dataset) dropDraft(form);
  if (address.viewOf(write.href ?? address.here()) !== address.viewOf(address.here())) return;
  const open = typedMore ? [] : (write.closes ?? []).filter((name) => new URLSearchParams(location.search).has(name));
  const change = { ...Object.fromEntries(open.map((name) => [name, null])), ...query };
  if (page) address.go(page);
  else if (Object.keys(change).length) address.set(change, { inPlace: true });
}

/**
 * A refused entry comes back into its form, unless the next one is being typed there.
 * @param {Write} write
 */
function refill({ form: key, values, left }) {
  const form = formWithKey(key);
  if (!form || !values || typedIn(form) !== left) return false;
  fill(form, values);
  givenBack = { key, typed: typedIn(form) };
  keepDraft(form);
  /** @type {HTMLElement | null} */ (form.querySelector("[data-faces], [name=line]"))?.focus();
  return true;
}
