// Finds and makes elements. Each fragment is drawn in a root of class `live`.

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`.live ${selector}`))];

/** @type {(selector: string) => HTMLElement | null} */
export const one = (selector) => document.querySelector(`.live ${selector}`);

/** @type {(event: Event) => HTMLElement} */
export const targetOf = (event) => /** @type {HTMLElement} */ (event.target);

/** @type {(start: Element, selector: string) => HTMLElement | null} */
export const around = (start, selector) => start.closest(selector);

/** What scrolls: the window, unless the host marks a part of its own. */
export const scroller = () => document.querySelector("[data-scroller]") ?? document.documentElement;

export const hasMouse = () => matchMedia("(pointer: fine)").matches;

/** @type {<K extends keyof HTMLElementTagNameMap>(name: K, properties: object, ...children: (Node | string)[]) => HTMLElementTagNameMap[K]} */
export const element = (name, properties, ...children) => {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
};

/** @type {(html: string) => DocumentFragment} */
export const parsed = (html) => element("template", { innerHTML: html }).content;

/**
 * What this tab keeps over a reload.
 * @type {(name: string) => any}
 */
export const stored = (name) => JSON.parse(sessionStorage.getItem(`hubris.${name}`) ?? "null");

/** @type {(name: string, value: unknown) => void} */
export const store = (name, value) => sessionStorage.setItem(`hubris.${name}`, JSON.stringify(value));

/**
 * A signal that aborts a request after a while. The oldest browsers lack `AbortSignal.timeout`.
 * @param {number} milliseconds
 */
export function timeout(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
