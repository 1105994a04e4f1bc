// What Streamlit's scripts call, and the oldest browsers of docs/contributing/testing.md lack.
// Each does as much as those callers need, and leaves a browser's own version alone.

/** @type {(owner: object, name: string, value: unknown) => unknown} */
const supply = (owner, name, value) => name in owner || Object.defineProperty(owner, name, { value, writable: true, configurable: true });

const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
supply(iterators, "toArray", /** @this {Iterable<unknown>} */ function () {
  return [...this];
});

supply(Array.prototype, "toSorted", /** @type {(this: unknown[], compare?: () => number) => unknown[]} */ function (compare) {
  return [...this].sort(compare);
});

supply(AbortSignal, "timeout", (/** @type {number} */ milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
});

// The charts copy their specifications, which are plain data.
supply(window, "structuredClone", /** @type {(value: unknown) => unknown} */ function clone(value) {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Date) return new Date(value);
  if (Array.isArray(value)) return value.map((item) => clone(item));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, clone(item)]));
});

// Streamlit builds regular expressions with the `v` flag as it loads. They mean the same with `u`,
// once each subtraction `[A--B]` is written, from the inside out, as "not B, then A".
if (!("unicodeSets" in RegExp.prototype)) {
  const subtraction = /\[(\\p\{\w+\}|\(\?:\(\?!.*?\))--(\\[pu]\{\w+\}|\\.)\]/;
  /** @type {(source: string) => string} */
  const rewritten = (source) => (subtraction.test(source) ? rewritten(source.replace(subtraction, "(?:(?![$2])$1)")) : source);
  /** @type {(given: string[]) => [string, string]} */
  const older = ([source, flags]) => (flags?.includes("v") ? [rewritten(source), flags.replace("v", "u")] : [source, flags]);
  window.RegExp = new Proxy(RegExp, {
    apply: (native, _, given) => native(...older(given)),
    construct: (native, given, subclass) => Reflect.construct(native, older(given), subclass),
  });
}
