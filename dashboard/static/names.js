// Names as they are typed: the list under a picker or after “@”. web/names.py answers.

import { element, store, stored, timeout } from "./dom.js";
import { editable, valuesOf } from "./forms.js";

/** @import { Field } from "./forms.js" */
/** @import { Write } from "./messages.js" */
/**
 * @typedef {object} Wanted The part of a field that a name would replace.
 * @property {Field} field
 * @property {number} start
 * @property {number} end
 * @property {{ typed: string, verb?: string, param?: string, prepared?: string[], line?: string }} question
 *
 * @typedef {{ name: string, written: string, about?: string, whole?: boolean }} Offer
 * @typedef {{ names: Offer[], new: Offer | null, kinds: Record<string, string>, labels: Record<string, string> }} Offers
 */

const SUGGEST_MS = 80;
const BOXES_OF_WORDS = "textarea, input[name=note], input[name=line], input[name=title]";
const AFTER_AT = /(?:^|[^\p{L}\p{N}])@((?:[^\s@][^@\n]{0,59})?)$/u;
const AT_BEFORE_NAME = /(^|[^\p{L}\p{N}])@(?=\p{Lu})/gu;
const CLOSING_MARKS = /[\s.,;:!?…»”)]*$/u;

/** @type {(formKey?: string) => [name: string, kind: string][]} */
export const newLore = (formKey) => stored(`lore.${formKey}`) ?? [];

/**
 * Once an entry is recorded, its lore is no longer new.
 * @param {Write} write
 */
export function forgetLore({ form, lore }) {
  if (lore?.length) store(`lore.${form}`, newLore(form).filter(([name]) => !lore.some(([made]) => made === name)));
}

/**
 * Without a connection there is no answer, and the name can still be typed in full.
 * @param {object} question
 */
async function ask(question) {
  const query = new URLSearchParams(location.search);
  query.set("lang", document.documentElement.lang);
  try {
    const answer = await fetch(`/names?${query}`, { method: "POST", body: JSON.stringify(question), signal: timeout(3000) });
    return answer.ok ? await answer.json() : null;
  } catch {
    return null;
  }
}

/**
 * @param {Field} field
 * @returns {Wanted | null}
 */
function wantedIn(field) {
  if (!field.form) return null;
  if (field.dataset.picks) return { field, start: 0, end: field.value.length, question: { typed: field.value, ...JSON.parse(field.dataset.picks) } };
  if (!field.matches(BOXES_OF_WORDS)) return null;
  const end = field.selectionStart ?? 0;
  const typed = AFTER_AT.exec(field.value.slice(Math.max(0, end - 80), end))?.[1];
  if (typed === undefined) return null;
  const start = end - typed.length - 1;
  return { field, start, end, question: { typed, line: field.name === "line" ? field.value.slice(0, start) : undefined } };
}

/**
 * Does what Enter would have done, had it not been held back. A browser sends an input's form only for a real key.
 * @param {Field} field
 */
function pressEnter(field) {
  const isLeft = field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
  if (isLeft && field.tagName === "INPUT") field.form?.requestSubmit();
}

