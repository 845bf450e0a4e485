// Entering a round's results by keys and clicks.

import { isForPage } from "./keys.js";
import { onChange } from "./page.js";
import { onOutcome, submit } from "./queue.js";
import {
  choose,
  chosenRow,
  drawCursor,
  goOnFrom,
  lastLook,
  nextMissing,
  step,
} from "./result_cursor.js";
import { NO_RESULT, drawRows, formOf, gameRows, ownResults, resultKnownAt } from "./result_rows.js";

const RESULT_KEYS = ["1", "0", "2", "+", "-", "*", "Delete"];

/** @type {Record<string, () => void>} */
const COMMANDS = {
  ArrowDown: () => step(1),
  ArrowUp: () => step(-1),
  " ": () => choose(nextMissing(chosenRow())),
  "/": () => jumpField()?.select(),
  Enter: openMenu,
};

onChange(() => {
  drawRows();
  drawCursor();
});
chosenRow()?.scrollIntoView({ block: "nearest" });

document.addEventListener("keydown", onKey);
document.addEventListener("submit", onSubmit);
document.addEventListener("click", onClick);
for (const outcome of /** @type {const} */ (["saved", "asking"])) {
  onOutcome(outcome, ({ form }) => closeMenuAround(form));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.target === jumpField()) onKeyInJumpField(event);
  if (!isForPage(event) || !document.querySelector("#round-tables form[data-lane]")) return;
  const isOnControl = event.target instanceof Element && event.target.closest("a, button, summary");
  if (isOnControl && (event.key === "Enter" || event.key === " ")) return;

  // A Mac's keyboard has no Delete.
  const key = event.key === "Backspace" ? "Delete" : event.key;
  if (RESULT_KEYS.includes(key)) {
    event.preventDefault();
    // A key that is held down would fill the round.
    if (!event.repeat) keyResult(key);
  } else if (Object.hasOwn(COMMANDS, key)) {
    event.preventDefault();
    complain("");
    COMMANDS[key]();
  }
}

/** @param {string} key */
function keyResult(key) {
  const row = chosenRow();
  const button = row?.querySelector(`button[data-row-key="${key}"]`);
  if (!row) complain("none-chosen");
  else if (!(button instanceof HTMLButtonElement)) complain("no-result");
  else if (!button.hidden) enter(row, button, { scrolls: true });
}

/**
 * @param {HTMLElement} row
 * @param {HTMLButtonElement} button
 * @param {{ scrolls: boolean }} options
 */
function enter(row, button, options) {
  const form = formOf(row);
  if (!form) return;
  const seen = resultKnownAt(row, lastLook()) ?? NO_RESULT;
  ownResults.set(row.id, button.value);
  submit(form, { button, fields: { seen } });

  complain("");
  closeMenuAround(button);
  if (button.value !== NO_RESULT) goOnFrom(row, options);
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const { target, submitter } = event;
  const row = gameRows().find((candidate) => formOf(candidate) === target);
  if (row && submitter instanceof HTMLButtonElement) {
    event.preventDefault();
    enter(row, submitter, { scrolls: false });
  } else if (target === document.getElementById("jump")) {
    event.preventDefault();
    jump();
  }
}

/** @param {MouseEvent} event */
function onClick({ target }) {
  if (!(target instanceof Element) || target.closest("[popover]")) return;
  const row = gameRows().find((candidate) => candidate.contains(target));
  if (row) choose(row, { scrolls: false });
}

function jumpField() {
  const field = document.getElementById("jump-table");
  return field instanceof HTMLInputElement ? field : undefined;
}

/** @param {KeyboardEvent} event */
function onKeyInJumpField(event) {
  const field = jumpField();
  if (!field || (event.key !== "/" && event.key !== "Escape")) return;
  event.preventDefault();
  field.value = "";
  complain("");
  if (event.key === "Escape") field.blur();
}

/** `3` is table 3, or the first game there that lacks a result. `3.2` is its second board or game. */
function jump() {
  const field = jumpField();
  if (!field) return;
  const place = field.value.normalize("NFKC").trim().replace(/[,。]/, ".");
  const rows = gameRows().filter((row) => `${row.dataset.place}.`.startsWith(`${place}.`));
  if (rows.length === 0) {
    // The focus stays in the field, so that the result that follows lands on no other table.
    complain("no-table");
    field.select();
    return;
  }

  const now = performance.now();
  field.value = "";
  complain("");
  choose(rows.find((row) => resultKnownAt(row, now) === NO_RESULT) ?? rows[0]);
}

function openMenu() {
  const menu = chosenRow()?.querySelector("[popover]");
  if (!(menu instanceof HTMLElement)) return;
  menu.showPopover();
  menu.querySelector("button")?.focus();
}

/** @param {Element} control */
function closeMenuAround(control) {
  const menu = control.closest(":popover-open");
  if (menu instanceof HTMLElement) menu.hidePopover();
}

/**
 * Says why a key did nothing. The page gives the words.
 * @param {string} cause
 */
function complain(cause) {
  const notice = document.getElementById("key-trouble");
  if (notice) notice.textContent = cause ? notice.getAttribute(`data-${cause}`) : "";
}
