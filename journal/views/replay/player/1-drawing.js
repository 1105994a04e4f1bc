// Builds elements. Text is only ever set as text, so users' words can't become markup.

function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const drawn = ["svg", "path", "line"].includes(tag);
  const element = drawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  const given = (value) => value !== undefined && value !== null && value !== false && value !== "";
  element.classList.add(...classes.filter(Boolean).map((one) => `rp-${one}`));
  for (const [key, value] of Object.entries(attributes ?? {})) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (given(value)) element.setAttribute(key, value);
  }
  element.append(...children.flat(3).filter(given));
  return element;
}

const ICONS = {
  first: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15.5 4 17 5.5 10.5 12l6.5 6.5-1.5 1.5-8-8z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M8.5 4 7 5.5l6.5 6.5L7 18.5 8.5 20l8-8z",
  last: "M17 5h2v14h-2zM5 5v14l11-7z",
  full: "M4 4h6v2H6v4H4zM14 4h6v6h-2V6h-4zM4 14h2v4h4v2H4zM18 14h2v6h-6v-2h4z",
  fight: "M3 3h3l11 11 2-2 1 1-2 3 3 3-2 2-3-3-3 2-1-1 2-2L3 6zM21 3v3l-5 5-3-3 5-5zM8 13l3 3-1 1 2 2-1 1-3-2-3 3-2-2 3-3-2-3 1-1 2 2z",
};
const BALLOON =
  "M60 3c-11 0-18 8-18 17 0 10 10 17 13 23h10c3-6 13-13 13-23 0-9-7-17-18-17zM60 3c-10 8-10 26-3 40M60 3c10 8 10 26 3 40" +
  "M42 21c12 4 24 4 36 0M55 43l1 7M65 43l-1 7M54 50h12l-1 6H55zM2 34h26c7 0 7-8 1-7M118 34H92c-7 0-7-8-1-7M14 39h24M106 39H82";

const icon = (name) => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));
const emblem = () => h("svg.emblem", { viewBox: "0 0 120 58", "aria-hidden": "true" }, h("path", { d: BALLOON }));

// The address of each character's picture, from the outline.
let portraits = {};

// A character's picture, over the first letters of their first and last names in their colour.
function portrait(sheet) {
  const initials = sheet.name.split(/\s+/).flatMap((word) => word.match(/[\p{L}\p{N}]/u) ?? []);
  const letters = initials.length ? initials : [[...sheet.name][0]];
  const number = sheet.name.match(/ (\d\d)$/)?.[1]; // Sailor 12 is not Sailor 1.
  const monogram = number ?? (letters.length > 1 ? letters[0] + letters[letters.length - 1] : letters[0]);
  const src = portraits[sheet.colour_rank === null ? `name ${sheet.name}` : `rank ${sheet.colour_rank}`];
  const picture = src && h("img", { src, alt: "", onerror: (event) => event.target.remove() });
  return h("span.portrait", { style: `--who:${sheet.colour}`, "aria-hidden": "true" }, monogram.toUpperCase(), picture);
}

// Which of a die's nine cells, in reading order, hold a pip.
const PIPS = { 1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568" };

function die(face, at, roll, words) {
  const dropped = roll.dropped?.includes(at);
  const pips = (roll.sides?.[at] ?? 6) === 6 && PIPS[face];
  return h(
    `span.die.${pips ? "pips" : ""}.${dropped ? "dropped" : ""}`,
    { role: "img", "aria-label": dropped ? `${face}, ${words.dropped}` : face, style: `--nth:${Math.min(at, 6)}` },
    pips ? [...pips].map((cell) => h("i", { style: `grid-area:${Math.floor(cell / 3) + 1}/${(cell % 3) + 1}` })) : face,
  );
}
