// The replay player: it chooses the step, which stage.js shows and controls.js surrounds. It needs no library.
//
// A page serves this folder (`journal.views.replay.FOLDER`) as it is, loads player.css after the stylesheets of
// journal/views/styles, and mounts the player so:
//
//   import { ReplayPlayer } from "./player.js";
//   const player = new ReplayPlayer(element, { load: (session) => reel, loadFight: (number) => reel });
//   await player.open(outline, { session: 1 });
//
// `Host` and `View` are described below, and the outline and reels in reel.js. `close` unmounts the player.

import { drawCaption, drawFightCaption } from "./caption.js";
import { Controls, listen, PACES } from "./controls.js";
import { h } from "./elements.js";
import { along } from "./reel.js";
import { showStep } from "./stage.js";

/** @import { Chapter, Outline, Reel, Step } from "./reel.js" */
/**
 * @typedef {object} Host What the page gives the player.
 * @property {(session: number, options: { known: boolean }) => Reel | Promise<Reel>} load
 * @property {(number: number) => Reel | Promise<Reel>} loadFight
 * @property {(view: View) => void} [moved] Called at each step.
 * @property {(step: Step, view: View) => unknown[]} [tools] Elements to put beside the controls. The rest is left out.
 *
 * @typedef {object} View What is on screen, or is asked for.
 * @property {number} [session]
 * @property {number | null} [fight]
 * @property {number | "end"} [step] The players' number for an action.
 * @property {number} [action]
 * @property {string} [pace]
 * @property {boolean} [known] The log as it was written, rather than as corrected.
 * @property {number} [opens] Asks for the step that opens this fight.
 * @property {number[]} [earlier] Failing all else, asks for the step after the first of these actions that is found.
 *
 * @typedef {"first" | "back" | "play" | "next" | "last" | "full"} Move
 */

const SPEEDS = [1, 2, 4, 0.5];
const PREVIOUSLY_MS = 60000;

/** @param {Reel} reel */
const lastIndex = (reel) => reel.steps.length - 1;

/**
 * The index of the step that a view asks for.
 * @param {View} view
 * @param {Reel} reel
 */
function indexOf(view, reel) {
  const { steps } = reel;
  if (view.step === "end") return lastIndex(reel);
  const found = [
    steps.findIndex((step) => view.opens && step.opens?.number === view.opens),
    steps.findIndex((step) => view.action && step.action === view.action),
    steps.findIndex((step) => view.step && step.step === view.step),
  ].find((index) => index >= 0);
  const following = view.earlier?.map((action) => steps.findIndex((step) => step.action === action) + 1).find(Boolean);
  return Math.min(found ?? following ?? 0, lastIndex(reel));
}

export class ReplayPlayer {
  /** @type {Outline} */
  outline = { words: {}, emblem: "", chapters: [] };
  /** @type {Map<string, Promise<Reel>>} */
  loading = new Map();
  /** @type {Map<string, Reel>} */
  loaded = new Map();
  /** @type {Reel | undefined} */
  reel;
  /** @type {number | null} */
  fight = null;
  chapter = 0;
  index = 0;
  known = false;
  pace = "highlights";
  speed = 1;
  playing = false;
  previously = false;
  /** Counts moves, so that one that loads slowly can tell that it was overtaken. */
  turn = 0;
  timer = 0;
  retry = () => {};
  listening = new AbortController();
  stage = h("div.stage");
  /** @type {Controls | undefined} */
  controls;

  /**
   * @param {Element} element
   * @param {Host} host
   */
  constructor(element, host) {
    this.host = host;
    this.root = element.appendChild(h("div.player"));
    listen(this, this.listening.signal);
  }

  /**
   * Starts, or starts again with a newer outline.
   * @param {Outline} outline
   * @param {View} view
   */
  open(outline, view) {
    // A link to one action goes on from it action by action, unless it names a pace.
    if (!this.reel && (view.step || view.action)) this.pace = "actions";
    this.outline = outline;
    this.loading = new Map();
    this.loaded = new Map();
    this.fight = outline.fight ?? this.fight;
    this.stage = h("div.stage", null, h("p.loading", null, outline.words.loading));
    this.controls = new Controls(this, this.stage);
    return this.show(view);
  }

