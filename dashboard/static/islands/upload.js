// A button that sends a picture as soon as it is chosen, and says why if it is refused. The page shows it by itself.

import { element, parsed } from "../dom.js";

/** @typedef {{ href: string, label: string, sending: string, mostBytes: number, tooHeavy: string, notSent: string }} Given */

/**
 * Gives the reason for a refusal, or "" once the picture is recorded.
 * @param {File} file
 * @param {Given} given
 */
async function send(file, { href, mostBytes, tooHeavy, notSent }) {
  if (file.size > mostBytes) return tooHeavy;
  try {
    const response = await fetch(href, { method: "POST", body: file });
    return response.ok ? "" : (parsed(await response.text()).querySelector("p")?.textContent ?? notSent);
  } catch {
    return notSent;
  }
}

/**
 * @param {HTMLElement} root
 * @param {Given} given
 */
export function mount(root, given) {
  const chooser = element("input", { type: "file", accept: "image/jpeg,image/png,image/webp", hidden: true });
  const button = element("button", { type: "button", onclick: () => chooser.click() }, given.label);
  const refusal = element("p", { className: "message refusal", hidden: true });
  refusal.setAttribute("role", "alert");
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    [button.disabled, button.textContent, refusal.hidden] = [true, given.sending, true];
    refusal.textContent = await send(file, given);
    [button.disabled, button.textContent, refusal.hidden, chooser.value] = [false, given.label, !refusal.textContent, ""];
  });
  root.replaceChildren(chooser, button, refusal);
  return {
    /** @param {Given} latest */
    update(latest) {
      given = latest;
      if (!button.disabled) button.textContent = given.label;
    },
    close() {},
  };
}
