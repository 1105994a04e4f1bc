// Streamlit's uploader speaks only English. On a French page, its words are replaced as they appear.

const UPLOADER = "[data-testid=stFileUploaderDropzone], [data-testid=stTooltipErrorContent]";
const FILE_NAME = "[data-testid=stFileChipName]";
/** @type {Record<string, string>} */
const UNITS = { GB: "Go", MB: "Mo", KB: "ko", B: "o" };
/** @type {[RegExp, any][]} Each replacement is a string or a function. */
const FRENCH = [
  [/^(Upload|file upload|Add files)$/, "Choisir un fichier"],
  [/^Drag and drop .* here$/, "Déposez le fichier ici"],
  [/^Remove /, "Retirer "],
  [/^Cancel upload of /, "Annuler l’envoi : "],
  [/^Error: /, "Erreur : "],
  [/File must be (.+) or smaller\./, "Le fichier ne doit pas dépasser $1."],
  [/Only one file is allowed\./, "Un seul fichier à la fois."],
  [/(\d+)(?:\.(\d))?([GMK]?B)(?=\.?$)/, (/** @type {string[]} */ ...[, whole, tenths, unit]) => `${whole}${+tenths ? `,${tenths}` : ""} ${UNITS[unit]}`],
];
const replaced = new WeakMap();

/**
 * Its English is kept, for a change of language.
 * @param {Node} node A text or an attribute.
 */
const translate = (node) => {
  const last = replaced.get(node);
  const english = last?.shown === node.nodeValue ? last.english : node.nodeValue;
  const shown = document.documentElement.lang === "fr" ? FRENCH.reduce((words, rule) => words.replace(...rule), english) : english;
  replaced.set(node, { english, shown });
  if (node.nodeValue !== shown) node.nodeValue = shown;
};

new MutationObserver(() => {
  for (const element of document.querySelectorAll(`:is(${UPLOADER}), :is(${UPLOADER}) :not(${FILE_NAME})`)) {
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    for (const node of [...texts, element.getAttributeNode("aria-label")]) if (node) translate(node);
  }
}).observe(document.documentElement, { subtree: true, childList: true, characterData: true, attributeFilter: ["lang", "aria-label"] });