  close() {
    this.turn++;
    clearTimeout(this.timer);
    this.listening.abort();
    this.root.remove();
  }

  get chapters() {
    return this.chaptersOf(this.fight);
  }

  /**
   * @param {number | null} fight
   * @returns {Chapter[]}
   */
  chaptersOf(fight) {
    return fight ? [{ fight }] : this.outline.chapters;
  }

  /** @param {Chapter} chapter */
  nameOf(chapter, known = this.known) {
    return chapter.fight ? `fight ${chapter.fight}` : `${chapter.session} ${known}`;
  }

  /** @param {Chapter} chapter */
  reelOf(chapter, known = this.known) {
    const [name, { loading, loaded, host }] = [this.nameOf(chapter, known), this];
    const load = async () => {
      const reel = await (chapter.fight ? host.loadFight(chapter.fight) : host.load(chapter.session ?? 0, { known }));
      loaded.set(name, reel);
      return reel;
    };
    const reel = loading.get(name) ?? load();
    loading.set(name, reel);
    reel.catch(() => loading.delete(name));
    return reel;
  }

  /**
   * The indexes of the steps at which the present pace stops.
   * @param {Reel} reel
   */
  stops(reel) {
    /** @param {Step} step */
    const wanted = (step) => {
      if (this.fight || this.known || (step.kind === "ending" && !this.previously)) return true;
      if (this.pace === "highlights") return step.kind === "title" || (!step.silent && (step.reason || step.opens || step.closes));
      if (this.pace === "sessions") return step.kind === "closing";
      return step.fight ? step.opens || step.grave : !step.silent;
    };
    return reel.steps.flatMap((step, index) => (wanted(step) ? [index] : []));
  }

  /**
   * A secret step takes the players' number of the last open one, so that a link says nothing of it.
   * @returns {View}
   */
  get view() {
    const { reel, index, pace, known, fight } = this;
    if (!reel) return { fight, pace, known };
    const step = reel.steps[index];
    const open = reel.steps.slice(0, index + 1).reverse().find((one) => one.step);
    const session = fight ? reel.session : this.outline.chapters[this.chapter].session;
    return { session, fight, pace, known, step: step.kind === "closing" || step.kind === "ending" ? "end" : open?.step, action: step.action };
  }

  /** @param {View} view */
  show(view) {
    const fight = this.outline.fight ?? view.fight ?? null;
    if (view.pace && PACES.includes(view.pace)) this.pace = view.pace;
    const chapter = fight ? 0 : Math.max(0, this.outline.chapters.findIndex((one) => one.session === view.session));
    return this.go(chapter, (reel) => indexOf(view, reel), fight, Boolean(view.known));
  }

  /**
   * Loads a chapter if need be, and shows the step that `choose` picks. Of moves that overlap, the last one wins.
   * @param {number} chapter
   * @param {(reel: Reel) => number} choose
   * @returns {Promise<void>}
   */
  async go(chapter, choose, fight = this.fight, known = this.known) {
    const [turn, chapters] = [++this.turn, this.chaptersOf(fight)];
    clearTimeout(this.timer);
    this.root.setAttribute("aria-busy", "true");
    const reel = await this.reelOf(chapters[chapter], known).catch(() => null);
    if (turn !== this.turn || !this.controls) return;
    this.root.removeAttribute("aria-busy");
    this.retry = () => void this.go(chapter, choose, fight, known);
    this.controls.failure.hidden = Boolean(reel);
    this.controls.known.checked = reel ? known : this.known;
    this.stage.querySelector(".rp-loading")?.remove();
    if (!reel) return this.pause();
    Object.assign(this, { reel, chapter, fight, known });
    this.index = choose(reel);
    this.draw(reel, this.controls);
    this.host.moved?.(this.view);
    if (this.playing) this.timer = setTimeout(() => this.advance(reel, 1), this.duration(reel));
    if (chapters[chapter + 1] && !known) this.reelOf(chapters[chapter + 1]);
  }

