// The tab's one WebSocket. It opens again by itself, after a restart of the server, a sleep or a lost network.

/** @import { Frame } from "./messages.js" */
/** @typedef {{ frame?: Frame, outage?: string, version?: string }} Pushed With no field, a heartbeat. */

const REVOKED = 1008;
const RETRY_MS = 1000;
const ANSWER_MS = 4000;
const SILENCE_MS = 25000; // Two heartbeats of push.py, and some.

export class Socket {
  /** @type {WebSocket | undefined} */
  line;
  timer = 0;

  /** @param {{ opened(): void, heard(message: Pushed): void, failed(): void }} listener */
  constructor(listener) {
    this.listener = listener;
    // A new socket costs little, is known to be alive, and carries the cookies of any link opened meanwhile.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    for (const change of ["online", "offline"]) addEventListener(change, () => this.open());
  }

  open() {
    this.drop();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const line = (this.line = new WebSocket(`${scheme}://${location.host}/push?${new URLSearchParams({ locale: navigator.language })}`));
    let worked = false;
    this.expectWithin(ANSWER_MS * 2);
    line.onopen = () => this.listener.opened();
    line.onmessage = ({ data }) => {
      worked = true;
      this.expectWithin(SILENCE_MS);
      this.listener.heard(JSON.parse(data));
    };
    line.onclose = ({ code }) => {
      this.drop();
      if (code === REVOKED) return location.reload();
      if (!worked) this.listener.failed();
      this.timer = setTimeout(() => this.open(), worked ? RETRY_MS / 4 : RETRY_MS);
    };
  }

  drop() {
    clearTimeout(this.timer);
    if (!this.line) return;
    this.line.onopen = this.line.onmessage = this.line.onclose = null;
    this.line.close();
    this.line = undefined;
  }

  /** @param {number} milliseconds */
  expectWithin(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.listener.failed();
      this.open();
    }, milliseconds);
  }

  /**
   * Says whether it left. The server acknowledges each message at once.
   * @param {object} message
   */
  send(message) {
    if (this.line?.readyState !== WebSocket.OPEN) return false;
    this.line.send(JSON.stringify(message));
    this.expectWithin(ANSWER_MS);
    return true;
  }
}
