// Menus, which are `<details class="menu">`: one is open at a time, beside its button, until a click or Escape.

import { all, around, targetOf } from "./dom.js";

const MARGIN = 4;

/** @param {Element | null} [kept] */
function closeMenus(kept) {
  for (const menu of all(".menu[open]")) if (menu !== kept) menu.removeAttribute("open");
}

/** The list is fixed to the window, so that what scrolls around it doesn't cut it. Its place is kept where no redrawing reaches. */
function placeMenu() {
  const [menu] = all(".menu[open]");
  if (!menu) return;
  const [button, list] = [...menu.children].map((part) => part.getBoundingClientRect());
  const fitsBelow = button.bottom + list.height + MARGIN <= innerHeight;
  const left = Math.min(button.left, document.documentElement.clientWidth - list.width - MARGIN);
  const top = fitsBelow ? button.bottom : button.top - list.height;
  const { style } = around(menu, ".live") ?? menu;
  style.setProperty("--menu-left", `${Math.max(MARGIN, left)}px`);
  style.setProperty("--menu-top", `${Math.max(MARGIN, top)}px`);
}

addEventListener("click", (event) => {
  const menu = targetOf(event).closest?.(".menu > summary")?.parentElement;
  closeMenus(menu);
  if (!menu) return;
  event.preventDefault();
  if (event.detail < 2) menu.toggleAttribute("open"); // A double click leaves it open.
  placeMenu();
});
addEventListener("keydown", (event) => event.key === "Escape" && closeMenus());
addEventListener("scroll", placeMenu, true);
addEventListener("resize", placeMenu);
