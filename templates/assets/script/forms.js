// Sends forms through the queue in place of loading a page, and marks what is pending on them.

import { isField } from "./fields.js";
import { announceChange, isInSight, main, onChange, showAddress } from "./page.js";
import {
  discard,
  isFilled,
  isPending,
  isUnderWay,
  onOutcome,
  putQuestion,
  queue,
  slotsOf,
  submit,
} from "./queue.js";
import { tellOnNextPage } from "./tray.js";
import { textOf } from "./transport.js";

/** @typedef {import("./queue.js").Submission} Submission */

const DOUBLE_CLICK_MILLISECONDS = 500;
const DOUBLE_CLICK_PIXELS = 8;

let lastClick = { at: -Infinity, x: 0, y: 0 };
let lastInputAt = 0;
/** Where the reader goes once all that they did is saved. */
let destination = "";

export function takeOverForms() {
  addEventListener("click", dropSecondClick, { capture: true });
  for (const kind of ["keydown", "pointerdown"]) addEventListener(kind, noteInput, true);
  // These listen on the window, so that a page's own module can come first.
  addEventListener("submit", onSubmit);
  addEventListener("click", onLink);
  addEventListener("input", onInput);
  addEventListener("beforeunload", (event) => {
    if (queue.some(({ state }) => state !== "saved")) event.preventDefault();
  });

  onOutcome("saved", goOn);
  onOutcome("refused", pointToFault);
  onOutcome("asking", (submission) => {
    destination = "";
    if (isAwaited(submission)) void putQuestion(submission);
  });
  onChange(markForms);
  onChange(leaveOnceSaved);
  onChange(aimLanguageLinks);
}

/**
 * The second click of a double click would hit whatever the first has put under the pointer.
 * A button that is meant to be clicked in quick succession says so with `data-repeats`.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  // A key, or a module, also clicks.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const distance = Math.hypot(event.clientX - lastClick.x, event.clientY - lastClick.y);
  const isSoon = event.timeStamp - lastClick.at < DOUBLE_CLICK_MILLISECONDS;
  if (isSoon && distance < DOUBLE_CLICK_PIXELS) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }

  const button = event.target.closest("button");
  const writes = button?.type === "submit" && button.form?.method === "post";
  if (writes && !button.closest("[data-repeats]")) {
    lastClick = { at: event.timeStamp, x: event.clientX, y: event.clientY };
  }
}

/** @param {Event} event */
function noteInput(event) {
  // Someone who signs in again is still waiting for their answer.
  if (event.target instanceof Element && event.target.closest("dialog, #tray")) return;
  const isSecondClick = event.timeStamp - lastClick.at < DOUBLE_CLICK_MILLISECONDS;
  if (event.type === "keydown" || !isSecondClick) lastInputAt = performance.now();
}

/**
 * Whether the reader has done nothing since, so that its answer may take the focus.
 * @param {Submission} submission
 */
function isAwaited(submission) {
  return lastInputAt <= submission.madeAt && !document.querySelector("dialog[open]");
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
  if (form.hasAttribute("data-reload")) return;

  if (form.getAttribute("method") === "post") {
    event.preventDefault();
    if (!isRepeat(form, event.submitter)) submit(form, { button: event.submitter });
  } else if (form.hasAttribute("data-swap")) {
    event.preventDefault();
    showQuery(form, event.submitter);
  }
}

/**
 * Someone who sees no answer yet presses again.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function isRepeat(form, button) {
  const last = queue.filter((submission) => submission.form === form).at(-1);
  if (!last || !isPending(last) || button?.closest("[data-repeats]")) return false;
  return essenceOf(last.fields) === essenceOf(new FormData(form, button));
}

/** @param {FormData} fields */
function essenceOf(fields) {
  const own = [...fields].filter(([name]) => !["_once", "_csrf", "_agreed"].includes(name));
  return JSON.stringify(
    own.map(([name, value]) => [name, value instanceof File ? value.name : value]),
  );
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function showQuery(form, button) {
  void showAddress(`${location.pathname}?${textOf(new FormData(form, button))}`);
}

/** @param {Event} event */
function onInput({ target }) {
  if (isField(target) && target.form?.dataset.swap === "as-typed") showQuery(target.form, null);
}

/** @param {MouseEvent} event */
function onLink(event) {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (event.defaultPrevented || opensElsewhere || !(link instanceof HTMLAnchorElement)) return;

  if (link.closest("[data-swap]") && link.pathname === location.pathname) {
    event.preventDefault();
    void showAddress(link.href);
  } else if (queue.some(isUnderWay) && !link.hash && !link.target) {
    event.preventDefault();
    destination = link.href;
  }
}

/** The query may have changed since the page was loaded, and a change of language keeps it. */
function aimLanguageLinks() {
  for (const link of document.querySelectorAll("a[hreflang]")) {
    const address = new URL(location.href);
    address.searchParams.set("lang", link.getAttribute("hreflang") ?? "");
    link.setAttribute("href", address.pathname + address.search);
  }
}

/**
 * @param {Submission} submission
 * @param {import("./transport.js").Done} [answer]
 */
function goOn({ form }, answer) {
  if (!answer?.address) return;
  const isSamePath = new URL(answer.address, location.href).pathname === location.pathname;
  if (isSamePath && !form.hasAttribute("data-leaves")) {
    history.replaceState(null, "", answer.address);
  } else {
    tellOnNextPage(answer.told);
    destination = answer.address;
  }
}

function leaveOnceSaved() {
  if (!destination || queue.some(isUnderWay)) return;
  location.assign(destination);
  destination = "";
}

/**
 * A refusal that the reader is waiting for is shown in its form. Any other stays in the tray too.
 * @param {Submission} submission
 */
function pointToFault(submission) {
  destination = "";
  const slot = slotsOf(submission.form).find(isFilled);
  if (!slot?.checkVisibility() || !isAwaited(submission)) return;

  discard([submission]);
  announceChange();
  const field = submission.form.querySelector("[aria-invalid]");
  if (field instanceof HTMLElement) field.focus({ preventScroll: true });
  if (!isInSight(slot)) slot.scrollIntoView({ block: "center" });
}

/** The stylesheet shows each form's and each button's `data-state`. */
function markForms() {
  for (const marked of main.querySelectorAll("[data-state]")) marked.removeAttribute("data-state");
  for (const submission of queue) {
    const state = isPending(submission) ? "pending" : submission.state;
    submission.form.dataset.state = state;
    if (submission.button) submission.button.dataset.state = state;
  }

  for (const slot of main.querySelectorAll(".fault[id]")) {
    const field = document.getElementById(slot.id.replace(/-fault$/, ""));
    if (field) field.ariaInvalid = isFilled(slot) ? "true" : null;
  }
}