export class Names {
  /** @type {{ list: HTMLElement, wanted: Wanted, whole: number } | null} `whole` is the rank of a name typed in full, or -1. */
  shown = null;
  /** @type {Wanted | null} */
  waitingFor = null;
  /** @type {number | null} Where the “@” stands whose list was closed with Escape. */
  dismissed = null;
  /** @type {WeakMap<Field, string>} */
  recalled = new WeakMap();
  /** @type {WeakSet<Field>} Where “@” has opened a list, which was not closed with Escape. */
  offeredIn = new WeakSet();
  at = -1;
  picking = false;
  enterWaits = false;
  timer = 0;
  recalling = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("input", ({ target }) => {
      this.suggest(/** @type {Field} */ (target));
      this.recall(/** @type {Field} */ (target));
    });
    root.addEventListener("click", ({ target }) => this.suggest(/** @type {Field} */ (target)));
    root.addEventListener("keydown", (event) => this.key(event), true);
    root.addEventListener("focusout", () => {
      const waiting = this.enterWaits && this.waitingFor;
      this.close();
      if (waiting) pressEnter(waiting.field);
    });
    root.addEventListener("submit", ({ target }) => this.finish(/** @type {HTMLFormElement} */ (target)), true);
  }

  /** @param {Field} field */
  suggest(field) {
    const wanted = !this.picking && wantedIn(field);
    if (!wanted) this.dismissed = null;
    if (!wanted || (!wanted.question.verb && wanted.start === this.dismissed)) return this.close();
    clearTimeout(this.timer);
    this.waitingFor = wanted;
    this.timer = setTimeout(async () => {
      const answer = await ask(wanted.question);
      if (this.waitingFor !== wanted) return;
      const enter = this.enterWaits;
      this.close();
      if (answer && field.isConnected) this.open(wanted, answer);
      if (enter) pressEnter(field);
    }, SUGGEST_MS);
  }

  /**
   * An “@” only calls the list, so it leaves the words even if the GM typed on without choosing.
   * @param {HTMLFormElement} form
   */
  finish(form) {
    this.close();
    for (const field of editable(form)) if (this.offeredIn.delete(field)) field.value = field.value.replace(AT_BEFORE_NAME, "$1");
  }

  /**
   * @param {Wanted} wanted
   * @param {Offers} answer
   */
  open(wanted, answer) {
    const { typed, verb } = wanted.question;
    if (!verb) this.offeredIn.add(wanted.field);
    /** @type {(onclick: () => void, ...content: (Node | string)[]) => HTMLElement} */
    const option = (onclick, ...content) => element("div", { role: "option", onclick }, ...content);
    const rows = answer.names.map((offer) => option(() => this.pick(wanted, offer), offer.name, element("small", {}, offer.about ?? "")));
    const fresh = answer.names.some((offer) => offer.whole) ? null : answer.new;
    if (verb && !rows.length && !fresh) rows.push(element("p", {}, answer.labels.none));
    if (fresh) {
      const kinds = Object.entries(answer.kinds).map(([kind, label]) => option(() => this.make(wanted, fresh, kind), label));
      rows.push(element("div", { className: "new" }, element("p", {}, `${answer.labels.new} `, element("b", {}, fresh.name)), ...kinds));
    }
    if (!rows.length) return;
    const list = element("div", { className: "names", role: "listbox" }, ...rows);
    list.onmousedown = (event) => event.preventDefault(); // The field keeps the focus, and a phone its keyboard.
    this.root.after(list);
    const whole = answer.names.findIndex((offer) => offer.whole);
    this.shown = { list, wanted, whole };
    this.highlight(answer.names.length && !(verb && (whole >= 0 || !typed)) ? Math.max(whole, 0) : -1);
    this.place();
  }

  // Under its field, or above it where there is more room. It follows the field as the page scrolls.
  place() {
    const { shown } = this;
    if (!shown) return;
    const { list, wanted } = shown;
    if (!wanted.field.isConnected) return this.close();
    const box = wanted.field.getBoundingClientRect();
    const { offsetTop, height } = visualViewport ?? { offsetTop: 0, height: innerHeight };
    const [above, below] = [box.top - offsetTop, offsetTop + height - box.bottom];
    const under = below >= Math.min(list.scrollHeight + 8, above);
    list.style.maxHeight = `${(under ? below : above) - 6}px`;
    list.style.left = `${Math.max(4, Math.min(box.left, innerWidth - list.offsetWidth - 4))}px`;
    list.style.top = `${under ? box.bottom + 2 : box.top - list.offsetHeight - 2}px`;
    requestAnimationFrame(() => this.shown === shown && this.place());
  }

  close() {
    clearTimeout(this.timer);
    this.shown?.list.remove();
    [this.shown, this.waitingFor, this.enterWaits] = [null, null, false];
  }

  get options() {
    return /** @type {HTMLElement[]} */ ([...(this.shown?.list.querySelectorAll("[role=option]") ?? [])]);
  }

  /** @param {number} at */
  highlight(at) {
    this.at = at;
    this.options.forEach((option, rank) => option.setAttribute("aria-selected", String(rank === at)));
    this.options[at]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.isComposing) return;
    const field = /** @type {Field} */ (event.target);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Enter" && this.waitingFor && !this.waitingFor.question.verb) this.enterWaits = true; // Not to record “@Bou”.
    else if (!this.shown) return step === 1 && field.dataset.picks && this.suggest(field);
    else if (event.key === "Escape") {
      this.dismissed = this.shown.wanted.start;
      this.offeredIn.delete(field);
      this.close();
    } else if (step) this.highlight((Math.max(this.at, -step) + step + this.options.length) % this.options.length);
    else if (["Enter", "Tab"].includes(event.key) && this.options[this.at] && !this.waitingFor) {
      const completesNothing = this.at === this.shown.whole;
      this.options[this.at].click();
      if (completesNothing && event.key === "Enter") return; // It goes on to record, as the GM expects.
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * @param {Wanted} wanted
   * @param {Offer} offer
   */
  pick(wanted, offer) {
    const { field, start, end, question } = wantedIn(wanted.field) ?? wanted;
    const marks = question.verb ? "" : (CLOSING_MARKS.exec(question.typed)?.[0] ?? "");
    field.setRangeText(offer.written + (offer.name.endsWith(marks.trim()) ? "" : marks), start, end, "end");
    this.picking = true;
    field.dispatchEvent(new Event("input", { bubbles: true }));
    this.picking = false;
  }

  /**
   * New lore goes with the entry that names it, and the server says whether it is hidden.
   * @param {Wanted} wanted
   * @param {Offer} offer
   * @param {string} kind
   */
  make(wanted, offer, kind) {
    const key = wanted.field.form?.dataset.key;
    this.pick(wanted, offer);
    store(`lore.${key}`, [...newLore(key).filter(([name]) => name !== offer.name), [offer.name, kind]]);
  }

  /**
   * Describing replaces a text, so the form starts from the present one. What the GM has typed is left alone.
   * @param {Field} field
   */
  recall({ form, name }) {
    if (!form || !["who", "secret"].includes(name)) return;
    const [asked, box] = [valuesOf(form), editable(form).find((field) => field.name === "note")];
    if (!box || asked.verb?.[0] !== "describe" || asked.corrects) return;
    /** @param {string} text */
    const put = (text) => {
      this.recalled.set(box, (box.value = text));
      box.dispatchEvent(new Event("input", { bubbles: true }));
    };
    if (box.value && box.value === this.recalled.get(box)) put("");
    clearTimeout(this.recalling);
    const timer = (this.recalling = setTimeout(async () => {
      const answer = asked.who?.[0] && (await ask({ described: asked.who[0], secret: Boolean(asked.secret) }));
      if (answer?.text && timer === this.recalling && !box.value) put(answer.text);
    }, SUGGEST_MS));
  }
}
