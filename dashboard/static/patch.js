// Updates an element's children to match new HTML while touching as little as possible,
// so that focus, half-typed text, open details and the place in a list all survive.

import { all, scroller } from "./dom.js";

const FILLED_BY_SCRIPT = "[data-island], [data-feedback]";

/** @param {Node} node */
const identity = (node) => `${node.nodeName} ${(node instanceof Element && node.getAttribute("data-key")) || ""}`;

/**
 * @param {Node} old
 * @param {Node} wanted
 */
export function patchChildren(old, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of old.childNodes) spare.set(identity(node), [...(spare.get(identity(node)) ?? []), node]);
  const kept = [...wanted.childNodes].map((node) => {
    const twin = spare.get(identity(node))?.shift();
    return twin ? patchNode(twin, node) : node;
  });
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  kept.forEach((node, at) => old.childNodes[at] === node || old.insertBefore(node, old.childNodes[at] ?? null));
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function patchNode(old, wanted) {
  if (old.isEqualNode(wanted)) return old;
  if (!(old instanceof Element && wanted instanceof Element)) {
    old.nodeValue = wanted.nodeValue;
    return old;
  }
  const byScript = wanted.matches(FILLED_BY_SCRIPT);
  for (const { name } of [...old.attributes]) if (!wanted.hasAttribute(name) && name !== "open" && !byScript) old.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (!byScript) patchChildren(old, wanted);
  return old;
}

/**
 * Safari doesn't anchor scrolling, so this holds the first entry in sight where it is.
 * @param {() => void} change
 */
export function holdingPlace(change) {
  const page = scroller();
  const anchor = page.scrollTop > 0 ? all(".entry").find((entry) => entry.getBoundingClientRect().top > 0) : undefined;
  const top = anchor?.getBoundingClientRect().top ?? 0;
  change();
  if (anchor?.isConnected) page.scrollTop += anchor.getBoundingClientRect().top - top;
}
