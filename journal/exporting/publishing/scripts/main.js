// Shows the view that the address names, and follows links and filters. Each history entry keeps its scroll position.

import { addressOf, readAddress } from "./address.js";
import { showDossiers } from "./dossiers.js";
import { all, one } from "./elements.js";
import { keepStep, showReplay, stopReplay } from "./replays.js";
import { showSearch } from "./search.js";

const SETTLE_MS = 150;

let scrolling = 0;

function keepScroll() {
  clearTimeout(scrolling);
  history.replaceState({ ...history.state, top: scrollY }, "");
}

/**
 * @param {string} address
 * @param {object | null} state
 */
function visit(address, state = null) {
  keepStep();
  keepScroll();
  history.pushState(state, "", address);
  show();
}

/** @type {(target: unknown) => target is HTMLInputElement | HTMLSelectElement} */
const isFilter = (target) => (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) && target.name !== "";

function show() {
  const address = readAddress();
  const { anchor, asked } = address;
  const target = document.getElementById(anchor);
  const named = target?.closest(".view");
  const view = named instanceof HTMLElement ? named : one(document, "#contents");
  clearTimeout(scrolling);
  stopReplay();
  document.querySelector(".view.here")?.classList.remove("here");
  view.classList.add("here");
  view.classList.toggle("large", Boolean(asked.large));
  for (const tab of all(document, ".tabs a")) tab.setAttribute("aria-current", tab.dataset.tab === view.dataset.tab ? "page" : "false");
  for (const field of all(view, "[name]").filter(isFilter)) if (field.value !== (asked[field.name] ?? "")) field.value = asked[field.name] ?? "";
  if (view.id === "dossiers") showDossiers(view, address);
  if (view.id === "search") showSearch(view, address);
  document.querySelector(".asked")?.classList.remove("asked");
  const sought = target?.matches(".entry") ? target : undefined;
  sought?.classList.add("asked");
  sought?.closest("details")?.setAttribute("open", "");
  for (const element of all(view, ".player")) showReplay(element, address, visit);
  if (sought && history.state?.top === undefined) sought.scrollIntoView({ block: sought.offsetHeight > innerHeight / 2 ? "start" : "center" });
  else scrollTo(0, history.state?.top ?? 0);
}

/**
 * A search makes one history entry, however many letters it has.
 * @param {Event} event
 */
function filter({ target }) {
  if (!isFilter(target)) return;
  const address = addressOf(one(document, ".view.here").id, { ...readAddress().asked, from: null, [target.name]: target.value });
  const state = { typing: target.type === "search" };
  if (!(state.typing && history.state?.typing)) return visit(address, state);
  history.replaceState(state, "", address);
  show();
}

/** @param {MouseEvent} event */
function follow(event) {
  if (!(event.target instanceof Element) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const href = event.target.closest("a[href^='#']")?.getAttribute("href");
  const ask = event.target.closest("[data-ask]")?.getAttribute("data-ask");
  const { anchor, asked } = readAddress();
  const address = href ?? (ask && addressOf(anchor, { ...asked, ...JSON.parse(ask) }));
  if (!address) return;
  event.preventDefault();
  visit(address);
}

/** Paper has no folds. A recent browser needs no script for this: see print.css. */
function unfoldForPrint() {
  const folded = all(document, "details:is(.fold, .fight-card):not([open])");
  for (const fold of folded) fold.toggleAttribute("open", true);
  const foldAgain = () => {
    for (const fold of folded) fold.toggleAttribute("open", false);
  };
  addEventListener("afterprint", foldAgain, { once: true });
}

document.documentElement.classList.add("scripted");
history.scrollRestoration = "manual";
addEventListener("DOMContentLoaded", () => {
  addEventListener("popstate", show);
  addEventListener("beforeprint", unfoldForPrint);
  addEventListener("input", filter);
  addEventListener("click", follow);
  addEventListener("scroll", () => {
    clearTimeout(scrolling);
    scrolling = setTimeout(keepScroll, SETTLE_MS);
  });
  show();
});
