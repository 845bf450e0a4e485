// Binds each click on a game's board to the record that its maker sees, and draws it at once.
//
// That record is the stored one and all that is still on its way. The service takes an action only
// if the record has come to just that, so a move never lands on another number or colour.

import { drawOffers, earlyOffers, tickedOffers, toggleEarlyOffer } from "./offers.js";
import { announceChange, onChange } from "./page.js";
import { isPending, onOutcome, queue, submit } from "./queue.js";
import { actionsIn, cells, drawStones, moveOn, movesOf, pointAt, setAttribute } from "./record.js";
import { tell } from "./tray.js";

/** @typedef {import("./queue.js").Submission} Submission */

const form = /** @type {HTMLFormElement} */ (document.getElementById("form-play"));

/** The two taps of a bounce or a double tap come sooner than this. */
const SHORTEST_LOOK_MILLISECONDS = 250;

/**
 * The point that a player has tapped once, and in which position.
 * @type {{ point: string, record: string, at: number } | undefined}
 */
let aim;

function storedRecord() {
  return actionsIn(form.dataset.record);
}

function submissions() {
  return queue.filter(({ lane }) => lane === form.dataset.lane);
}

/** @param {Submission} submission */
function actionsOf({ fields }) {
  return actionsIn(String(fields.get("actions")).toLowerCase());
}

/**
 * What the record will have been sent once the queue is through, or nothing if the page shows that.
 * It may hold the word `undo`.
 */
function awaitedRecord() {
  const last = submissions().filter(isPending).at(-1);
  if (!last) return undefined;
  // A player's draw is only an offer, which no record holds.
  const sent = actionsOf(last).filter((action) => action !== "draw");
  const awaited = [...actionsIn(String(last.fields.get("seen"))), ...sent];
  return isStored(awaited) ? undefined : awaited;
}

/** @param {string[]} awaited */
function isStored(awaited) {
  // The service writes out each `stay` that playing on implies.
  const isWritten = (/** @type {string} */ action) => action !== "stay";
  const stored = storedRecord().filter(isWritten);
  const isAllThere = awaited.filter(isWritten).every((action, index) => action === stored[index]);
  return isAllThere && awaited.length <= storedRecord().length;
}

function seenRecord() {
  return awaitedRecord() ?? storedRecord();
}

/** The same with each `undo` carried out. */
function expectedActions() {
  /** @type {string[]} */
  const actions = [];
  for (const word of seenRecord()) {
    if (word === "undo") actions.pop();
    else actions.push(word);
  }
  return actions;
}

/** @param {string[]} actions */
function areOffersNext(actions) {
  const hasOffers = actions.some((action) => action.startsWith("offer:"));
  const hasAsked =
    actions.at(-1) === "stay" && new URLSearchParams(location.search).get("offering");
  const isOffered = "fifthIsOffered" in form.dataset || Boolean(hasAsked);
  return isOffered && movesOf(actions).length === 4 && !hasOffers;
}

/**
 * Whether a point takes a click while the page is behind the queue, and cannot say so itself.
 * @param {string} point
 * @param {string[]} actions
 */
function isOpenAhead(point, actions) {
  const last = actions.at(-1) ?? "";
  const actsAgain = "goesOn" in form.dataset || last === "stay";
  if (!actsAgain || moveOn(point, actions)) return false;
  return !last.startsWith("offer:") || last.split(/[:,]/).includes(point);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const point = pointAt(event.target);
  const cell = event.target;
  if (!point || !(cell instanceof HTMLElement)) return;
  // Offers are ticked like any other box.
  if (cell instanceof HTMLInputElement && !awaitedRecord()) return;

  event.preventDefault();
  if (cell.ariaDisabled) return;
  const actions = expectedActions();
  if (areOffersNext(actions)) {
    toggleEarlyOffer(point);
    announceChange();
    return;
  }
  if (!isConfirmed(point, event)) return;
  const isPick = actions.at(-1)?.startsWith("offer:");
  send(form, isPick ? `pick:${point}` : point, point);
}

/**
 * A finger covers the point that it taps, and a player cannot take a stone back.
 * @param {string} point
 * @param {MouseEvent} event
 */
