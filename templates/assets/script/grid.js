// A board is one stop for the Tab key, and the arrows move within it.

import { onChange } from "./page.js";

const STRIDES = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  ["ArrowUp", -15],
  ["ArrowDown", 15],
]);

function leaveOneStop() {
  for (const grid of document.querySelectorAll(".grid")) {
    const points = [...grid.querySelectorAll(":scope > :not(span)")];
    const entrance = grid.querySelector(":focus") ?? points[Math.floor(points.length / 2)];
    for (const point of points) point.setAttribute("tabindex", point === entrance ? "0" : "-1");
  }
}

/** @param {KeyboardEvent} event */
function move(event) {
  const from = event.target;
  const stride = STRIDES.get(event.key);
  if (!stride || !(from instanceof Element) || !from.parentElement?.matches(".grid")) return;
  event.preventDefault();

  const cells = [...from.parentElement.children];
  for (let index = cells.indexOf(from) + stride; cells[index]; index += stride) {
    const cell = cells[index];
    if (cell instanceof HTMLElement && cell.tagName !== "SPAN") return cell.focus();
  }
}

onChange(leaveOneStop);
document.addEventListener("keydown", move);
