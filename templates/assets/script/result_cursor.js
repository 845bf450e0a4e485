// The game that the next key is for. Only the reader moves it.

import { NO_RESULT, formOf, gameRows, resultKnownAt } from "./result_rows.js";

/** Results that follow each other this closely are keyed from a list, without a look at the screen. */
const RUN_GAP_MILLISECONDS = 3000;

let chosenId = location.hash.slice(1);
const run = { startedAt: 0, lastAt: -Infinity };

export function chosenRow() {
  return gameRows().find((row) => row.id === chosenId);
}

/**
 * When the reader last looked at the screen. The cursor skips no result that has come since, or the
 * rest of their list would land one table further on.
 */
export function lastLook() {
  const now = performance.now();
  return now - run.lastAt < RUN_GAP_MILLISECONDS ? run.startedAt : now;
}

/**
 * @param {HTMLElement | undefined} row
 * @param {{ scrolls?: boolean }} [options] Nothing may move under a pointer.
 */
export function choose(row, { scrolls = true } = {}) {
  if (!row) return;
  run.lastAt = -Infinity;
  moveTo(row, scrolls);
}

/**
 * Goes on from a game that has just been given its result.
 * @param {HTMLElement} row
 * @param {{ scrolls: boolean }} options
 */
export function goOnFrom(row, { scrolls }) {
  run.startedAt = lastLook();
  run.lastAt = performance.now();
  moveTo(nextMissing(row, run.startedAt), scrolls);
}

/** @param {1 | -1} direction */
export function step(direction) {
  const rows = gameRows();
  const index = rows.findIndex((row) => row.id === chosenId);
  choose(index < 0 ? rows[0] : rows[index + direction]);
}

/**
 * The first game after that one that lacks a result, going round at the end.
 * @param {HTMLElement | undefined} after
 * @param {number} moment
 */
export function nextMissing(after, moment = performance.now()) {
  const rows = gameRows();
  const start = after ? rows.indexOf(after) + 1 : 0;
  const inTurn = [...rows.slice(start), ...rows.slice(0, start)];
  return inTurn.find((row) => formOf(row) && resultKnownAt(row, moment) === NO_RESULT);
}

/**
 * @param {HTMLElement | undefined} row
 * @param {boolean} scrolls
 */
function moveTo(row, scrolls) {
  chosenId = row?.id ?? "";
  drawCursor();
  row?.focus({ preventScroll: true });
  if (scrolls) row?.scrollIntoView({ block: "nearest" });
}

export function drawCursor() {
  if (!chosenRow()) chosenId = nextMissing(undefined, lastLook())?.id ?? "";
  for (const row of gameRows()) row.ariaCurrent = row.id === chosenId ? "true" : null;
}
