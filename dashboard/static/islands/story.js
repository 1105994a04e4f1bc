// The Story page: keeps the reader's place from one visit to the next, follows the play, and chooses a tapped entry.
// The address always ends up naming the chapter, so that Back, a reload and a correction all stay in it.

import * as address from "../address.js";
import { all, around, one, scroller, targetOf } from "../dom.js";

/**
 * @typedef {{ session: string, part: string | null }} ChapterPage
 * @typedef {{ book: string, page: ChapterPage | null, resumes: boolean, newest: number | null }} Given
 * @typedef {{ page: ChapterPage, entry?: string }} Bookmark
 */

const SAVE_MS = 200;

/** @param {Element} entry */
const shownFor = (entry) => entry.closest("details:not([open])") ?? entry;
/** @param {string | number | null | undefined} number */
const entryNumbered = (number) => document.getElementById(`entry-${number}`);

/** @param {Element | null} entry */
function isInSight(entry) {
  const box = entry && shownFor(entry).getBoundingClientRect();
  return Boolean(box && box.bottom > 0 && box.top < innerHeight);
}

/**
 * In place, so that Back leaves the page however many entries were looked at.
 * @param {Event} event
 */
function choose(event) {
  const target = targetOf(event);
  const entry = around(target, "[data-choosable]");
  const isKey = event instanceof KeyboardEvent;
  const isMeant = isKey ? event.key === "Enter" && target === entry : !target.closest("a, button, form, .fold > summary") && getSelection()?.isCollapsed;
  if (!entry || !isMeant) return;
  const chosen = entry.hasAttribute("aria-current") ? null : (entry.dataset.key ?? null);
  address.set({ chosen, entry: null, correct: null, insert: null }, { inPlace: true });
}

/**
 * @param {HTMLElement} _
 * @param {Given} given
 * @returns {import("../islands.js").Island}
 */
export function mount(_, given) {
  /** @type {Bookmark | null} Until its chapter is on screen. */
  let resuming = null;
  let saving = 0;
  const key = () => `hubris.bookmark.${given.book}`;

  function save() {
    if (!given.page || resuming || address.isAhead()) return;
    const entries = scroller().scrollTop > 0 ? all(".story-chapter .entry") : [];
    const read = entries.find((entry) => shownFor(entry).getBoundingClientRect().bottom > 0);
    localStorage.setItem(key(), JSON.stringify({ page: given.page, entry: read?.dataset.key }));
  }

  function scrolled() {
    clearTimeout(saving);
    saving = setTimeout(save, SAVE_MS);
  }

  /** @param {MouseEvent} event */
  function clicked(event) {
    const newest = targetOf(event).closest(".to-the-latest") && entryNumbered(given.newest);
    if (newest) shownFor(newest).scrollIntoView({ block: "center" });
  }

  /** @param {Given} next */
  function update(next) {
    const last = given.newest;
    given = next;
    if (address.isAhead()) return;
    if (next.resumes) {
      resuming = JSON.parse(localStorage.getItem(key()) ?? "null");
      return address.set(resuming?.page ?? next.page ?? { contents: "1" }, { inPlace: true });
    }
    if (next.page && !new URLSearchParams(location.search).has("session")) address.set(next.page, { inPlace: true });
    const marked = entryNumbered(resuming?.entry);
    if (marked) shownFor(marked).scrollIntoView();
    resuming = null;
    const isFollowing = next.newest !== last && isInSight(entryNumbered(last)) && !one("form :focus");
    if (isFollowing) entryNumbered(next.newest)?.scrollIntoView({ block: "nearest" });
    scrolled();
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("scroll", scrolled, { signal, capture: true });
  addEventListener("click", clicked, { signal });
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, choose, { signal });
  update(given);
  return {
    update,
    close() {
      clearTimeout(saving);
      listening.abort();
    },
  };
}
