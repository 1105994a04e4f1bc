// The writes that the server has not answered yet. Each keeps its id until then: sent twice, it records once.
//
// They are kept in local storage, which outlives the tab. Each has a key of its own, so no tab overwrites another's,
// and the key names its writer, so it goes out only from a page of the same campaign and seat.

/** @import { Write } from "./messages.js" */

const TAKE_BACK = "take back";

/**
 * What this tab sends, by key. It waits for the answer to its own writes even if another tab has delivered them.
 * @type {Map<string, { write: Write, isOwn: boolean }>}
 */
const held = new Map();
let latest = 0;

/** @type {(writer: string, id?: string) => string} */
const keyOf = (writer, id = "") => `hubris.outbox.${writer}.${id}`;

// crypto.randomUUID needs HTTPS, which a home network doesn't have.
const newId = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * Oldest first.
 * @param {string | null} [writer]
 */
export function writesOf(writer) {
  for (const [key, { isOwn }] of held) if (!isOwn && localStorage.getItem(key) === null) held.delete(key);
  const theirs = [...held].filter(([key]) => writer && key.startsWith(keyOf(writer)));
  return theirs.map(([, { write }]) => write).sort((first, second) => first.at - second.at);
}

/** @param {string | null} [writer] */
export const waitingOf = (writer) => writesOf(writer).filter((write) => write.handler !== TAKE_BACK);

/**
 * Takes on what another tab has left, or this one before a reload.
 * @param {string} writer
 */
export function adopt(writer) {
  for (const [key, text] of Object.entries(localStorage)) {
    if (key.startsWith(keyOf(writer)) && !held.has(key)) held.set(key, { write: JSON.parse(text), isOwn: false });
  }
}

/**
 * @param {string} writer
 * @param {Omit<Write, "id" | "at">} made
 */
export function add(writer, made) {
  /** @param {Partial<Write>} write */
  const meaning = ({ line, handler, value, values }) => JSON.stringify([line, handler, value, values]);
  const twins = writesOf(writer).filter((other) => meaning(other) === meaning(made)).length;
  latest = Math.max(Date.now(), latest + 1);
  const write = { ...made, id: newId(), at: latest, twins };
  held.set(keyOf(writer, write.id), { write, isOwn: true });
  try {
    localStorage.setItem(keyOf(writer, write.id), JSON.stringify(write));
  } catch {
    // The storage is full. The write is still sent, for as long as this tab is open.
  }
}

/**
 * @param {string} writer
 * @param {Write} write
 */
export function remove(writer, { id }) {
  held.delete(keyOf(writer, id));
  localStorage.removeItem(keyOf(writer, id));
}

/**
 * A write may have arrived though its answer didn't, so only the server can take it back.
 * @param {string} writer
 * @param {Write} write
 */
export function takeBack(writer, write) {
  add(writer, { handler: TAKE_BACK, value: write.id, typed: write.typed });
  remove(writer, write);
}

// Nothing is lost with the tab, but nothing is sent either until Hubris is opened again.
addEventListener("beforeunload", (event) => [...held.keys()].some((key) => key in localStorage) && event.preventDefault());
