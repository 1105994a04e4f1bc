// Searches, filters and pages the log. log.py writes its rows.

import { addressOf } from "./address.js";
import { all, one } from "./elements.js";
import { matcher } from "./search.js";

const ROWS_SHOWN = 100;
const ROWS_ABOVE = 10;

/** @type {{ element: HTMLElement, heading: HTMLElement }[] | undefined} */
let rows;

/** @param {HTMLElement} list */
function readRows(list) {
  const children = all(list, ":scope > *");
  let [heading] = children;
  return children.flatMap((element) => {
    if (element.matches("h2")) heading = element;
    return element === heading ? [] : { element, heading };
  });
}

/**
 * @param {HTMLElement} row
 * @param {string} who
 */
function isAbout(row, who) {
  const mentions = [...row.querySelectorAll("a")].filter((link) => link.matches(".mention"));
  return row.dataset.who?.split(" ").includes(who) || mentions.some((link) => decodeURIComponent(link.hash) === `#dossier-${who}`);
}

/**
 * Only one page of rows is in the document at a time, so that a long log stays quick.
 * @param {HTMLElement} view
 * @param {import("./address.js").Address} address
 * @returns {HTMLElement | undefined} The row that the address names.
 */
export function showLog(view, { anchor, asked }) {
  const list = one(view, ".rows");
  rows ??= readRows(list);
  const matches = matcher(asked.q);
  const found = rows.filter(
    ({ element, heading }) =>
      (!asked.session || heading.dataset.session === asked.session) &&
      (!asked.kind || element.firstElementChild?.classList.contains(asked.kind)) &&
      (!asked.who || isAbout(element, asked.who)) &&
      matches(element),
  );
  const sought = found.findIndex((row) => row.element.id === anchor);
  const first = Math.max(0, Math.min(sought < 0 ? parseInt(asked.from ?? "") || 0 : sought - ROWS_ABOVE, found.length - 1));
  const page = found.slice(first, first + ROWS_SHOWN);
  list.replaceChildren(...page.flatMap((row, at) => (row.heading === page[at - 1]?.heading ? [row.element] : [row.heading, row.element])));
  for (const { element } of page) element.classList.toggle("asked", element.id === anchor);
  const more = first + ROWS_SHOWN < found.length;
  const pagers = { earlier: [first > 0, Math.max(0, first - ROWS_SHOWN)], later: [more, first + ROWS_SHOWN], last: [more, found.length - ROWS_SHOWN] };
  for (const [name, [shown, from]] of Object.entries(pagers)) Object.assign(one(view, `a.${name}`), { hidden: !shown, href: addressOf("log", { ...asked, from }) });
  one(view, ".nothing").hidden = found.length > 0;
  return found[sought]?.element;
}
