// Mends Streamlit's uploader: it speaks only English, and it keeps the previous file when it refuses a new one.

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
  [/(This type of|\S*) files are not allowed\./, "Ce type de fichier n’est pas accepté."],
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

/** Where one file is wanted, the one chosen last is the only one that a button may send. */
function keepOnlyTheLastFile() {
  for (const zone of document.querySelectorAll("[data-testid=stFileUploaderDropzone]")) {
    if (zone.querySelector("input[multiple]") || !zone.querySelector("[aria-invalid=true]")) continue;
    const removers = /** @type {NodeListOf<HTMLElement>} */ (zone.querySelectorAll("[data-testid=stFileChipDeleteBtn] button"));
    if (removers.length > 1) removers[0].click();
  }
}

new MutationObserver(() => {
  keepOnlyTheLastFile();
  for (const element of document.querySelectorAll(`:is(${UPLOADER}), :is(${UPLOADER}) :not(${FILE_NAME})`)) {
    const texts = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE);
    for (const node of [...texts, element.getAttributeNode("aria-label")]) if (node) translate(node);
  }
}).observe(document.documentElement, { subtree: true, childList: true, characterData: true, attributeFilter: ["lang", "aria-label"] });
