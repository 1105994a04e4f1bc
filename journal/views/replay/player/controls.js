// What stands around the stage: buttons, notices and the timeline, with the keys and swipes that do the same.
// They show the player's state and call its methods.

import { h, icon } from "./elements.js";
import { along } from "./reel.js";
import { curves, drawChapters, drawCurves } from "./timeline.js";

/** @import { Move, ReplayPlayer } from "./player.js" */
/** @import { Chapter, Reel } from "./reel.js" */

export const PACES = ["highlights", "sessions", "actions"];
const SWIPE_PX = 50;
/** @type {Record<string, Move | undefined>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play", f: "full" };

/**
 * @param {ReplayPlayer} player
 * @param {AbortSignal} signal Ends the listening.
 */
export function listen(player, signal) {
  const { root } = player;
  document.addEventListener("keydown", (event) => onKey(player, event), { signal });
  document.addEventListener("fullscreenchange", () => root.classList.toggle("rp-full", document.fullscreenElement === root), { signal });
  // A button that was clicked gives up the focus, so that Space plays. One reached by Tab keeps it.
  root.addEventListener("click", (event) => {
    if (event.detail && isWithin(event, "button, label") && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
}

/** @type {(event: Event, selector: string) => boolean} */
const isWithin = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;

/**
 * @param {ReplayPlayer} player
 * @param {KeyboardEvent} event
 */
function onKey(player, event) {
  const how = KEYS[event.key];
  const taken = isWithin(event, `select, textarea, input:not([type=range], [type=checkbox])${how === "play" ? ", button, summary, [type=checkbox]" : ""}`);
  if (event.key === "Escape") player.root.classList.remove("rp-full");
  if (!how || taken || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  player.move(how);
}

/**
 * @param {ReplayPlayer} player
 * @param {HTMLElement} stage
 */
function followSwipes(player, stage) {
  let start = { clientX: 0, clientY: 0 };
  stage.addEventListener("touchstart", (event) => (start = event.changedTouches[0]));
  stage.addEventListener("touchend", (event) => {
    const end = event.changedTouches[0];
    const [across, down] = [end.clientX - start.clientX, end.clientY - start.clientY];
    if (Math.abs(across) > Math.max(SWIPE_PX, 2 * Math.abs(down))) player.move(across < 0 ? "next" : "back");
  });
}

/** @type {(...made: Parameters<typeof h>) => HTMLInputElement} */
const input = (...made) => /** @type {HTMLInputElement} */ (h(...made));

export class Controls {
  /**
   * Fills the player's root, with the stage in the middle.
   * @param {ReplayPlayer} player
   * @param {HTMLElement} stage
   */
  constructor(player, stage) {
    const { words, secrets } = player.outline;
    /** @param {Move} how */
    const button = (how, name = "button") => h(name, { "aria-label": words[how], title: words[how], onclick: () => player.move(how) }, icon(how));
    this.player = player;
    this.stage = stage;
    this.title = h("p.heading");
    this.leave = h("button", { onclick: () => player.leaveFight() }, words.leave);
    this.previously = h("button", { onclick: () => player.playPreviously() }, words.previously);
    this.known = input("input", { type: "checkbox", role: "switch" });
    this.known.addEventListener("change", () => player.switchTo(this.known.checked));
    this.switch = h("label.switch", null, this.known, words.known);
    this.warning = h("p.notice", null, words.uncorrected);
    this.failure = h("p.notice", { role: "alert", hidden: true }, words.failed, " ", h("button", { onclick: () => player.retry() }, words.retry));
    this.legend = h("small.legend");
    this.curves = h("div.curves");
    this.chapters = h("div.chapters");
    this.scrubber = input("input.scrubber", { type: "range", min: 0, value: 0, step: "any", "aria-label": words.timeline });
    this.scrubber.addEventListener("input", () => player.scrub(this.scrubber.valueAsNumber));
    this.paces = h("div.paces", { role: "group", "aria-label": words.pace }, PACES.map((pace) => h("button", { onclick: () => player.setPace(pace) }, words[pace])));
    this.play = button("play", "button.primary");
    this.speed = h("button", { title: words.speed, onclick: () => player.changeSpeed() });
    this.tools = h("div.tools");
    followSwipes(player, stage);
    const moves = h("div.moves", null, this.speed, button("first"), button("back"), this.play, button("next"), button("last"), button("full"));
    player.root.replaceChildren(
      h("header.top", null, this.title, this.leave, this.previously, this.switch),
      h("p.notice.secrets", { role: "status", hidden: !secrets }, words.secretsShown),
      this.warning,
      this.failure,
      stage,
      h("div.timeline", null, this.legend, this.curves, this.scrubber, this.chapters),
      h("div.controls", null, this.paces, moves, this.tools),
    );
    this.drawButtons();
  }

  drawButtons() {
    const { outline, playing, speed, pace, known, fight } = this.player;
    const label = playing ? "pause" : "play";
    this.play.replaceChildren(icon(label));
    this.play.title = outline.words[label];
    this.play.setAttribute("aria-label", outline.words[label]);
    this.speed.textContent = `×${speed === 0.5 ? "½" : speed}`;
    this.stage.setAttribute("aria-live", playing ? "off" : "polite");
    [...this.paces.children].forEach((one, at) => one.setAttribute("aria-pressed", String(PACES[at] === pace)));
    this.warning.hidden = !known || Boolean(fight);
    this.paces.hidden = known || Boolean(fight);
    this.leave.hidden = !fight || Boolean(outline.fight);
    this.switch.hidden = Boolean(fight) || !outline.secrets;
    this.previously.hidden = Boolean(fight) || !outline.previously;
  }

  /** @param {Reel} reel */
  drawTimeline(reel) {
    const { player } = this;
    const { chapters, chapter, index } = player;
    /** @param {Chapter} one */
    const loaded = (one) => player.loaded.get(player.nameOf(one));
    const lines = player.known || player.fight ? [] : curves(chapters, loaded, chapter, index);
    this.legend.textContent = reel.legend ?? "";
    this.curves.replaceChildren(...drawCurves(lines, chapters.length, player.outline));
    this.chapters.replaceChildren(...drawChapters(chapters, loaded, ({ session }, mark) => player.jump({ session, action: mark.action, opens: mark.fight, known: false })));
    Object.assign(this.scrubber, { max: chapters.length, value: chapter + along(reel, index) });
    this.scrubber.setAttribute("aria-valuetext", `${reel.title}, ${index + 1}/${reel.steps.length}`);
  }
}
