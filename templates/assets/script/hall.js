// Cuts the hall screen's lists into pages that fit it, and turns them. The clock decides which page
// is due, so that several screens agree and an update does not start again from the first.

import { onChange } from "./page.js";

/** @typedef {{ list: Element, rows: Element[] }} Slide */

const TICK_MILLISECONDS = 250;

const frame = /** @type {HTMLElement} */ (document.getElementById("lists"));
const counter = /** @type {HTMLElement} */ (document.getElementById("page-counter"));

/** @type {Slide[]} */
let slides = [];
/** @type {Slide | undefined} */
let shown;

/** @param {Element} list */
function rowsOf(list) {
  return [...list.querySelectorAll("tbody tr")];
}

/** @param {Element[]} elements */
function heightOf(elements) {
  return elements.reduce((sum, element) => sum + element.getBoundingClientRect().height, 0);
}

/** @param {Slide} slide */
function show({ list, rows }) {
  for (const other of frame.children) other.toggleAttribute("hidden", other !== list);
  for (const row of rowsOf(list)) row.toggleAttribute("hidden", !rows.includes(row));
}

/**
 * Fills each page with as many groups of rows as it has room for.
 * @param {{ rows: Element[], height: number }[]} groups
 * @param {number} room
 */
function fill(groups, room) {
  /** @type {Element[][]} */
  const pages = [];
  let left = -1;
  for (const { rows, height } of groups) {
    if (height > left) {
      pages.push([]);
      left = room;
    }
    pages.at(-1)?.push(...rows);
    left -= height;
  }
  return pages;
}

/**
 * @param {Element} list
 * @returns {Slide[]}
 */
function cut(list) {
  const all = rowsOf(list);
  if (all.length === 0) return [{ list, rows: [] }];
  show({ list, rows: all });
  const room = frame.clientHeight - (heightOf([list]) - heightOf(all)) - 2;

  // A team's match stays with its boards, if it can.
  const groups = [...list.querySelectorAll("tbody")]
    .map((body) => [...body.rows])
    .flatMap((rows) => (heightOf(rows) <= room ? [rows] : rows.map((row) => [row])))
    .filter((rows) => rows.length > 0)
    .map((rows) => ({ rows, height: heightOf(rows) }));

  // The least room that takes no more pages makes them equally full.
  const fewest = fill(groups, room).length;
  let even = heightOf(all) / fewest;
  while (even < room && fill(groups, even).length > fewest) even += 4;
  return fill(groups, Math.min(even, room)).map((rows) => ({ list, rows }));
}

function turn() {
  const index = Math.floor(Date.now() / 1000 / Number(frame.dataset.seconds)) % slides.length;
  const due = slides[index];
  if (!due || due === shown) return;
  shown = due;
  show(due);
  counter.textContent = `${index + 1} / ${slides.length}`;
}

function layOut() {
  slides = [...frame.children].flatMap(cut);
  turn();
}

onChange(layOut);
new ResizeObserver(layOut).observe(frame);
setInterval(turn, TICK_MILLISECONDS);
