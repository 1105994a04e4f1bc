// The middle of the stage: a step's words, its dice and its odds.

import { emblem, h, icon, portrait } from "./elements.js";
import { sheetsAt } from "./reel.js";

/** @import { Chance, Die, Look, Odds, Reel, Roll, Step } from "./reel.js" */

/** @type {(die: Die, at: number) => HTMLElement} */
const drawDie = ([classes, text, label], at) => h("span.die", { class: classes, role: "img", "aria-label": label, style: `--nth:${Math.min(at, 6)}` }, text);

/** @type {(roll: Roll, named: boolean) => HTMLElement} */
const drawRoll = (roll, named) =>
  h(
    "div.roll",
    null,
    named && h("small", null, roll.who),
    h("span.dice", null, roll.dice?.map(drawDie)),
    h("span.verdict", null, h("span", null, roll.added, roll.dice && " = ", h("b.total", null, roll.total), " ", roll.against), h(roll.failed ? "em.failed" : "em", null, roll.outcome)),
  );

/**
 * The sentence above it gives the count.
 * @param {[number, number]} clock
 */
const drawClock = ([filled, segments]) =>
  h(`p.clock.${filled === segments ? "full" : ""}`, { "aria-hidden": "true" }, Array.from({ length: segments }, (_, at) => h(at < filled ? "i.filled" : "i")));

/** @param {Chance} chance */
const drawChance = ([label, percent, exact, share, happened]) =>
  h("li", { style: `--share:${share}%`, "aria-current": happened && "true" }, h("span", null, label), h("b", null, percent), " ", h("small", null, exact));

/** @param {Odds} odds */
const drawOdds = ({ heading, chances, advice }) =>
  h("div.odds", null, h("small", null, heading), chances && h("ul", null, chances.map(drawChance)), advice && h("small", null, advice));

/**
 * Each stays on their own side, so the blow flies left or right.
 * @param {Reel} reel
 * @param {number} index
 * @param {Look} look
 */
function drawBlow(reel, index, look) {
  const { blow } = reel.steps[index];
  if (!blow) return null;
  const [sheets, [by, on]] = [sheetsAt(reel, index), blow];
  if (!sheets[by] || !sheets[on]) return null;
  const leftwards = !reel.sides?.[by] && reel.sides?.[on];
  return h(`div.blow.${leftwards ? "leftwards" : ""}`, null, portrait(sheets[by], look), h("span.arrow"), portrait(sheets[on], look));
}

/**
 * @param {Reel} reel
 * @param {number} index
 * @param {Look} look
 */
export function drawCaption(reel, index, look) {
  const step = reel.steps[index];
  const framed = step.kind && step.kind !== "scene" && !step.who && !step.chart;
  const note = step.note && h("blockquote.note", null, step.note);
  const rolls = step.rolls ?? [];
  return h(
    `section.caption.${step.kind ?? "action"}.${step.reason ? "highlight" : ""}.${step.grave ? "grave" : ""}.${step.note ? "noted" : ""}`,
    null,
    (framed || step.grave) && emblem(look.emblem),
    h("p.kicker", null, step.kicker),
    step.reason && h("p.reason", null, step.reason),
    step.secret && h("p.secret", null, look.words.secret),
    step.who && portrait(step.who, look),
    step.kind ? [step.text && h("h2.sentence", null, step.text), note] : [note, drawBlow(reel, index, look), h("p.sentence", null, step.text)],
    rolls.length > 0 && h("div.rolls", null, rolls.map((roll) => drawRoll(roll, rolls.length > 1))),
    step.clock && drawClock(step.clock),
    step.odds && drawOdds(step.odds),
    step.lines && h("ul.lines", null, step.lines.map((line) => h("li", null, line))),
    step.best && h("ul.lines.best", null, step.best.map(({ reason, text }) => h("li", null, h("b", null, reason), " ", text))),
  );
}

/**
 * A fight's first step stands for the whole of it, and doesn't say how it ends.
 * @param {Step} step
 * @param {Look} look
 */
export function drawFightCaption({ opens, note }, look) {
  return h(
    "section.caption.battle",
    null,
    icon("fight"),
    h("h2.sentence", null, opens?.title),
    note && h("blockquote.note", null, note),
    h("p.fighters", null, opens?.fighters.map((one) => h("span", null, portrait(one, look), one.name))),
  );
}
