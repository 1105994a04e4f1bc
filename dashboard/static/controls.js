// What clicks, choices and forms do: it acts on the attributes of journal/views/attrs.py.

import * as address from "./address.js";
import { OVERDUE_MS } from "./answers.js";
import { pickCard, pickRow, showPicks } from "./cards.js";
import { all, around, element, hasMouse, targetOf } from "./dom.js";
import { download } from "./download.js";
import { clear, focusFirst, follow, forms, inWords, markChosen, ticks, typedIn, valuesOf } from "./forms.js";
import { isBrowsed } from "./keyboard.js";
import { showMenu } from "./more.js";
import { newLore } from "./names.js";
import { takeBack, waitingOf } from "./outbox.js";

/** @import { Field } from "./forms.js" */
/** @import { QueryChange, Write } from "./messages.js" */
/** @import { Page } from "./page.js" */

const DOUBLE_CLICK_MS = 700;
const DOUBLE_SUBMIT_MS = 1000;
const UNTAKEN_MS = 700;
const CLICKABLE =
  "[data-line], button[data-handler]:not(form *), [data-takes-back], [data-opens], [data-menu], [data-ask], [data-copy], " +
  "[data-slow-download], a[href^='/']:not([download], [target])";

/** @param {HTMLElement} button */
function copy(button) {
  const area = element("textarea", { value: button.dataset.copy });
  area.style.cssText = "position:fixed;opacity:0";
  document.body.append(area);
  area.select();
  button.classList.toggle("copied", document.execCommand("copy"));
  area.remove();
}

export function hideDismissed() {
  for (const offer of all("[data-dismissible]")) {
    if (localStorage.getItem(`dismissed.${offer.dataset.dismissible}`)) offer.style.display = "none";
  }
}

/** A control that changes the view shows what the server has drawn, unless it is being typed in. */
export function showChoices() {
  for (const field of /** @type {Field[]} */ (all(":is([data-asks], [data-goes])"))) {
    const options = field.options && [...field.options];
    if (options ? isBrowsed(field) : field.matches(":focus")) continue;
    const drawn = options ? (options.find((option) => option.defaultSelected) ?? options[0])?.value : field.defaultValue;
    if (field.value !== drawn) field.value = drawn;
  }
}

/**
 * A button as the GM reads it, with the name on its card.
 * @param {HTMLElement} button
 */
const buttonInWords = (button) => [button.closest("article")?.getAttribute("aria-label"), button.textContent].filter(Boolean).join(" · ");

/**
 * What a form sends.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 */
function entryOf(form, button) {
  const { handler, value } = { ...form.dataset, ...button?.dataset };
  return { handler, value, form: form.dataset.key, values: valuesOf(form), lore: newLore(form.dataset.key), typed: inWords(form) };
}

