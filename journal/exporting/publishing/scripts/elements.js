// Finds the elements that the file is known to hold.

/** @type {(within: ParentNode, selector: string) => HTMLElement[]} */
export const all = (within, selector) => [.../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector))];

/** @type {(within: ParentNode, selector: string) => HTMLElement} */
export const one = (within, selector) => /** @type {HTMLElement} */ (within.querySelector(selector));
