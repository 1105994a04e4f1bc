// The browser's half of live/host.py. It puts each fragment where Streamlit has made room for it,
// and has Streamlit run again only for a page with widgets.

import * as address from "../address.js";
import { busyWhile } from "../busy.js";
import { Page } from "../page.js";

/**
 * @typedef {object} Drawn What Streamlit's latest run was for.
 * @property {string} href
 * @property {string | null} widgets
 * @property {{ id: string, href: string, inPlace: boolean } | null} destination Where `go` last sent the browser.
 */

const RESEND_MS = 1500;

/** @type {Drawn | undefined} */
let drawn;
/** @type {string | undefined} */
let followed;
/** @type {string | null} */
let widgets = null;
let resending = 0;

// Streamlit keeps its `embed` parameters from the server.
const viewHere = () => address.viewOf(address.here().replace(/(?<=[?&])embed(_options)?=[^&]*/gi, ""));

/** Streamlit reads the address and runs again whenever it hears `popstate`. */
function rerun() {
  dispatchEvent(new PopStateEvent("popstate", { state: history.state }));
  clearTimeout(resending);
  resending = setTimeout(keepUp, RESEND_MS);
}

function keepUp() {
  if (drawn && (widgets || drawn.widgets) && address.viewOf(drawn.href) !== viewHere()) rerun();
  else clearTimeout(resending);
}

const page = new Page((frame) => {
  const isNews = frame.widgets !== widgets;
  widgets = frame.widgets;
  document.body.classList.toggle("no-widgets", !widgets);
  if (drawn && isNews && widgets !== drawn.widgets) rerun();
  else keepUp();
});

/** @param {{ parentElement: HTMLElement, data: { name: string, html?: string, drawn?: Drawn } }} run */
function hubrisHost({ parentElement, data }) {
  parentElement.closest("[data-testid=stMain]")?.setAttribute("data-scroller", "");
  page.mount(data.name, parentElement, data.html);
  if (!data.drawn) return;
  drawn = data.drawn;
  const { destination } = drawn;
  if (!destination || destination.id === followed) return keepUp();
  followed = destination.id;
  address.go(destination.href, destination);
}

Object.assign(window, { hubrisHost });
busyWhile(() => document.querySelector("[data-test-script-state=running], [data-test-script-state=rerunRequested]"));
// Streamlit would write the address of its latest run, which may be long out of date.
history.pushState = history.replaceState = () => {};
