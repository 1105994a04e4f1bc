// Starts a light page: the bar and the page, with nothing around them.

import { element } from "../dom.js";
import { Page } from "../page.js";

const main = element("main", {});

const page = new Page((frame) => {
  if (!main.isConnected) {
    document.getElementById("root")?.replaceWith(main);
    for (const name of ["top", "page"]) page.mount(name, main);
  } else if (frame.widgets !== null) location.reload(); // The server gives this address to Streamlit.
});
