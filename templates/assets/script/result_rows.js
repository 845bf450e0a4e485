// A round's games as the page and the queue have them together.

import { isPending, queue } from "./queue.js";
import { Sightings } from "./sightings.js";

export const NO_RESULT = "none";

const sightings = new Sightings();

/** In the order of the page. */
export function gameRows() {
  const rows = document.querySelectorAll("#round-tables tr[data-place]");
  return [...rows].filter((row) => row instanceof HTMLElement);
}

/**
 * A game that takes no result from this reader has none.
 * @param {HTMLElement} row
 * @returns {HTMLFormElement | null}
 */
export function formOf(row) {
  return row.querySelector("form[data-lane]");
}

/**
 * The result that the reader has last given a game, while it is not on the page yet.
 * @param {HTMLElement} row
 */
function pendingIn(row) {
  const own = queue.filter((submission) => submission.lane === row.id && isPending(submission));
  return own.filter(({ state }) => state !== "asking").at(-1);
}

/**
 * The result that the reader took a game to have at that moment.
 * @param {HTMLElement} row
 * @param {number} moment
 */
export function resultKnownAt(row, moment) {
  const pending = pendingIn(row)?.fields.get("result");
  return typeof pending === "string" ? pending : sightings.knownAt(row.id, moment);
}

/**
 * The last result that the reader gave each game.
 * @type {Map<string, string>}
 */
export const ownResults = new Map();

/** Shows what is on its way, and counts it as entered. */
export function drawRows() {
  let missing = 0;
  for (const row of gameRows()) {
    const stored = row.querySelector("input[name=seen]")?.getAttribute("value");
    if (stored) sightings.note(row.id, stored, stored === ownResults.get(row.id));

    const pending = pendingIn(row);
    const signs = pending?.button?.dataset.signs;
    const outcome = row.querySelector(".outcome");
    if (signs) outcome?.setAttribute("data-pending", signs);
    else outcome?.removeAttribute("data-pending");

    const hasTrouble = queue.some(
      (submission) =>
        submission.lane === row.id && (!isPending(submission) || submission.state === "asking"),
    );
    row.toggleAttribute("data-trouble", hasTrouble);
    if (row.classList.contains("missing") && !pending) missing++;
  }

  const count = document.getElementById("missing-count");
  if (count) count.textContent = String(missing);
}
