// Steps through a game at once. The diagram holds every stone, so only the verdict's lines and the
// offers wait for the service to draw that position.

import { announceChange, onChange, showAddress } from "./page.js";
import { setAttribute } from "./record.js";

/** A key that is held down costs one reading of the page, and not one for each move. */
const REST_MILLISECONDS = 150;

/**
 * The move that the reader has stepped to, until the page is drawn for it. Infinity is the end.
 * @type {number | undefined}
 */
let wanted;
let steps = 0;
let revealed = 0;

function moveLinks() {
  const links = [...document.querySelectorAll(".move-list a")];
  return links.filter((link) => link instanceof HTMLAnchorElement);
}

function shownMove() {
  const links = moveLinks();
  if (wanted !== undefined) return Math.min(wanted, links.length);
  return links.findIndex((link) => link.ariaCurrent) + 1;
}

/**
 * The move that a link leads to, if it is one of the stepper's or the list's.
 * @param {HTMLAnchorElement} link
 */
function targetOf(link) {
  if (link.id === "step-first") return 1;
  if (link.id === "step-back") return Math.max(1, shownMove() - 1);
  if (link.id === "step-on") return shownMove() + 1;
  if (link.id === "step-last" || link.id === "follow-game") return Infinity;
  return moveLinks().indexOf(link) + 1 || undefined;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  const target = link && !opensElsewhere ? targetOf(link) : undefined;
  if (target === undefined) return;
  event.preventDefault();
  void stepTo(target);
}

/** @param {number} number */
async function stepTo(number) {
  const step = ++steps;
  // From the last move on, the board follows the game.
  wanted = number < moveLinks().length ? number : Infinity;
  const address = new URL(location.href);
  if (wanted === Infinity) address.searchParams.delete("move");
  else address.searchParams.set("move", String(wanted));
  announceChange();

  await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
  if (step === steps) await showAddress(address.href);
  if (step === steps) {
    wanted = undefined;
    announceChange();
  }
}

function draw() {
  const number = shownMove();
  document.getElementById("game")?.classList.toggle("is-stepping", wanted !== undefined);
  if (wanted !== undefined) drawPosition(number);
  if (number !== revealed) revealInList(number);
  revealed = number;
}

/** @param {number} number */
function drawPosition(number) {
  for (const [index, link] of moveLinks().entries()) {
    setAttribute(link, "aria-current", index + 1 === number ? "step" : undefined);
  }
  for (const stone of document.querySelectorAll(".game-board .stones > g")) {
    const own = Number(stone.textContent);
    setAttribute(stone, "visibility", own > number ? "hidden" : undefined);
    stone.classList.toggle("latest", own === number);
  }
}

/**
 * Scrolls the list alone, since the board must stay where it is.
 * @param {number} number
 */
function revealInList(number) {
  const list = document.getElementById("move-scroller");
  const link = moveLinks()[number - 1];
  if (!list || !link) return;
  const frame = list.getBoundingClientRect();
  const line = link.getBoundingClientRect();
  if (line.top < frame.top) list.scrollTop -= frame.top - line.top;
  else if (line.bottom > frame.bottom) list.scrollTop += line.bottom - frame.bottom;
}

document.addEventListener("click", onClick);
onChange(draw);
