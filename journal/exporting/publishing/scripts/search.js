// Lists the passages of the story that hold some words, or that are about one subject. Each is a copy, which leads to its place.

import { h } from "../../../views/replay/player/elements.js";
import { addressOf } from "./address.js";
import { all, one } from "./elements.js";
import { matcher } from "./words.js";

const SHOWN = 100;
const PASSAGES = ".view[id^='story-'] :is(.entry, .account, .own-whisper, .story-scene > h2)";

/** @type {HTMLElement[] | undefined} */
let passages;

/** @param {HTMLElement} passage */
function copyOf(passage) {
  const chapter = /** @type {HTMLElement} */ (passage.closest(".view"));
  const copy = /** @type {HTMLElement} */ (passage.cloneNode(true));
  copy.removeAttribute("id");
  return h("section", {}, h("a", { class: "where", href: `#${passage.id || chapter.id}` }, one(chapter, ".chapter-title").textContent), copy);
}

/**
 * @param {HTMLElement} view
 * @param {import("./address.js").Address} address
 */
export function showSearch(view, { asked }) {
  passages ??= all(document, PASSAGES);
  const dossier = document.getElementById(asked.about ?? "");
  const theirs = new Set(dossier?.querySelector("[data-entries]")?.getAttribute("data-entries")?.split(" ").map((number) => `entry-${number}`));
  const matches = matcher(asked.q);
  const isAsked = Boolean(dossier || asked.q?.trim());
  const found = isAsked ? passages.filter((passage) => (!dossier || theirs.has(passage.id)) && matches(passage)) : [];
  const first = Math.max(0, parseInt(asked.from ?? "") || 0);
  one(view, ".found").replaceChildren(...found.slice(first, first + SHOWN).map(copyOf));
  Object.assign(one(view, ".about"), { hidden: !dossier, textContent: dossier?.querySelector("h1")?.textContent ?? "" });
  Object.assign(one(view, ".later"), { hidden: first + SHOWN >= found.length, href: addressOf("search", { ...asked, from: first + SHOWN }) });
  one(view, ".nothing").hidden = !isAsked || found.length > 0;
}
