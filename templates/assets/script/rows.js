// The keys that enter a result on the row that has the focus.

import { isForPage } from "./keys.js";

document.addEventListener("keydown", (event) => {
  const row = event.target instanceof Element ? event.target.closest("[data-row]") : null;
  const button = row?.querySelector(`[data-row-key="${CSS.escape(event.key)}"]`);
  if (!isForPage(event) || !(button instanceof HTMLElement)) return;
  button.click();
  if (row?.nextElementSibling instanceof HTMLElement) row.nextElementSibling.focus();
});
