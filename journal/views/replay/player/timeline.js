// The timeline: its marks, and the curves that grow as the story plays. Each chapter is one unit wide.

import { h, icon, portrait, svg } from "./elements.js";
import { along } from "./reel.js";

/** @import { Chapter, Character, Look, Mark, Reel, Sheet } from "./reel.js" */
/** @typedef {{ who: Character, points: [x: number, y: number][] }} Curve */
/** @typedef {(chapter: Chapter) => Reel | undefined} Loaded Gives a chapter's reel, if it has been loaded. */

const MOST_NUMBERS = 20;

/**
 * Where a PC's gauge stands, from 0 to 1.
 * @param {Sheet} sheet
 */
function level(sheet) {
  const figure = sheet.figures?.find((one) => one[3] === "gauge");
  if (!figure || !sheet.pc) return null;
  const [, value, full, , low] = figure;
  return Math.max(0, (value - low) / (full - low || 1));
}

/**
 * Every curve up to the present step. A chapter that isn't loaded has its values spread evenly.
 * @param {Chapter[]} chapters
 * @param {Loaded} loaded
 * @param {number} chapter
 * @param {number} index
 */
export function curves(chapters, loaded, chapter, index) {
  /** @type {Map<string, Curve>} */
  const found = new Map();
  /** @type {(who: Character, x: number, y: number | null) => void} */
  const add = (who, x, y) => {
    if (y === null) return;
    const points = found.get(who.key)?.points ?? [];
    points.push([x, y]);
    found.set(who.key, { who, points });
  };
  chapters.slice(0, chapter + 1).forEach((one, at) => {
    const reel = loaded(one);
    if (!reel) return one.levels?.forEach((who) => who.levels.forEach((y, n, all) => [n, n + 1].forEach((x) => add(who, at + x / all.length, y))));
    const sheets = { ...reel.sheets };
    reel.steps.slice(0, at < chapter ? undefined : index + 1).forEach((step, n) => {
      Object.assign(sheets, step.sheets);
      for (const sheet of Object.values(sheets)) if (sheet) add(sheet, at + along(reel, n), level(sheet));
    });
  });
  return [...found.values()];
}

/**
 * @param {Curve[]} lines
 * @param {number} width In chapters.
 * @param {Look} look
 */
export function drawCurves(lines, width, look) {
  const gap = Math.min(3, 14 / lines.length); // Curves at the same value are drawn a little apart, so that none hides another.
  const placed = lines.map(({ who, points }, nth) => ({
    who,
    points: points.map(([x, y]) => [(x / width) * 100, 90 - y * 80 + (nth - (lines.length - 1) / 2) * gap]),
  }));
  const paths = placed.map(({ who, points }) => svg("path", { stroke: who.colour, d: points.map(([x, y], at) => (at ? `H${x}V${y}` : `M${x} ${y}`)).join("") }));
  const heads = placed.map(({ who, points }) => {
    const [x, y] = points[points.length - 1];
    return h("span.head", { style: `left:${x}%;top:${y}%`, title: who.name }, portrait(who, look));
  });
  return [svg("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" }, paths), ...heads];
}

/**
 * @param {Chapter[]} chapters
 * @param {Loaded} loaded
 * @param {(chapter: Chapter, mark: Mark) => void} visit
 */
export function drawChapters(chapters, loaded, visit) {
  const every = [1, 2, 5, 10, 20, 50].find((n) => chapters.length <= n * MOST_NUMBERS) ?? 100;
  return chapters.map((chapter, at) => {
    const reel = loaded(chapter);
    const marks = chapter.marks?.filter((one) => every < 3 || !one.fight).map((one, nth, all) => {
      const index = reel?.steps.findIndex((step) => (one.fight ? step.opens?.number === one.fight : step.action === one.action)) ?? -1;
      const left = reel && index >= 0 ? along(reel, index) : (nth + 1) / (all.length + 1);
      const attributes = { style: `left:${left * 100}%`, title: one.label, "aria-label": one.label, tabindex: -1, onclick: () => visit(chapter, one) };
      return h(`button.mark.${one.fight ? "battle" : ""}`, attributes, one.fight ? icon("fight") : "◆");
    });
    const session = chapter.session ?? 0;
    const ruled = session % every === 0;
    const scenario = chapter.scenario !== chapters[at - 1]?.scenario && chapter.scenario;
    const run = chapters.slice(at).findIndex((one) => one.scenario !== chapter.scenario);
    return h(
      `div.chapter.${ruled ? "ruled" : ""}`,
      { title: chapter.title },
      scenario && h("span.scenario", { style: `width:${(run < 0 ? chapters.length - at : run) * 100}%` }, scenario),
      ruled && session > 0 && h("span.number", null, session),
      marks,
      reel?.sides && reel.steps.map((step, index) => step.round && h("span.round", { style: `left:${along(reel, index) * 100}%` }, step.round)),
    );
  });
}
