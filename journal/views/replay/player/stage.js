// The stage shows one step: its caption, and the cast's sheets around it. It has no control and keeps no state,
// so a page may use it without the player:
//
//   <div class="rp-player"><div class="rp-stage"></div></div>
//   showStep(document.querySelector(".rp-stage"), reel, reel.steps.length - 1, { words, portraits });

import { drawCaption } from "./caption.js";
import { h } from "./elements.js";
import { sheetsAt } from "./reel.js";
import { drawSheet } from "./sheet.js";

/** @import { Look, Reel } from "./reel.js" */

/**
 * @param {HTMLElement} stage
 * @param {Reel} reel
 * @param {number} index
 * @param {Look} look
 * @param {HTMLElement} [caption] To show instead of the step's own.
 */
export function showStep(stage, reel, index, look, caption = drawCaption(reel, index, look)) {
  const step = reel.steps[index];
  const before = sheetsAt(reel, index - 1);
  const present = Object.entries(sheetsAt(reel, index)).flatMap(([id, sheet]) => (sheet ? { id, sheet, changed: id in (step.sheets ?? {}) } : []));
  /** @param {(typeof present)[number]} one */
  const draw = ({ id, sheet, changed }) => {
    const mark = changed ? "changed" : "";
    const part = step.blow?.[1] === +id ? `target.${mark}` : step.blow?.[0] === +id ? "attacker" : mark;
    return drawSheet(sheet, before[id], part, look);
  };
  const { sides } = reel;
  stage.parentElement?.classList.toggle("rp-fight", Boolean(sides));
  if (step.kind === "ending") stage.replaceChildren(caption);
  else if (step.chart) stage.replaceChildren(caption, drawChart(step.chart));
  else if (sides) {
    const [ours, theirs] = [present.filter(({ id }) => sides[+id]), present.filter(({ id }) => !sides[+id])];
    stage.replaceChildren(h("div.cast.ours", null, ours.map(draw)), caption, h("div.cast.theirs", null, theirs.map(draw)));
  } else {
    // The party is always in sight, and the others when their sheet changes.
    const party = present.filter(({ sheet }) => sheet.pc);
    const others = present.filter(({ sheet, changed }) => !sheet.pc && (changed || reel.everyone));
    stage.replaceChildren(caption, h("div.cast.party", null, [...party, ...others].map(draw)));
  }
  fit(caption);
  stage.querySelectorAll(".rp-cast").forEach(scrollToAction);
}

/** @param {string} drawing Written by charts/erosion.py, which escapes the names in it. */
function drawChart(drawing) {
  const figure = h("figure.chart", { tabindex: 0 });
  figure.innerHTML = drawing;
  return figure;
}

/**
 * No one scrolls a television: a caption that is too tall shrinks, and scrolls only if that isn't enough. A phone's never shrinks.
 * @param {HTMLElement} caption
 */
function fit(caption) {
  for (const scale of ["0.9", "0.8", "0.72"]) if (caption.scrollHeight > caption.clientHeight + 1) caption.style.setProperty("--fit", scale);
}

/** @param {Element} cast */
function scrollToAction(cast) {
  const sheet = cast.querySelector(".rp-target") ?? cast.querySelector(".rp-changed, .rp-attacker");
  if (!(sheet instanceof HTMLElement)) return;
  cast.scrollTo(sheet.offsetLeft + sheet.offsetWidth + 8 - cast.clientWidth, sheet.offsetTop + sheet.offsetHeight + 8 - cast.clientHeight);
}