  /**
   * @param {Reel} reel
   * @param {Controls} controls
   */
  draw(reel, controls) {
    const { index, outline } = this;
    const step = reel.steps[index];
    const wholeFight = step.opens && !(step.reason && this.pace === "highlights");
    const caption = wholeFight ? drawFightCaption(step, outline) : drawCaption(reel, index, outline);
    const watch = () => this.jump({ fight: step.fight, action: step.opens ? undefined : step.action });
    if (step.fight) caption.append(h(wholeFight ? "button.primary" : "button", { onclick: watch }, outline.words.watch));
    controls.title.textContent = reel.title;
    showStep(this.stage, reel, index, outline, caption);
    controls.drawTimeline(reel);
    controls.tools.replaceChildren(...(this.host.tools?.(step, this.view) ?? []).filter((one) => one instanceof Node));
    controls.drawButtons();
  }

  /**
   * Long enough to read the words and watch the dice land.
   * @param {Reel} reel
   */
  duration(reel) {
    const step = reel.steps[this.index];
    const letters = [step.text, step.note, ...(step.lines ?? []), ...(step.best ?? []).map((one) => one.text)].join("").length;
    const reading = Math.min(1300 + letters * 35, step.best || step.kind === "ending" ? 16000 : 9000) + (step.rolls ? 700 : 0) + (step.grave ? 2000 : 0);
    return (this.previously ? Math.min(PREVIOUSLY_MS / this.stops(reel).length, 9000) : reading) / this.speed;
  }

  /**
   * @param {Reel} reel The one on screen.
   * @param {1 | -1} way
   */
  advance(reel, way) {
    /** @param {Reel} one */
    const ordered = (one) => (way > 0 ? this.stops(one) : this.stops(one).reverse());
    const index = ordered(reel).find((one) => (one - this.index) * way > 0);
    if (index !== undefined) this.go(this.chapter, () => index);
    else if (this.chapters[this.chapter + way] && !this.previously) this.go(this.chapter + way, (next) => ordered(next)[0]);
    else {
      const closing = this.previously ? reel.steps.findIndex((step) => step.kind === "closing") : lastIndex(reel);
      this.pause();
      if (way > 0) this.go(this.chapter, () => closing);
    }
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = this.previously = false;
    this.controls?.drawButtons();
  }

  /** @param {Move} how */
  move(how) {
    if (how === "full") return this.toggleFullScreen();
    const [{ reel, playing: wasPlaying }, last] = [this, this.chapters.length - 1];
    if (!reel) return;
    this.pause();
    if (how === "first") this.go(0, () => 0);
    else if (how === "last") this.go(last, lastIndex);
    else if (how !== "play") this.advance(reel, how === "next" ? 1 : -1);
    else if (!wasPlaying) {
      this.playing = true;
      if (this.chapter === last && this.index === lastIndex(reel)) this.go(0, () => 0);
      else this.advance(reel, 1);
    }
  }

  /** @param {View} view */
  jump(view) {
    this.pause();
    return this.show({ known: this.known, ...view });
  }

  /**
   * A mistake and its amendment are each in one telling only. Both follow the nearest earlier action that the two share.
   * @param {boolean} known
   */
  switchTo(known) {
    const earlier = this.reel?.steps.slice(0, this.index).flatMap((step) => step.action ?? []).reverse();
    this.jump({ ...this.view, known, earlier });
  }

  /** @param {string} pace */
  setPace(pace) {
    this.pace = pace;
    this.jump(this.view);
  }

  changeSpeed() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    this.controls?.drawButtons();
  }

  leaveFight() {
    this.jump({ session: this.reel?.session, opens: this.fight ?? undefined });
  }

  /** @param {number} value A place on the timeline, in chapters. */
  scrub(value) {
    const chapter = Math.min(Math.floor(value), this.chapters.length - 1);
    /** @type {(reel: Reel, index: number) => number} */
    const distance = (reel, index) => Math.abs(chapter + along(reel, index) - value);
    this.pause();
    this.go(chapter, (reel) => this.stops(reel).sort((a, b) => distance(reel, a) - distance(reel, b))[0]);
  }

  playPreviously() {
    this.pause();
    this.playing = this.previously = true;
    this.show({ session: this.outline.previously, pace: "highlights" });
  }

  // An iPhone has no full screen for pages: there the player only fills the window.
  toggleFullScreen() {
    const full = this.root.classList.toggle("rp-full");
    if (full) this.root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }
}