export class Controls {
  /** @type {{ what: unknown, x: number, y: number, at: number } | null} The latest write's click or key. */
  last = null;
  /** When the latest key or click happened, which on a slow machine is well before it is handled. */
  gestureAt = 0;
  /** @type {HTMLElement | null} The field that last had the focus. */
  field = null;
  typing = 0;
  drafting = 0;

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, (event) => (this.gestureAt = event.timeStamp), true);
  }

  /** @param {HTMLElement} root */
  listen(root) {
    root.addEventListener("click", (event) => this.click(event, root));
    root.addEventListener("submit", (event) => this.submit(event));
    root.addEventListener("input", (event) => this.edit(/** @type {Field} */ (event.target)));
    root.addEventListener("change", (event) => {
      const form = /** @type {HTMLFormElement | null} */ (targetOf(event).closest("[data-saves-itself]"));
      if (form) this.write(form, { ...entryOf(form), left: typedIn(form) });
    });
    root.addEventListener("focusin", (event) => targetOf(event).matches("form [name]") && (this.field = targetOf(event)));
    for (const change of ["input", "focusin", "submit"]) root.addEventListener(change, showPicks);
    // The focus stays in the form, where it says which row a card fills and takes the dice.
    root.addEventListener("mousedown", (event) => targetOf(event).closest("[data-offers]") && event.preventDefault());
  }

  /**
   * The second half of a double click lands on a cleared form, or on the button that took the first one's place.
   * @param {unknown} what
   * @param {number} within
   */
  repeats(what, within, { clientX: x = 0, clientY: y = 0, detail = 0 } = {}) {
    const { last, gestureAt: at } = this;
    const isSame = last && (what === last.what || (x > 0 && Math.hypot(x - last.x, y - last.y) < 8));
    if (detail > 1 || (isSame && at - last.at < within)) return true;
    this.last = { what, x, y, at };
    return false;
  }

  /**
   * @param {HTMLElement} source
   * @param {Omit<Write, "id" | "at">} made
   */
  write(source, made) {
    clearTimeout(this.drafting);
    this.page.wire.write({ ...made, closes: around(source, "[data-closes]")?.dataset.closes?.split(" ") }, this.page.draft);
    setTimeout(() => this.page.showWaiting(), OVERDUE_MS + 50);
  }

  /**
   * While entries wait for an answer, Undo takes back the latest of them instead. True if any were waiting.
   * @param {HTMLElement} button
   */
  takeBackWaiting(button) {
    const { wire } = this.page;
    const writer = wire.frame?.writer;
    const latest = "takesBack" in button.dataset && waitingOf(writer).pop();
    if (!writer || !latest) return false;
    const isThisUndo = button.dataset.line && latest.line === button.dataset.line;
    if (!isThisUndo) {
      takeBack(writer, latest);
      wire.post();
    }
    return true;
  }

  /**
   * @param {HTMLElement} button
   * @param {MouseEvent} event
   */
  press(button, event) {
    const { line, handler, value } = button.dataset;
    const isNew = !this.repeats(line ?? `${handler} ${value}`, DOUBLE_CLICK_MS, event);
    if (isNew && !this.takeBackWaiting(button) && (line || handler)) {
      this.write(button, { line, handler, value, typed: buttonInWords(button), mends: Boolean(button.closest("[data-feedback] .refusal")) });
    }
    // Left on the button, the focus would make the next Enter press it again.
    button.blur();
    const [form] = forms("[data-focus]");
    if (this.field?.isConnected && hasMouse()) this.field.focus({ preventScroll: true });
    else if (form) focusFirst(form);
  }

  /**
   * @param {MouseEvent} event
   * @param {HTMLElement} root
   */
  click(event, root) {
    const clicked = targetOf(event);
    if (clicked.closest("[data-dismisses]")) {
      localStorage.setItem(`dismissed.${around(clicked, "[data-dismissible]")?.dataset.dismissible}`, "yes");
      return hideDismissed();
    }
    if (clicked.matches("[type=radio]")) markChosen(/** @type {Field} */ (clicked)); // Even if it was chosen already.
    const [target, card, row] = [CLICKABLE, "[data-offers]", ".choices[data-turn]"].map((selector) => around(clicked, selector));
    if (card && !target && !clicked.closest(".menu") && event.detail < 2) pickCard(card, this.page);
    if (row && !clicked.closest(".chip")) pickRow(row);
    if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const { line, handler, opens, ask, landsOn } = target.dataset;
    const href = target.getAttribute("href") ?? "";
    if (line || handler || "takesBack" in target.dataset) this.press(target, event);
    else if (opens) this.page.open(JSON.parse(opens));
    else if (target.dataset.menu) showMenu(target, JSON.parse(target.dataset.menu), (verb) => this.page.open({ verb: [verb] }));
    else if (ask) this.choose(JSON.parse(ask), { landsOn });
    else if (target.dataset.copy) copy(target);
    else if ("slowDownload" in target.dataset) download(href, root);
    else this.leave(href);
  }

  /** @param {string} href */
  leave(href) {
    clearTimeout(this.typing);
    this.page.verb = this.page.opening = null;
    address.go(href);
  }

  /**
   * @param {QueryChange} params
   * @param {import("./address.js").Options} [options]
   */
  choose(params, options) {
    if ("do" in params) this.page.verb = null;
    address.set(params, options);
    setTimeout(showChoices, UNTAKEN_MS);
  }

  /** @param {SubmitEvent} event */
  submit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (this.repeats(form, DOUBLE_SUBMIT_MS)) return;
    const made = entryOf(form, event.submitter);
    if (!("once" in form.dataset)) clear(form);
    focusFirst(form);
    this.write(form, { ...made, left: typedIn(form) });
  }

  /**
   * @param {Field} field
   * @param {string} name The parameter that it fills.
   */
  ask(field, name) {
    const ask = { ...JSON.parse(field.dataset.resets ?? "{}"), [name]: field.value || null };
    if (field.tagName === "SELECT") return this.choose(ask);
    // A search makes one entry in the history, however many pauses it is typed with.
    const inPlace = Boolean(field.value) && new URLSearchParams(location.search).has(name);
    const { pathname } = location;
    clearTimeout(this.typing);
    this.typing = setTimeout(() => location.pathname === pathname && this.choose(ask, { inPlace }), field.type === "search" ? 250 : 30);
  }

  /** @param {Field} field */
  edit(field) {
    if ("goes" in field.dataset) {
      this.leave(field.value);
      return showChoices(); // Entries go to the campaign on the page, until the next one is drawn.
    }
    if (field.dataset.asks) return this.ask(field, field.dataset.asks);
    if (!field.form?.dataset.key) return;
    this.last = null;
    follow(field.form, field);
    if (field.form.dataset.drafts?.split(" ").includes(field.name)) {
      clearTimeout(this.drafting);
      this.drafting = setTimeout(() => this.page.preview(), ticks(field) ? 30 : 250);
    }
  }
}
