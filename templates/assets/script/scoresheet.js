// The board of a scoresheet: a click adds the next stone, and a stone is mended by dragging it, or
// by clicking it and then its right point.

import { fieldsIn } from "./fields.js";
import { announceChange, onChange } from "./page.js";
import { onOutcome } from "./queue.js";
import { cells, drawStones, moveOn, movesOf, pointAt, setAttribute } from "./record.js";
import {
  apply,
  draft,
  form,
  isBehind,
  shownActions,
  takeFile,
  undo,
  whenRead,
} from "./sheet_draft.js";
import { adding, inserting, moving, removing } from "./sheet_edits.js";

/** A second click this soon on the stone that was just put down is a slip, and does not pick it up. */
const SLIP_MILLISECONDS = 750;

/** @type {{ task: "mending" | "inserting", number: number } | undefined} */
let chosen;
/** @type {{ number: number, from: string, to: string } | undefined} */
let drag;
let hasJustDragged = false;
let placed = { point: "", at: 0 };

const TOOLS = new Map([
  ["sheet-pass", () => place("pass")],
  ["sheet-insert", startInserting],
  ["sheet-remove", removeChosen],
  ["sheet-undo", undoLast],
]);

function startInserting() {
  if (chosen) chosen.task = "inserting";
}

function removeChosen() {
  if (chosen) apply(removing(chosen.number));
  chosen = undefined;
}

function undoLast() {
  chosen = undefined;
  undo();
}

/** @param {string} move An empty point, or a pass. */
function place(move) {
  if (!chosen) apply(adding(move));
  else if (chosen.task === "inserting") apply(inserting(chosen.number, move));
  else apply(moving(chosen.number, move));
  chosen = undefined;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const point = pointAt(event.target);
  const tool = event.target instanceof Element ? event.target.closest("button")?.id : undefined;
  if (point) {
    event.preventDefault();
    if (!hasJustDragged) clickPoint(point);
  } else if (tool && TOOLS.has(tool)) {
    // Only undoing is meant to be done twice in a moment.
    if (event.detail < 2 || tool === "sheet-undo") TOOLS.get(tool)?.();
  }
  announceChange();
}

/** @param {string} point */
function clickPoint(point) {
  const stone = moveOn(point, shownActions());
  if (!stone) {
    placed = { point, at: performance.now() };
    place(point);
    return;
  }

  const isSlip = point === placed.point && performance.now() - placed.at < SLIP_MILLISECONDS;
  if (isSlip && stone.index !== draft.refusedIndex) return;
  chosen = stone.number === chosen?.number ? undefined : { task: "mending", number: stone.number };
}

/** @param {PointerEvent} event */
function startDrag(event) {
  const point = pointAt(event.target);
  const stone = point ? moveOn(point, shownActions()) : undefined;
  if (point && stone && event.button === 0) drag = { number: stone.number, from: point, to: point };
}

/** @param {PointerEvent} event */
function followDrag(event) {
  if (!drag) return;
  // Off the board, the stone is back where it was.
  const to = pointAt(document.elementFromPoint(event.clientX, event.clientY)) ?? drag.from;
  if (to === drag.to) return;
  drag.to = to;
  draw();
}

/** @param {PointerEvent} event */
function endDrag(event) {
  const ended = drag;
  drag = undefined;
  if (!ended || ended.to === ended.from) return;
  if (event.type === "pointerup") {
    chosen = undefined;
    apply(moving(ended.number, ended.to));
    // A browser may still click the point on which the drag began.
    hasJustDragged = true;
    setTimeout(() => (hasJustDragged = false));
  }
  draw();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.key === "Escape") chosen = undefined;
  else if (!pointAt(event.target)) return;
  else if (event.key === "Delete") removeChosen();
  else if (event.key === "Backspace") undoLast();
  else if (event.key === "z" && (event.ctrlKey || event.metaKey)) undoLast();
  announceChange();
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const { target, submitter } = event;
  if (target instanceof HTMLFormElement && target.id === "form-game-file") {
    event.preventDefault();
    void takeFile(target);
  } else if (target === form && submitter?.getAttribute("value") === "show") {
    event.preventDefault();
  } else if (target === form && isBehind()) {
    event.preventDefault();
    void whenRead().then(() => form.requestSubmit(submitter));
  }
}

function draw() {
  const actions = drag ? moving(drag.number, drag.to)(shownActions()) : shownActions();
  const moves = movesOf(actions);
  if (chosen && chosen.number > moves.length) chosen = undefined;

  /** @type {Map<string, import("./record.js").Stone>} */
  const stones = new Map();
  for (const move of moves) {
    const stone = { kind: move.colour, number: move.number, mark: markOf(move, moves.length) };
    if (move.point) stones.set(move.point, stone);
  }
  drawStones(stones);
  // The second click of a double click is dropped after a submit button, and so picks no new stone up.
  for (const cell of cells()) setAttribute(cell, "type", cell.dataset.stone ? "button" : "submit");
  drawTools(moves.length);
}

/**
 * @param {import("./record.js").Move} move
 * @param {number} total
 * @returns {import("./record.js").Stone["mark"]}
 */
function markOf({ number, index }, total) {
  if (number === (drag ?? chosen)?.number) return "chosen";
  if (index === draft.refusedIndex) return "refused";
  return number === total ? "last" : undefined;
}

/** @param {number} total */
function drawTools(total) {
  const prompt = /** @type {HTMLElement} */ (document.getElementById("sheet-prompt"));
  const task = draft.isOutOfTouch && !draft.isRead ? "unread" : (chosen?.task ?? "placing");
  const words = prompt.dataset[task]?.replace("#", String(chosen?.number ?? total + 1)) ?? "";
  if (prompt.textContent !== words) prompt.textContent = words;

  const isMending = chosen?.task === "mending";
  const canUndo = draft.earlier.length + draft.waiting.length > 0;
  document.getElementById("sheet-pass")?.toggleAttribute("disabled", isMending);
  document.getElementById("sheet-insert")?.toggleAttribute("disabled", !isMending);
  document.getElementById("sheet-remove")?.toggleAttribute("disabled", !isMending);
  document.getElementById("sheet-undo")?.toggleAttribute("disabled", !canUndo);
}

/** What is saved stays in sight until the next page is there. */
function keepAsSaved() {
  for (const field of fieldsIn(form)) {
    if (field instanceof HTMLTextAreaElement) field.defaultValue = field.value;
    else if (field instanceof HTMLInputElement) field.defaultChecked = field.checked;
  }
}

form.addEventListener("click", onClick);
form.addEventListener("pointerdown", startDrag);
document.addEventListener("pointermove", followDrag);
document.addEventListener("pointerup", endDrag);
document.addEventListener("pointercancel", endDrag);
document.addEventListener("keydown", onKey);
document.addEventListener("submit", onSubmit);
onOutcome("saved", keepAsSaved);
onChange(draw);
