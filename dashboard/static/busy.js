// Shows the notice of start_page.py once the page has waited half a second, whatever it waits for.

const PATIENCE_MS = 500;
const CHECK_MS = 125;

/** @type {(() => unknown)[]} */
const waits = [() => document.querySelector("[aria-busy=true], [data-download=working]")];

/** @param {() => unknown} isWaiting */
export const busyWhile = (isWaiting) => waits.push(isWaiting);
export const isBusy = () => waits.some((isWaiting) => isWaiting());

/** @param {number | null} done From 0 to 1, or null when nobody knows. */
export const showProgress = (done) =>
  document.querySelectorAll("#busy progress").forEach((bar) => {
    if (done === null) bar.removeAttribute("value");
    else bar.setAttribute("value", String(done));
  });

/** @type {number | null} */
let since = null;
setInterval(() => {
  // Without a connection nothing is at work, and another notice says so.
  since = isBusy() && !document.body.classList.contains("offline") ? (since ?? Date.now()) : null;
  document.body.classList.toggle("busy", since !== null && Date.now() - since >= PATIENCE_MS);
}, CHECK_MS);
