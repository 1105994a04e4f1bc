// The timeline: its marks, and the curves that grow as the story plays. Each chapter is one unit wide.

const MOST_NUMBERS = 20;

// Where a step lies within its chapter, from 0 to just under 1.
const along = (reel, index) => (index / Math.max(reel.steps.length - 1, 1)) * 0.999;

// What a sheet's curve shows, from 0 to 1: in a fight what is left of its guard, and otherwise a PC's gauge.
function level(sheet, inFight) {
  const figure = sheet?.figures?.find((one) => one[3] === (inFight ? "guard" : "gauge"));
  if (inFight && sheet && (sheet.out || !figure)) return sheet.out ? 0 : 1;
  return figure && (inFight || sheet.pc) ? Math.max(0, (figure[1] - figure[4]) / (figure[2] - figure[4] || 1)) : null;
}

// Every curve up to the present step, as runs of points. A chapter that isn't loaded has its values spread evenly.
function curves(chapters, reels, chapter, index) {
  const found = new Map();
  const add = (sheet, x, y) => {
    const key = sheet.colour_rank ?? sheet.name;
    if (y === null) return;
    if (!found.has(key)) found.set(key, { points: [] });
    Object.assign(found.get(key), { sheet }).points.push([x, y]);
  };
  chapters.slice(0, chapter + 1).forEach((one, at) => {
    const reel = reels(one);
    if (!reel) return one.levels?.forEach((sheet) => sheet.levels.forEach((y, n, all) => [n, n + 1].forEach((x) => add(sheet, at + x / all.length, y))));
    const sheets = { ...reel.sheets };
    reel.steps.slice(0, at < chapter ? undefined : index + 1).forEach((step, n) => {
      Object.assign(sheets, step.sheets);
      for (const sheet of Object.values(sheets)) if (sheet) add(sheet, at + along(reel, n), level(sheet, reel.sides));
    });
  });
  return [...found.values()];
}

function drawCurves(lines, width) {
  // Curves at the same value are drawn a little apart, so that none hides another.
  const y = (value, nth) => 90 - value * 80 + (nth - (lines.length - 1) / 2) * Math.min(3, 14 / lines.length);
  const x = (value) => (value / width) * 100;
  const path = ({ sheet, points }, nth) =>
    h("path", { stroke: sheet.colour, d: points.map(([a, b], at) => (at ? `H${x(a)}V${y(b, nth)}` : `M${x(a)} ${y(b, nth)}`)).join("") });
  const head = ({ sheet, points }, nth) => {
    const [a, b] = points[points.length - 1];
    return h("span.head", { style: `left:${x(a)}%;top:${y(b, nth)}%`, title: sheet.name }, portrait(sheet));
  };
  return [h("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" }, lines.map(path)), ...lines.map(head)];
}

function drawChapters(chapters, reels, go) {
  const every = [1, 2, 5, 10, 20, 50].find((n) => chapters.length <= n * MOST_NUMBERS) ?? 100;
  return chapters.map((chapter, at) => {
    const reel = reels(chapter);
    const mark = (one, nth, all) => {
      const index = reel?.steps.findIndex((step) => (one.fight ? step.opens?.number === one.fight : step.action === one.action)) ?? -1;
      const left = index < 0 ? (nth + 1) / (all.length + 1) : along(reel, index);
      const attributes = { style: `left:${left * 100}%`, title: one.label, "aria-label": one.label, tabindex: -1, onclick: () => go(at, one) };
      return h(`button.mark.${one.fight ? "battle" : ""}`, attributes, one.fight ? icon("fight") : "◆");
    };
    const round = (step, index) => step.round && h("span.round", { style: `left:${along(reel, index) * 100}%` }, step.round);
    const ruled = (chapter.session ?? 0) % every === 0;
    const scenario = chapter.scenario !== chapters[at - 1]?.scenario && chapter.scenario;
    const run = chapters.slice(at).findIndex((one) => one.scenario !== chapter.scenario);
    return h(
      `div.chapter.${ruled ? "ruled" : ""}`,
      { title: chapter.title },
      scenario && h("span.scenario", { style: `width:${(run < 0 ? chapters.length - at : run) * 100}%` }, scenario),
      ruled && chapter.session > 0 && h("span.number", null, chapter.session),
      (chapter.marks ?? []).filter((one) => every < 3 || !one.fight).map(mark),
      reel?.sides && reel.steps.map(round),
    );
  });
}
