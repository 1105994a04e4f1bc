// An island is an element that a module of islands/ draws by itself, such as the replay player. See `attrs.island`.

import { all } from "./dom.js";

/** @typedef {{ update(data: any): void, close(): void }} Island What the module's `mount(element, data)` gives. */

/** @type {Map<HTMLElement, Promise<Island>>} */
const mounted = new Map();

/** @param {HTMLElement} element */
const dataOf = (element) => JSON.parse(element.dataset.given ?? "null");

export function showIslands() {
  for (const [element, island] of mounted) {
    if (!element.isConnected) mounted.delete(element);
    island.then((one) => (element.isConnected ? one.update(dataOf(element)) : one.close()));
  }
  for (const element of all("[data-island]").filter((element) => !mounted.has(element))) {
    const loading = import(`./islands/${element.dataset.island}.js`);
    mounted.set(element, loading.then(({ mount }) => mount(element, dataOf(element))));
  }
}
