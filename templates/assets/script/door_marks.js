// The ticks for who has come and who has paid, as the page and the queue have them together.

import { isPending, queue, submit } from "./queue.js";
import { Sightings } from "./sightings.js";

/** @typedef {"present" | "paid"} Kind */

/** @type {Record<Kind, string>} */
const UNDOING = { present: "absent", paid: "unpaid" };

const sightings = new Sightings();

/**
 * The ticks that show what is on its way.
 * @type {Set<Element>}
 */
const pending = new Set();

/**
 * @param {Element} row
 * @param {Kind} kind
 * @returns {HTMLButtonElement | null}
 */
export function tickIn(row, kind) {
  return row.querySelector(`button[id^="${kind}-"]`);
}

/** @param {Element | null} tick */
export function isOn(tick) {
  return tick?.ariaPressed === "true";
}

/**
 * @param {HTMLButtonElement} tick
 * @param {boolean} on
 */
function show(tick, on) {
  const kind = tick.id.startsWith("present-") ? "present" : "paid";
  tick.ariaPressed = String(on);
  tick.name = on ? UNDOING[kind] : kind;
  pending.add(tick);
}

/**
 * @param {HTMLButtonElement} tick
 * @param {boolean} on
 */
export function mark(tick, on) {
  if (!tick.form) return;
  // The button's name says what it asks for.
  show(tick, !on);
  submit(tick.form, { button: tick, lane: tick.id });
}

/**
 * Two people who tick the same player at once must not undo each other.
 * @param {HTMLButtonElement} tick
 */
export function toggle(tick) {
  mark(tick, sightings.knownAt(tick.id, performance.now()) !== "true");
}

/** @param {boolean} isPresent */
function showEveryone(isPresent) {
  for (const row of document.querySelectorAll("#door-rows tr:not(.withdrawn)")) {
    const tick = tickIn(row, "present");
    if (tick) show(tick, isPresent);
  }
}

export function drawMarks() {
  pending.clear();
  for (const { button, fields } of queue.filter(isPending)) {
    if (button instanceof HTMLButtonElement && button.matches(".toggle")) {
      show(button, fields.has("present") || fields.has("paid"));
    } else if (fields.get("_action") === "mark-everyone" && fields.has("_agreed")) {
      showEveryone(fields.get("checked_in") === "true");
    }
  }
  // What is pending is the reader's own, and is known to them at once.
  for (const tick of document.querySelectorAll("#door-rows .toggle")) {
    sightings.note(tick.id, String(isOn(tick)), pending.has(tick));
  }

  for (const kind of Object.keys(UNDOING)) {
    const count = document.getElementById(`${kind}-count`);
    const ticks = document.querySelectorAll(`#door-rows tr:not(.withdrawn) [id^="${kind}-"]`);
    // A reader who may not mark anyone has no ticks to count.
    if (count && ticks.length > 0) count.textContent = String([...ticks].filter(isOn).length);
  }
}
