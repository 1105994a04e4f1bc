// Keeps the tab in step with the server. It tells the socket which view to push, posts the outbox to /act,
// and passes on each frame that is newer than the one on screen, whichever way it came.

import * as address from "./address.js";
import { busyWhile, showProgress } from "./busy.js";
import { parsed, timeout } from "./dom.js";
import * as outbox from "./outbox.js";
import { Socket } from "./socket.js";

/** @import { Answer, FormValues, Frame, Write } from "./messages.js" */
/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} drawn It holds every fragment, changed or not.
 * @property {(answered: [Write, Answer][]) => void} answered
 * @property {() => void} waiting The outbox or the connection has changed.
 */

const RESEND_MS = 1500;
const ACT_MS = 15000;

/**
 * A frame comes without the fragments that an earlier one had.
 * @type {(frame: Frame, earlier?: Frame) => Frame}
 */
const completed = (frame, earlier) => {
  const fragments = Object.keys(frame.digests).map((name) => [name, frame.fragments[name] ?? earlier?.fragments[name]]);
  return { ...frame, fragments: Object.fromEntries(fragments) };
};

/** @param {Frame} frame */
const contents = (frame) => JSON.stringify({ ...frame, fragments: null, at: null });

/**
 * A long correction answers 202 with how much is done, and the same request then waits for more.
 * @type {(url: string, body: string) => Promise<Response>}
 */
const posted = async (url, body) => {
  const headers = { "Content-Type": "application/json" };
  try {
    for (;;) {
      const response = await fetch(url, { method: "POST", headers, body, signal: timeout(ACT_MS) });
      if (response.status !== 202) return response;
      showProgress((await response.json()).done);
    }
  } finally {
    showProgress(null);
  }
};

export class Wire {
  /** @type {Frame | undefined} The one on screen. */
  frame;
  /** @type {Frame | undefined} The socket's latest. */
  pushed;
  /** @type {FormValues} */
  draft = {};
  /** The numbers of the latest view, of the first one with this address, and of the one that the socket was told. */
  views = { latest: 1, atAddress: 1, told: 0 };
  /** What is out of reach. Of the database, the server says why. */
  faults = { socket: false, database: "", act: false };
  path = location.pathname;
  /** Frames are ordered on a clock that starts again with the server. */
  shownAt = 0;
  posting = false;
  resending = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.socket = new Socket({
      opened: () => {
        [this.pushed, this.views.told, this.shownAt] = [undefined, 0, 0];
        this.tell();
        this.resume();
      },
      heard: (message) => this.hear(message),
      failed: () => this.mark({ socket: true }),
    });
    address.onChange(() => {
      if (this.path !== location.pathname) [this.path, this.draft] = [location.pathname, {}];
      this.views.atAddress = ++this.views.latest;
      this.tell();
    });
    busyWhile(() => this.posting || (this.frame && this.frame.view < this.views.latest));
    this.socket.open();
  }

  get view() {
    return { href: address.here(), number: this.views.latest, draft: this.draft, memory: this.frame?.memory ?? {} };
  }

  /**
   * Asks for the page with the odds or the preview of this unfinished form.
   * @param {FormValues} draft
   */
  preview(draft) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.draft = draft;
    this.views.latest++;
    if (!this.posting) this.tell();
  }

  tell() {
    if (this.views.told < this.views.latest && this.socket.send(this.view)) this.views.told = this.views.latest;
  }

  /** @param {import("./socket.js").Pushed} message */
  hear({ frame, outage, version }) {
    if (version && version !== document.documentElement.dataset.version) return location.reload(); // An upgrade.
    this.mark({ socket: false, database: frame ? "" : (outage ?? this.faults.database) });
    if (frame) this.take((this.pushed = completed(frame, this.pushed)));
  }

  /** @param {Partial<Wire["faults"]>} faults */
  mark(faults) {
    Object.assign(this.faults, faults);
    document.body.classList.toggle("offline", Object.values(this.faults).some(Boolean));
    this.listener.waiting();
  }

  /** @param {Frame} frame */
  take(frame) {
    const shown = this.frame;
    if (frame.view < Math.max(this.views.atAddress, shown?.view ?? 0)) return;
    if (frame.view === shown?.view && frame.at <= this.shownAt) return;
    [this.frame, this.shownAt] = [frame, frame.at];
    if (shown && contents(frame) === contents(shown)) return; // The socket repeats what /act has answered.
    address.note(frame.kept);
    this.listener.drawn(frame);
    if (frame.writer !== shown?.writer) this.resume();
  }

  resume() {
    if (this.frame?.writer) outbox.adopt(this.frame.writer);
    this.post();
  }

  /**
   * @param {Omit<Write, "id" | "at">} made
   * @param {FormValues} draft What the form holds after it.
   */
  write(made, draft) {
    if (!this.frame?.writer) return;
    outbox.add(this.frame.writer, { ...made, saw: this.frame.saw, href: address.here() });
    if (JSON.stringify(draft) !== JSON.stringify(this.draft)) [this.draft, this.views.latest] = [draft, this.views.latest + 1];
    this.post();
  }

  /** Sends all that waits, one request at a time so that the order holds. */
  async post() {
    const { frame } = this;
    const writes = outbox.writesOf(frame?.writer);
    this.listener.waiting();
    if (this.posting) return;
    if (!frame?.writer || !writes.length) return this.mark({ act: false });
    clearTimeout(this.resending);
    this.posting = true;
    const reply = await this.request(frame, writes).catch(() => null);
    this.posting = false;
    // The receipts are for the page that wrote. If it is gone, they are asked for again when it is back.
    if (reply && frame.writer === this.frame?.writer) {
      const answered = outbox.writesOf(frame.writer).filter((write) => write.id in reply.answers);
      for (const write of answered) outbox.remove(frame.writer, write);
      this.listener.answered(answered.map((write) => [write, reply.answers[write.id]]));
    }
    if (reply?.frame) this.take(completed(reply.frame, frame));
    this.tell();
    this.mark({ act: !reply });
    if (reply) this.post();
    else this.resending = setTimeout(() => this.post(), RESEND_MS);
  }

  /**
   * Null if the writes must be sent again.
   * @param {Frame} frame
   * @param {Write[]} writes
   * @returns {Promise<{ answers: Record<string, Answer>, frame?: Frame } | null>}
   */
  async request(frame, writes) {
    const { kept, writer, digests } = frame;
    const url = `/act?${new URLSearchParams({ ...kept, locale: navigator.language })}`;
    const response = await posted(url, JSON.stringify({ writer, writes, view: this.view, held: digests }));
    if (response.ok) return response.json();
    if ([401, 403].includes(response.status)) this.socket.open(); // It finds out what the cookies now allow.
    if (response.status !== 400) return null;
    if (writes.length > 1) return this.request(frame, writes.slice(0, 1)); // Only the faulty one is to be refused.
    const why = parsed(await response.text()).querySelector("p");
    why?.classList.add("message", "refusal");
    const refusal = { recorded: false, said: why?.outerHTML ?? "", query: {} };
    return { answers: Object.fromEntries(writes.map(({ id }) => [id, refusal])) };
  }
}
