// The address names a view and what is asked of it, as in `#search?q=albatros`.

/** @typedef {{ anchor: string, asked: Record<string, string | undefined> }} Address */

/**
 * @param {string} anchor
 * @param {Record<string, unknown>} asked Empty values are left out.
 */
export function addressOf(anchor, asked) {
  const query = new URLSearchParams(Object.entries(asked).flatMap(([name, value]) => (value ? [[name, String(value)]] : []))).toString();
  return `#${encodeURIComponent(anchor)}${query && "?"}${query}`;
}

/** @returns {Address} */
export function readAddress() {
  const [anchor, query] = location.hash.slice(1).split("?");
  // This decodes the anchor, and unlike decodeURIComponent never throws.
  return { anchor: new URLSearchParams(`a=${anchor}`).get("a") ?? "", asked: Object.fromEntries(new URLSearchParams(query)) };
}
