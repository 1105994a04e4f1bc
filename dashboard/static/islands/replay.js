// Hosts the replay player in the dashboard: fetches its reels, keeps its step in the address, and adds the tools.

import { h } from "../../../journal/views/replay/player/elements.js";
import { ReplayPlayer } from "../../../journal/views/replay/player/player.js";
import * as address from "../address.js";
import { around, store, stored, targetOf, timeout } from "../dom.js";

/** @import { View } from "../../../journal/views/replay/player/player.js" */
/** @import { Outline, Step } from "../../../journal/views/replay/player/reel.js" */
/** @import { Named, QueryChange } from "../messages.js" */
/** @typedef {{ outline: Outline, start: View, query: Named, kept: Named, language: string, edition: string, gm: boolean }} Data From widgets/replay.py. */

const ADDRESS_MS = 200;
const FETCH_MS = 30000;

/** @type {(element: HTMLElement, data: Data) => import("../islands.js").Island} */
export const mount = (element, data) => new DashboardHost(element, data);

/**
 * @param {Named} query
 * @returns {View}
 */
function viewOf(query) {
  /** @param {string} name */
  const number = (name) => Number(query[name]) || undefined;
  const step = query.step === "end" ? "end" : number("step");
  return { session: number("session"), fight: number("fight"), step, action: step ? undefined : number("action"), pace: query.pace, known: query.known === "1" };
}

/**
 * Whatever is empty leaves the address.
 * @type {(values: Record<string, unknown>) => QueryChange}
 */
const asQuery = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ? String(value) : null]));

/**
 * A copied address holds the players' number for the step, and so nothing of a secret one.
 * @param {View} view
 * @param {Pick<Outline, "fight" | "secrets">} outline
 */
function queryOf({ session, fight, step, pace, known }, { fight: alone, secrets }) {
  const story = alone ? {} : { session, pace, known: known && 1 };
  return asQuery({ fight, step, ...story, secrets: secrets && 1, action: null, at: null, previously: null });
}

/**
 * After a reload, the GM is back on the very step, even one that the address can't name.
 * @param {Named} query
 */
function secretStep(query) {
  const [last, asked] = [stored("replay"), viewOf(query)];
  return last?.search === location.search && last.step === asked.step && !asked.action ? { action: last.action } : {};
}

class DashboardHost {
  path = location.pathname;
  listening = new AbortController();
  addressing = 0;

  /**
   * @param {HTMLElement} element
   * @param {Data} data
   */
  constructor(element, data) {
    this.element = element;
    this.data = data;
    /** @type {ReplayPlayer} */
    this.player = new ReplayPlayer(element, this);
    const { signal } = this.listening;
    const followAddress = () => this.isHere() && this.player.jump(viewOf(Object.fromEntries(new URLSearchParams(location.search))));
    addEventListener("popstate", (event) => event.isTrusted && followAddress(), { signal });
    document.addEventListener("click", (event) => this.seek(around(targetOf(event), "[data-seek]")), { signal });
    const latest = data.query.previously ? { session: data.outline.previously } : null;
    const opened = this.player.open(data.outline, { ...viewOf(data.query), ...secretStep(data.query), ...data.start, ...latest });
    // The player has only now taken its room, above the list.
    if (!address.isRestoring()) document.querySelector("#fights .sought")?.scrollIntoView();
    if (latest) opened.then(() => this.player.reel && !signal.aborted && this.player.playPreviously());
  }

  /** @param {Data} data */
  update(data) {
    const stale = data.edition !== this.data.edition || data.language !== this.data.language;
    [this.data, this.path] = [data, location.pathname];
    if (stale) this.player.open(data.outline, this.player.reel ? this.player.view : { ...viewOf(data.query), ...data.start });
    else if (this.player.reel) this.moved(this.player.view);
  }

  /**
   * @param {string} path
   * @param {Record<string, unknown>} asked
   */
  url(path, asked) {
    const given = Object.entries({ ...this.data.kept, ...asked }).filter(([, value]) => value);
    return `/${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
  }

  /** @param {string} path */
  async fetch(path) {
    const answer = await fetch(this.url(path, { lang: this.data.language, secrets: this.data.outline.secrets && 1 }), { signal: timeout(FETCH_MS) });
    if (!answer.ok) throw new Error(`${path}: ${answer.status}`);
    return answer.json();
  }

  /**
   * @param {number} session
   * @param {{ known: boolean }} options
   */
  load(session, { known }) {
    return this.fetch(`reel/${known ? "known" : "session"}/${session}`);
  }

  /** @param {number} number */
  loadFight(number) {
    return this.fetch(`reel/fight/${number}`);
  }

  isHere() {
    const { fight } = this.data.outline;
    return location.pathname === this.path && (!fight || new URLSearchParams(location.search).get("fight") === String(fight));
  }

  /**
   * Safari refuses to change the address as often as a scrubber moves.
   * @param {View} view
   */
  moved(view) {
    clearTimeout(this.addressing);
    this.addressing = setTimeout(() => {
      if (!this.isHere() || address.isAhead()) return;
      address.note(queryOf(view, this.data.outline));
      store("replay", { search: location.search, step: view.step, action: view.action });
    }, ADDRESS_MS);
  }

  /** @param {HTMLElement | null} button */
  seek(button) {
    if (!button) return;
    this.player.jump({ action: Number(button.dataset.seek) });
    this.player.root.scrollIntoView({ block: "nearest" });
  }

  /**
   * The player draws its tools again as it pauses, so a tool's click is made again on a link that the page acts on.
   * @param {Named} attributes
   */
  relay(attributes) {
    this.player.pause();
    const link = this.element.appendChild(h("a", attributes));
    link.click();
    link.remove();
  }

  /**
   * @param {Step} step
   * @param {View} view
   */
  tools(step, view) {
    const { words, fight: alone, secrets } = this.data.outline;
    /** @type {(label: string, attributes: Named) => HTMLElement} */
    const tool = (label, attributes) => h("button", { onclick: () => this.relay(attributes) }, label);
    /** @type {typeof tool} */
    const leaving = (label, attributes) => {
      const button = tool(label, attributes);
      button.addEventListener("click", () => this.player.root.classList.contains("rp-full") && this.player.toggleFullScreen());
      return button;
    };
    const whatIf = asQuery({ fight: view.fight, step: view.step, secrets: secrets && 1, imagine: step.whatIf, whatif: null, change: null, dice: null });
    const verb = step.starred ? "unstar" : "star";
    const other = queryOf({ ...view, known: false }, { fight: alone, secrets: !secrets });
    const version = this.data.gm && leaving(secrets ? words.hideSecrets : words.showSecrets, { href: this.url(this.path.slice(1), other) });
    const listed = document.querySelector("#fights");
    const fights = listed && !view.fight && h("button", { onclick: () => listed.scrollIntoView() }, words.fights);
    if (!step.action) return [version, fights];
    // The players' version goes by their numbers, and the GM's log by the GM's.
    const action = this.player.reel?.own?.[step.action] ?? step.action;
    return [
      version,
      this.data.gm && !view.fight && !view.known && tool(words[verb], { "data-line": `${verb} ${action}` }),
      step.whatIf && leaving(words.whatIf, alone ? { "data-ask": JSON.stringify(whatIf) } : { href: this.url("fights", whatIf) }),
      leaving(words.log, { href: this.url("story", { entry: action }) }),
    ];
  }

  close() {
    clearTimeout(this.addressing);
    this.listening.abort();
    this.player.close();
  }
}