function isConfirmed(point, event) {
  const isTap = event instanceof PointerEvent && event.pointerType === "touch";
  if (!isTap || !form.dataset.tapAgain) return true;
  if (aim && aimedPoint() === point) return event.timeStamp - aim.at >= SHORTEST_LOOK_MILLISECONDS;

  aim = { point, record: seenRecord().join(" "), at: event.timeStamp };
  announceChange();
  return false;
}

function aimedPoint() {
  return aim?.record === seenRecord().join(" ") ? aim.point : undefined;
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const { target, submitter } = event;
  if (!(target instanceof HTMLFormElement) || target.dataset.lane !== form.dataset.lane) return;
  event.preventDefault();

  const typed = typedField(target);
  if (typed) {
    send(target, typed.value, typed.value);
    typed.value = "";
  } else if (submitter instanceof HTMLButtonElement) {
    if (submitter.hasAttribute("formaction")) history.replaceState(null, "", submitter.formAction);
    const isOffer = submitter.value === "offer";
    send(form, isOffer ? `offer:${tickedOffers().join(",")}` : submitter.value, submitter);
    submitter.closest("details")?.removeAttribute("open");
  }
}

/** @param {HTMLFormElement} sender */
function typedField(sender) {
  const field = sender.querySelector("[type=text]");
  return field instanceof HTMLInputElement ? field : null;
}

/**
 * @param {HTMLFormElement} sender
 * @param {string} actions
 * @param {string | HTMLButtonElement} source The button that was pressed, or what to call it.
 */
function send(sender, actions, source) {
  const fields = { seen: seenRecord().join(" "), actions };
  submit(
    sender,
    typeof source === "string" ? { fields, about: source } : { fields, button: source },
  );
}

function draw() {
  const isAhead = awaitedRecord() !== undefined;
  const actions = expectedActions();
  document.getElementById("game")?.classList.toggle("is-sending", isAhead);

  // What is due has been answered already, and the page has yet to say what comes next.
  for (const button of document.querySelectorAll("#controls [data-due]")) {
    button.toggleAttribute("disabled", isAhead);
  }
  if (!areOffersNext(actions)) earlyOffers.clear();
  drawOffers();

  for (const cell of cells()) {
    const isOpen = isAhead ? isOpenAhead(pointAt(cell) ?? "", actions) : cell.hasAttribute("name");
    setAttribute(cell, "aria-disabled", isOpen ? undefined : "true");
  }
  drawStones(unstoredStones(actions));

  const detail = document.querySelector("#status span");
  if (detail && aimedPoint()) detail.textContent = form.dataset.tapAgain ?? "";
}

/** @param {string[]} expected */
function unstoredStones(expected) {
  const stored = storedRecord();
  /** @type {Map<string, import("./record.js").Stone>} */
  const stones = new Map();

  const unsent = submissions().filter((submission) => !isPending(submission));
  for (const { point } of movesOf(unsent.flatMap(actionsOf))) {
    if (point && !moveOn(point, stored)) stones.set(point, { kind: "white", mark: "held" });
  }
  for (const point of earlyOffers) stones.set(point, { kind: "offer", mark: "pending" });

  const isUndoing = seenRecord().includes("undo");
  for (const { point } of isUndoing ? movesOf(stored) : []) {
    if (point && !moveOn(point, expected)) stones.set(point, { kind: "gone" });
  }
  for (const { point, colour, number } of movesOf(expected)) {
    if (point && !moveOn(point, stored))
      stones.set(point, { kind: colour, number, mark: "pending" });
  }

  const aimed = aimedPoint();
  const next = movesOf([...expected, "pass"]).at(-1);
  if (aimed && next) stones.set(aimed, { kind: next.colour, mark: "chosen" });
  return stones;
}

document.addEventListener("click", onClick);
document.addEventListener("submit", onSubmit);
document.addEventListener("change", draw);
onChange(draw);

// The board itself shows a move, and a notice would cover a phone's controls.
onOutcome("saved", ({ lane }) => {
  if (lane === form.dataset.lane) tell("");
});
onOutcome("refused", ({ form: sender, lane, fields }) => {
  const typed = lane === form.dataset.lane ? typedField(sender) : null;
  if (typed && !typed.value) typed.value = String(fields.get("actions"));
});
