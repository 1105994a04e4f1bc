// Builds elements. Text is only ever set as text, so users' words can't become markup.

/** @import { Character, Look } from "./reel.js" */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)> | null} Attributes */

/** @param {unknown} value */
const given = (value) => value !== undefined && value !== null && value !== false && value !== "";

/** @type {<E extends Element>(element: E, attributes: Attributes | undefined, children: unknown[]) => E} */
const filled = (element, attributes, children) => {
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") element.addEventListener(key.slice("on".length), value);
    else if (given(value)) element.setAttribute(key, String(value));
  }
  element.append(...children.flat(3).filter(given).map((child) => (child instanceof Node ? child : String(child))));
  return element;
};

/**
 * An HTML element: `h("p.note")` is a paragraph of class `rp-note`. Empty attributes and children are left out.
 * @param {string} name
 * @param {Attributes} [attributes]
 * @param {unknown[]} children
 */
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = filled(document.createElement(tag), attributes, children);
  element.classList.add(...classes.filter(Boolean).map((one) => `rp-${one}`));
  return element;
}

/** @type {(tag: string, attributes: Attributes, ...children: unknown[]) => SVGElement} */
export const svg = (tag, attributes, ...children) => filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const ICONS = {
  first: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15.5 4 17 5.5 10.5 12l6.5 6.5-1.5 1.5-8-8z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M8.5 4 7 5.5l6.5 6.5L7 18.5 8.5 20l8-8z",
  last: "M17 5h2v14h-2zM5 5v14l11-7z",
  full: "M4 4h6v2H6v4H4zM14 4h6v6h-2V6h-4zM4 14h2v4h4v2H4zM18 14h2v6h-6v-2h4z",
  fight: "M3 3h3l11 11 2-2 1 1-2 3 3 3-2 2-3-3-3 2-1-1 2-2L3 6zM21 3v3l-5 5-3-3 5-5zM8 13l3 3-1 1 2 2-1 1-3-2-3 3-2-2 3-3-2-3 1-1 2 2z",
};
const FLOURISHES = "M-11 11.5h9M31 11.5h-9M-7 13.5h6M27 13.5h-6";

/** @param {keyof typeof ICONS} name */
export const icon = (name) => svg("svg", { class: "rp-icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
/** @param {string} outline */
export const emblem = (outline) => svg("svg", { class: "rp-emblem", viewBox: "-11.5 0 43 20", "aria-hidden": "true" }, svg("path", { d: outline + FLOURISHES }));

/**
 * A character's picture, over their monogram in their colour.
 * @param {Character} who
 * @param {Look} look
 */
export function portrait(who, look) {
  const src = look.portraits?.[who.key];
  const picture = src ? h("img", { src, alt: "" }) : null;
  picture?.addEventListener("error", () => picture.remove());
  return h("span.portrait", { style: `--who:${who.colour}`, "aria-hidden": "true" }, who.monogram, picture);
}
