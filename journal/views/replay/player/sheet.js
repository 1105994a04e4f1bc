// A character's sheet, showing what the step has just changed.

import { h, portrait } from "./elements.js";

/** @import { Figure, Look, Sheet } from "./reel.js" */

/**
 * @param {Figure} figure
 * @param {Figure[] | undefined} before
 */
function drawFigure(figure, before) {
  const [label, value, full, role, low, word] = figure;
  const [, was, , , , wasWord] = before?.find((one) => one[0] === label && one[3] === role) ?? figure;
  /** @param {number} n */
  const share = (n) => `${Math.max(0, Math.min(1, (n - low) / (full - low || 1))) * 100}%`;
  const [moved, hurt] = [was !== value, role !== "gauge" && value < full];
  return h(
    `div.figure.${role}.${moved ? "moved" : ""}.${hurt ? "hurt" : ""}`,
    { "data-value": value },
    h("small", null, label),
    role !== "trait" && h("span.bar", { style: `--now:${share(value)};--was:${share(was)};--cells:${Math.min(full - low, 20) || 1}` }, h("i.lost"), h("i.left")),
    h("b", null, moved && h("span.was", null, wasWord || was, " → "), word || value, !word && hurt && h("small", null, `/${full}`)),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Sheet | null | undefined} before
 * @param {string} part Classes for the character's part in the step, such as "attacker".
 * @param {Look} look
 */
export function drawSheet(sheet, before, part, look) {
  /** @param {boolean} traits */
  const figures = (traits) => sheet.figures?.filter((one) => traits === (one[3] === "trait")).map((one) => drawFigure(one, before?.figures));
  const tags = sheet.tags?.map((tag) => h(`span.tag.${before && !before.tags?.includes(tag) ? "new" : ""}`, null, tag));
  return h(
    `article.sheet.${part}.${sheet.out ? "out" : ""}`,
    { style: `--who:${sheet.colour}`, "aria-label": sheet.name },
    h("header", null, portrait(sheet, look), h("h3", null, sheet.name), tags),
    figures(false),
    sheet.figures ? h("div.traits", null, figures(true)) : h("small", null, look.words.unknown),
    sheet.details && h("small.details", null, sheet.details.join(" · ")),
  );
}
