// Says what the move picked in a move picker means, and keeps its line of the list in sight.

import { onChange } from "./page.js";

function describePicks() {
  for (const picker of document.querySelectorAll("[data-move-picker]")) {
    const consequence = picker.querySelector(":checked")?.getAttribute("data-consequence");
    const summary = picker.querySelector("[data-picker-summary]");
    if (summary && consequence && summary.textContent !== consequence) {
      summary.textContent = consequence;
    }
  }
}

/**
 * Scrolls the list alone, since the board must stay under the pointer.
 * @param {HTMLInputElement} option
 */
function reveal(option) {
  const list = option.closest("ol");
  if (!list) return;
  const frame = list.getBoundingClientRect();
  const line = option.getBoundingClientRect();
  if (line.top < frame.top || line.bottom > frame.bottom) {
    list.scrollTop += line.top - frame.top - frame.height / 2;
  }
}

/**
 * A click on a stone would focus its line of the list, and the browser would scroll the page there.
 * @param {MouseEvent} event
 */
function pickStone(event) {
  if (!(event.target instanceof Element) || !event.target.matches(".picker-stone")) return;
  event.preventDefault();
  const option = event.target.parentElement?.querySelector("input");
  option?.focus({ preventScroll: true });
  option?.click();
}

onChange(describePicks);
document.addEventListener("click", pickStone);
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.closest("[data-move-picker]")) {
    describePicks();
    reveal(target);
  }
});
