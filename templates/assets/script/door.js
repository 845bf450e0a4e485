// The list at the door: it narrows as a name is typed, and Enter checks that player in.

import { drawMarks, isOn, mark, tickIn, toggle } from "./door_marks.js";
import { isForPage } from "./keys.js";
import { onChange, searchAfterPause } from "./page.js";
import { searchFor } from "./spelling.js";

const query = /** @type {HTMLInputElement} */ (document.getElementById("door-query"));
const status = /** @type {HTMLElement} */ (document.getElementById("door-status"));

/** The row that the arrow keys have chosen among several. */
let chosenId = "";
/** What was last said of an Enter that checked nobody in. */
let complaint = "";
/** A row stays until the search or the filter changes, so that ticking it moves no other. */
let listed = { view: "", ids: new Set() };

onChange(draw);
query.addEventListener("input", onInput);
query.addEventListener("keydown", onKeyInField);
document.addEventListener("keydown", typeIntoField);
document.addEventListener("submit", onSubmit);

function allRows() {
  const rows = document.querySelectorAll("#door-rows > tr");
  return [...rows].filter((row) => row instanceof HTMLElement);
}

function shownRows() {
  return allRows().filter((row) => !row.hidden);
}

/** @param {HTMLElement} row */
function hasTypedNumber(row) {
  return row.querySelector(".start-number")?.textContent === query.value.normalize("NFKC").trim();
}

/**
 * @param {HTMLElement} row
 * @param {string | null} filter
 */
function passes(row, filter) {
  if (filter !== "absent" && filter !== "unpaid") return true;
  const tick = tickIn(row, filter === "absent" ? "present" : "paid");
  return tick ? !isOn(tick) && !row.matches(".withdrawn") : !row.hidden;
}

/** The row that Enter is for. */
function chosenRow() {
  const rows = shownRows();
  const chosen = rows.find((row) => row.id === chosenId) ?? rows.find(hasTypedNumber);
  return chosen ?? (rows.length === 1 && query.value.trim() ? rows[0] : undefined);
}

function draw() {
  drawMarks();
  const filter = new URLSearchParams(location.search).get("only");
  const view = JSON.stringify([query.value, filter]);
  if (view !== listed.view) listed = { view, ids: new Set() };

  const isSpelledSo = searchFor(query.value);
  for (const row of allRows()) {
    const isFound = hasTypedNumber(row) || isSpelledSo(row.dataset.spellings ?? "");
    if (isFound && passes(row, filter)) listed.ids.add(row.id);
    row.hidden = !listed.ids.has(row.id);
  }

  const chosen = chosenRow();
  for (const row of allRows()) row.ariaCurrent = row === chosen ? "true" : null;
  document.getElementById("door-empty")?.toggleAttribute("hidden", shownRows().length > 0);
  status.textContent = complaint || (status.dataset.hint ?? "");
  status.classList.toggle("complaint", complaint !== "");
}

function onInput() {
  chosenId = "";
  complaint = "";
  draw();
  // The service adds those whom it finds in the register.
  searchAfterPause(query.value);
}

/** @param {KeyboardEvent} event */
function onKeyInField(event) {
  if (event.isComposing || (event.key !== "ArrowDown" && event.key !== "ArrowUp")) return;
  event.preventDefault();
  const rows = shownRows();
  const index = rows.findIndex((row) => row === chosenRow());
  const next = rows[Math.max(0, index + (event.key === "ArrowDown" ? 1 : -1))];
  if (!next) return;

  chosenId = next.id;
  complaint = "";
  draw();
  next.scrollIntoView({ block: "nearest" });
}

/**
 * A name can be typed without a click in the field first.
 * @param {KeyboardEvent} event
 */
function typeIntoField(event) {
  if (isForPage(event) && /^[\p{Letter}\d]$/u.test(event.key)) query.focus();
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const { target, submitter } = event;
  if (target === query.form) {
    event.preventDefault();
    if (status.dataset.hint) checkInChosen();
  } else if (submitter instanceof HTMLButtonElement && submitter.matches(".toggle")) {
    event.preventDefault();
    toggle(submitter);
  }
}

function checkInChosen() {
  const row = chosenRow();
  if (!row) {
    if (!query.value.trim()) return;
    complaint = (shownRows().length > 0 ? status.dataset.several : status.dataset.nobody) ?? "";
    draw();
    return;
  }

  const tick = row.matches(".withdrawn") ? null : tickIn(row, "present");
  const obstacle = tick ? isOn(tick) && status.dataset.already : status.dataset.withdrawn;
  if (tick && !obstacle) mark(tick, true);

  query.value = "";
  onInput();
  if (obstacle) complaint = `${row.querySelector("a")?.textContent}: ${obstacle}`;
  draw();
}
