// Downloads a file that the server takes a while to make.

import { element } from "./dom.js";

/**
 * Meanwhile, `data-download` on `root` says how it stands.
 * @param {string} source
 * @param {HTMLElement} root
 */
export async function download(source, root) {
  if (root.dataset.download === "working") return;
  root.dataset.download = "working";
  try {
    const answer = await fetch(source);
    if (!answer.ok) throw new Error(answer.statusText);
    const file = await answer.blob();
    const name = decodeURIComponent(answer.headers.get("Content-Disposition")?.split("UTF-8''")[1] ?? "");
    const href = URL.createObjectURL(file);
    element("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000); // Safari reads it only once the user has agreed.
    root.dataset.download = file.size > Number(answer.headers.get("Hubris-Chat-Limit") ?? Infinity) ? "large" : "saved";
  } catch {
    root.dataset.download = "failed";
  }
}
