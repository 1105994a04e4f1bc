// Searches the list of dossiers.

import { all, one } from "./elements.js";
import { matcher } from "./words.js";

/**
 * @param {HTMLElement} view
 * @param {import("./address.js").Address} address
 */
export function showDossiers(view, { asked }) {
  const matches = matcher(asked.q);
  for (const tile of all(view, ".tile")) tile.hidden = !matches(tile);
  for (const group of all(view, ".group")) group.hidden = !group.querySelector(".tile:not([hidden])");
  one(view, ".nothing").hidden = Boolean(view.querySelector(".tile:not([hidden])"));
}
