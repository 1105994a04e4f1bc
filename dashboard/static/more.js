// The menu under “More…”: the forms by kind, and a search. It needs no connection.

import { element, hasMouse } from "./dom.js";

/**
 * @typedef {{ key: string, name: string, words: string, listed: boolean }} Entry One that isn't `listed` shows only in a search.
 * @typedef {{ groups: Record<string, Entry[]>, search: string, none: string }} Menu
 */

const MARGIN = 8;
const collator = new Intl.Collator(undefined, { sensitivity: "base" });

/** @type {(words: string, typed: string) => boolean} Whatever the case and the accents. */
const startsWith = (words, typed) => collator.compare(words.slice(0, typed.length), typed) === 0;
/** @type {(words: string, typed: string) => boolean} */
const holds = (words, typed) => typed.split(/\s+/).every((part) => words.split(/[\s’]/).some((word) => startsWith(word, part)));

/**
 * @param {HTMLElement} button
 * @param {Menu} menu
 * @param {(verb: string) => void} open
 */
export function showMenu(button, menu, open) {
  const search = element("input", { placeholder: menu.search, ariaLabel: menu.search, role: "combobox", ariaExpanded: "true", autocapitalize: "off" });
  const list = element("div", { id: "forms-found", role: "listbox", ariaLabel: menu.search, tabIndex: -1 });
  const dialog = element("dialog", { className: "forms-menu live", ariaLabel: button.textContent }, element("div", {}, search, list));
  search.setAttribute("aria-controls", list.id);
  /** @type {HTMLElement[]} */
  let options = [];
  let at = -1;

  /** @param {number} rank */
  function highlight(rank) {
    at = rank;
    options.forEach((option, other) => option.setAttribute("aria-selected", String(other === at)));
    search.setAttribute("aria-activedescendant", options[at]?.id ?? "");
    options[at]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Entry} entry */
  function option({ key, name }) {
    const onclick = () => {
      dialog.close();
      open(key);
    };
    return element("div", { id: `form-${key.replace(/ /g, "-")}`, role: "option", onclick }, name);
  }

  function draw() {
    const typed = search.value.trim();
    const groups = Object.entries(menu.groups).flatMap(([label, entries]) => {
      const found = entries.filter((entry) => (typed ? holds(`${entry.name} ${entry.words}`, typed) : entry.listed));
      return found.length ? [element("div", { role: "group", ariaLabel: label }, element("small", { ariaHidden: "true" }, label), ...found.map(option))] : [];
    });
    list.replaceChildren(...(groups.length ? groups : [element("p", { className: "help" }, menu.none)]));
    options = /** @type {HTMLElement[]} */ ([...list.querySelectorAll("[role=option]")]);
    const names = options.map((found) => found.textContent ?? "");
    const best = [names.findIndex((name) => collator.compare(name, typed) === 0), names.findIndex((name) => startsWith(name, typed)), 0];
    highlight(typed ? (best.find((rank) => rank >= 0) ?? 0) : -1);
  }

  search.oninput = draw;
  dialog.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) highlight((Math.max(at, -step) + step + options.length) % options.length);
    else if (event.key === "Enter") options[at]?.click();
    else return;
    event.preventDefault();
  };
  dialog.onclick = (event) => event.target === dialog && dialog.close(); // A click on its backdrop.
  dialog.onclose = () => dialog.remove();

  draw();
  document.body.append(dialog);
  dialog.showModal();
  if (!hasMouse()) list.focus(); // A phone's keyboard would cover the list.
  const { right, bottom } = button.getBoundingClientRect();
  dialog.style.left = `${Math.max(MARGIN, right - dialog.offsetWidth)}px`;
  dialog.style.top = `${Math.max(MARGIN, Math.min(bottom + 3, innerHeight - dialog.offsetHeight - MARGIN))}px`;
}
