// The address holds the view, and only this module changes it: one entry in the history for each link or choice,
// each with the reader's place on its page.

import { busyWhile, isBusy } from "./busy.js";
import { all, one, scroller, store, stored } from "./dom.js";

/** @import { QueryChange } from "./messages.js" */
/**
 * @typedef {{ top?: number, entry?: string, offset?: number }} Place
 *   In pixels. In the log, which grows at the top, it is also an entry and its offset on the screen.
 * @typedef {{ inPlace?: boolean, landsOn?: string }} Options
 */

const RESTORE_MS = 4000;
const SETTLE_MS = 300;
const ENTRIES_ABOVE = 12;

const [push, replace] = [history.pushState.bind(history), history.replaceState.bind(history)];
const newEntry = () => ({ entry: Math.random().toString(36).slice(2) });

let ahead = true;
let toTop = false;
let restoring = 0;
let changed = () => {};

export const here = () => location.pathname + location.search;
/** Whether the page on screen is still that of an earlier address. */
export const isAhead = () => ahead;
export const isRestoring = () => restoring !== 0;
/** @param {() => void} listener */
export const onChange = (listener) => (changed = listener);

/**
 * The same for two spellings of one view.
 * @param {string | URL} href
 */
export function viewOf(href) {
  const { pathname, searchParams } = new URL(href, location.href);
  return JSON.stringify([pathname, Object.entries(Object.fromEntries(searchParams)).sort()]);
}

/** @param {QueryChange} params */
function changedBy(params) {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(params)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  return url;
}

/**
 * @param {string | URL} href
 * @param {Options} options
 */
export function go(href, { inPlace = false, landsOn } = {}) {
  const url = new URL(href, location.href);
  keepScroll();
  if (inPlace || viewOf(url) === viewOf(here())) replace(history.state, "", url);
  else {
    stopRestoring();
    toTop ||= url.pathname !== location.pathname;
    push(newEntry(), "", url);
    if (!toTop) keepPlace(landsOn ? { entry: landsOn, offset: innerHeight / 2 } : { top: scroller().scrollTop });
  }
  ahead = true;
  changed();
  if (landsOn) restoreScroll();
}

/** @type {(params: QueryChange, options?: Options) => void} */
export const set = (params, options) => go(changedBy(params), options);

/**
 * Writes in the address what the screen already shows.
 * @param {QueryChange} params
 */
export function note(params) {
  const url = changedBy(params);
  if (viewOf(url) !== viewOf(here())) replace(history.state, "", url);
}

/** Called once the page of this address is on screen. */
export function arrive() {
  if (toTop) scroller().scrollTop = 0;
  [ahead, toTop] = [false, false];
}

const list = () => one("[data-keeps-place]");
/** @param {string} [entry] */
const listed = (entry) => one(`[data-keeps-place] .entry[data-key="${entry}"]`);
/** @type {() => Place | null} */
const keptPlace = () => stored(`scroll.${history.state?.entry}`);
/** @param {Place} place */
const keepPlace = (place) => store(`scroll.${history.state?.entry}`, place);

function keepScroll() {
  if (ahead || restoring || (!list() && keptPlace()?.entry)) return;
  const entries = (list()?.getBoundingClientRect().top ?? 0) < 0 ? all("[data-keeps-place] .entry") : [];
  const read = entries.find((entry) => entry.getBoundingClientRect().bottom > 0);
  keepPlace({ top: scroller().scrollTop, entry: read?.dataset.key, offset: read?.getBoundingClientRect().top });
}

/** @param {Place} place */
function topFor({ top, entry, offset = 0 }) {
  const [page, row] = [scroller(), listed(entry)];
  if (!entry) return top;
  if (!row) return undefined;
  return Math.max(0, Math.min(page.scrollTop + row.getBoundingClientRect().top - offset, page.scrollHeight - page.clientHeight));
}

/**
 * After a reload or a long absence, the server draws only the newest entries.
 * @param {string} [entry]
 */
function askForEntry(entry) {
  const url = changedBy({ before: String(Number(entry) + ENTRIES_ABOVE) });
  if (viewOf(url) !== viewOf(here())) go(url, { inPlace: true });
}

function stopRestoring() {
  clearInterval(restoring);
  restoring = 0;
}

// A page may come in pieces, so its position is held until it has stayed there for a moment.
function restoreScroll() {
  stopRestoring();
  const kept = keptPlace();
  if (kept === null) return;
  let [since, moved] = [0, 0];
  restoring = setInterval(() => {
    const [page, now] = [scroller(), Date.now()];
    if (ahead) return;
    since ||= now;
    const top = topFor(kept);
    if (!moved || isBusy() || Math.abs(page.scrollTop - (top ?? page.scrollTop)) > 1) moved = now;
    if (top !== undefined) page.scrollTop = top;
    if (now - moved <= SETTLE_MS && now - since <= RESTORE_MS) return;
    if (top === undefined && list()) askForEntry(kept.entry);
    if (ahead) since = moved = 0;
    else stopRestoring();
  }, 30);
}

/**
 * Finds the reader's place again if the list is a new one, or has lost their entry.
 * @param {boolean} isNew
 */
export function listDrawn(isNew) {
  const entry = keptPlace()?.entry;
  if (entry && !restoring && (isNew || !listed(entry))) restoreScroll();
}

addEventListener("popstate", (event) => {
  if (!event.isTrusted) return;
  if (!history.state?.entry) replace(newEntry(), "");
  one("[data-asks]:focus")?.blur(); // So that it follows the address.
  one("[data-saves-itself] :focus")?.blur(); // So that it is sent.
  [ahead, toTop] = [true, false];
  changed();
  restoreScroll();
});
addEventListener("scroll", ({ target }) => (target === scroller() || target === document) && keepScroll(), true);
for (const gesture of ["wheel", "pointerdown", "keydown"]) addEventListener(gesture, stopRestoring, { capture: true, passive: true });

history.scrollRestoration = "manual";
if (!history.state?.entry) replace(newEntry(), "");
restoreScroll();
busyWhile(isAhead);
Object.assign(window, { address: { go, isAhead, isRestoring } }); // For tests, and the browser's console.
