// Draws the wire's frames, in whichever host: each fragment in a root of its own, which the host puts in its place.

import * as address from "./address.js";
import { clearFeedback, settle, showFeedback, showOutage, showWaiting } from "./answers.js";
import { showPicks } from "./cards.js";
import { Controls, hideDismissed, showChoices } from "./controls.js";
import { all, element, one, parsed, scroller } from "./dom.js";
import { draftOf, dropDraft, fill, focusFirst, forms, grow, prefill, showReaders, swapForm, valuesOf } from "./forms.js";
import { showIslands } from "./islands.js";
import { listenToKeys } from "./keyboard.js";
import "./menus.js";
import { Names } from "./names.js";
import { waitingOf } from "./outbox.js";
import { holdingPlace, patchChildren } from "./patch.js";
import { Wire } from "./wire.js";

/** @import { FormValues, Frame } from "./messages.js" */
/**
 * @typedef {object} Root
 * @property {HTMLElement} element
 * @property {string} [given] HTML from the host, in place of a fragment.
 * @property {string} [drawn] The HTML that it shows.
 */

export class Page {
  /** @type {Map<string, Root>} */
  roots = new Map();
  /** @type {WeakSet<HTMLFormElement>} */
  started = new WeakSet();
  /** @type {string | null} A form that the reader has switched to. It stays until the server shows it too. */
  verb = null;
  /** @type {FormValues | null} What a button has chosen for a form that is not on the page yet. */
  opening = null;
  /** @type {{ subject?: string, list?: Element | null, page?: string, sought?: Element | null }} */
  last = {};

  /** @param {(frame: Frame) => void} onFrame Tells the host, before the frame is drawn. */
  constructor(onFrame) {
    this.controls = new Controls(this);
    this.wire = new Wire({
      drawn: (frame) => {
        onFrame(frame);
        this.render({ isNew: true });
      },
      answered: (answered) => {
        if (settle(answered)) this.preview();
        holdingPlace(showFeedback);
      },
      waiting: () => this.showWaiting(),
    });
  }

  /**
   * Gives a fragment its place. A root that moves keeps what is typed in it.
   * @param {string} name
   * @param {Element} parent
   * @param {string} [html] To show this instead of a fragment.
   */
  mount(name, parent, html) {
    const root = this.roots.get(name) ?? this.newRoot(name);
    if (root.element.parentElement === parent && root.given === html) return;
    if (root.element.parentElement !== parent && root.element.querySelector("[data-feedback=page]")) clearFeedback();
    if (root.element.parentElement !== parent) parent.append(root.element);
    root.given = html;
    this.render();
  }

  /**
   * @param {string} name
   * @returns {Root}
   */
  newRoot(name) {
    const root = { element: element("div", { className: "live" }) };
    this.roots.set(name, root);
    this.controls.listen(root.element);
    listenToKeys(root.element);
    new Names(root.element);
    return root;
  }

  get draft() {
    return valuesOf(forms("[data-drafts]")[0]);
  }

  preview() {
    this.wire.preview(this.draft);
  }

  showWaiting() {
    showWaiting(waitingOf(this.wire.frame?.writer));
    showOutage(this.wire.faults.database);
  }

  /** @param {FormValues} chosen */
  open(chosen) {
    [this.opening, this.verb] = [chosen, chosen.verb[0]];
    address.set({ do: this.verb }, { inPlace: true });
    this.render();
  }

  /** `isNew` is for a frame that has just come. */
  render({ isNew = false } = {}) {
    const { frame } = this.wire;
    if (!frame) return;
    const isCurrent = frame.view >= this.wire.views.atAddress && this.roots.get("page")?.element.isConnected;
    const subject = `${location.pathname} ${frame.language} ${frame.writer}`;
    if (isNew && subject !== this.last.subject) clearFeedback();
    if (isNew) this.last.subject = subject;
    // Setting it, even to the same, has the browser work out every style again.
    if (document.documentElement.lang !== frame.language) document.documentElement.lang = frame.language;

    const drafted = forms("[data-drafts]")[0];
    const before = JSON.stringify(valuesOf(drafted));
    let swapped = false;
    holdingPlace(() => {
      swapped = this.patch(frame);
      showFeedback();
    });
    const caughtUp = this.verb && isNew && !swapped;
    if (caughtUp) this.verb = null;
    // The server must hear of a choice that has left the form, and of an amendment that was given up.
    const givenUp = drafted && !drafted.isConnected && "once" in drafted.dataset;
    if (givenUp) dropDraft(drafted);
    const changed = JSON.stringify(valuesOf(drafted)) !== before;
    if (this.startForms() || givenUp || caughtUp || changed) this.preview();

    showChoices();
    showPicks();
    forms().forEach(showReaders);
    hideDismissed();
    this.showWaiting();
    if (!isCurrent) return;
    showIslands();
    address.arrive();
    this.scroll();
  }

  /**
   * Says whether the panel shows another form than the frame's.
   * @param {Frame} frame
   */
  patch({ fragments }) {
    let swapped = false;
    for (const [name, root] of this.roots) {
      const html = root.given ?? fragments[name] ?? "";
      if (!root.element.isConnected || (html === root.drawn && !this.verb)) continue;
      const wanted = parsed(html);
      const swaps = Boolean(this.verb && swapForm(wanted, this.verb, fragments.forms ?? ""));
      patchChildren(root.element, wanted);
      root.drawn = swaps ? undefined : html;
      swapped ||= swaps;
      if (!root.element.querySelector("[data-slow-download]")) delete root.element.dataset.download;
    }
    return swapped;
  }

  /** Gives each new form its draft and the focus. Says whether one was filled in. */
  startForms() {
    let filled = false;
    for (const box of all("form textarea")) grow(/** @type {HTMLTextAreaElement} */ (box));
    for (const form of forms("[data-form]").filter((form) => !this.started.has(form))) {
      this.started.add(form);
      const draft = draftOf(form);
      if (draft) fill(form, draft);
      if ("focus" in form.dataset) focusFirst(form);
      if ("once" in form.dataset) form.closest("section")?.scrollIntoView({ block: "nearest" });
      filled ||= Boolean(draft);
    }
    if (!this.opening || !prefill(this.opening)) return filled;
    this.opening = null;
    return true;
  }

  /** To the reader's place in a list, to the top of a new page, or to what was sought. */
  scroll() {
    const [list, page, sought] = [one("[data-keeps-place]"), one("[data-page]")?.dataset.page, one(".sought")];
    if (list) address.listDrawn(list !== this.last.list);
    if (!address.isRestoring()) {
      if (this.last.page !== undefined && page !== this.last.page) scroller().scrollTop = 0;
      if (sought && sought !== this.last.sought) sought.scrollIntoView({ block: "center" });
    }
    Object.assign(this.last, { list, page, sought });
  }
}
