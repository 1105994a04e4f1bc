// Streamlit fetches its icon font, a third of a first visit, in case a page needs it. No player's page does.
// The browser still fetches it by itself when an icon shows.

const load = document.fonts.load.bind(document.fonts);
/** @type {(font: string, text?: string) => Promise<FontFace[]>} */
document.fonts.load = (font, text) => (font.includes("Material Symbols") ? Promise.resolve([]) : load(font, text));
