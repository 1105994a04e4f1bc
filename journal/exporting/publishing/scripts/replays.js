// Hosts the replay player: its reels are in the file, and its step is in the address.

import { h } from "../../../views/replay/player/elements.js";
import { ReplayPlayer } from "../../../views/replay/player/player.js";
import { addressOf } from "./address.js";
import { one } from "./elements.js";

const ADDRESS_MS = 200;

/** @type {ReplayPlayer | undefined} */
let playing;
/** The address of the step on screen. */
let stepAddress = "";
let addressing = 0;

/** @param {string} name */
async function unpacked(name) {
  const bytes = Uint8Array.from(atob(one(document, `#data-${name}`).textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** Writes the player's step in the address, if one is playing. */
export function keepStep() {
  clearTimeout(addressing);
  if (stepAddress) history.replaceState(history.state, "", stepAddress);
}

export function stopReplay() {
  playing?.close();
  playing = undefined;
  stepAddress = "";
}

/**
 * @param {HTMLElement} element
 * @param {import("./address.js").Address} address
 * @param {(address: string) => void} visit
 */
export async function showReplay(element, { anchor, asked }, visit) {
  if (!globalThis.DecompressionStream) return element.replaceChildren(/** @type {HTMLTemplateElement} */ (one(document, "#too-old")).content.cloneNode(true));
  const alone = Number(element.dataset.fight) || undefined;
  /** @type {ReplayPlayer} */
  const player = new ReplayPlayer(element, {
    load: (session) => unpacked(`session-${session}`),
    loadFight: (number) => unpacked(`fight-${number}`),
    tools: (step) => [step.action && h("button", { onclick: () => visit(`#entry-${step.action}`) }, player.outline.words.log)],
    // Safari refuses to change the address as often as a scrubber moves.
    moved({ session, fight, step, pace }) {
      stepAddress = addressOf(anchor, alone ? { step } : { session, fight, step, pace });
      clearTimeout(addressing);
      addressing = setTimeout(keepStep, ADDRESS_MS);
    },
  });
  playing = player;
  const outline = await unpacked("outline");
  if (playing !== player) return;
  /** @param {string} name */
  const number = (name) => Number(asked[name]) || undefined;
  const step = asked.step === "end" ? "end" : number("step");
  await player.open({ ...outline, fight: alone }, { session: number("session"), fight: number("fight"), step, pace: asked.pace });
  if (asked.previously && playing === player) player.playPreviously();
}
