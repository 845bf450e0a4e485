// A scoresheet that is being copied. Its text is what gets saved, and the board follows that.
//
// A click rewrites the text at once. Typed text is only understood once the service has read it,
// so a click that comes sooner waits for that, and is drawn meanwhile.

import { announceChange } from "./page.js";
import { isFilled, slotsOf } from "./queue.js";
import { askService, readingIn } from "./sheet_reader.js";

/** @typedef {import("./sheet_edits.js").Edit} Edit */
/** @typedef {import("./sheet_reader.js").Reading} Reading */

const REST_MILLISECONDS = 200;

export const form = /** @type {HTMLFormElement} */ (document.getElementById("form-sheet"));
const text = /** @type {HTMLTextAreaElement} */ (document.getElementById("sheet-moves"));
const first = readingIn(document);

export const draft = {
  /** What the text said when it was last read or rewritten. */
  actions: first.actions ?? [],
  /** Whether it still says that. */
  isRead: first.actions !== undefined,
  refusedIndex: first.refusedIndex,
  /** @type {Edit[]} */
  waiting: [],
  /** @type {string[][]} */
  earlier: [],
  isOutOfTouch: false,
};

/** Counts the changes, so that an answer about an older state is known as such. */
let revision = 0;
/** @type {Promise<void> | undefined} */
let reading;
/** The text, and not the reader, has said who had Black. So other text may say otherwise. */
let isBlackFromText = false;

export function shownActions() {
  return draft.waiting.reduce((actions, edit) => edit(actions), draft.actions);
}

/** @param {Edit} edit */
export function apply(edit) {
  if (draft.isRead) rewrite(edit(draft.actions));
  else draft.waiting.push(edit);
  announceChange();
}

export function undo() {
  if (draft.waiting.length > 0) {
    draft.waiting.pop();
  } else {
    const earlier = draft.earlier.pop();
    if (earlier) write(earlier);
  }
  announceChange();
}

/** Settles once the service has read the form as it is. */
export async function whenRead() {
  await reading;
}

/** @param {string[]} actions */
function rewrite(actions) {
  draft.earlier.push(draft.actions);
  write(actions);
}

/** @param {string[]} actions */
function write(actions) {
  setText(actions);
  // Only swaps can still tell the colours. The names of a pasted file are gone from the text.
  isBlackFromText &&= chosen("kind") === "full";
  readSoon();
}

/** @param {string[]} actions */
function setText(actions) {
  draft.actions = actions;
  draft.isRead = true;
  draft.refusedIndex = -1;
  text.value = actions.join(" ");
  // The board has its columns from a to o.
  choose("letters", "");
}

function readSoon() {
  revision++;
  for (const slot of slotsOf(form)) slot.replaceChildren();
  reading ??= readUntilCurrent();
}

async function readUntilCurrent() {
  let asked;
  do {
    await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
    asked = revision;
    const fields = new FormData(form);
    if (isBlackFromText) fields.delete("black");
    const sentText = text.value;
    const wasRead = draft.isRead;
    const answer = readingIn((await ask(fields)).page);

    // While typing goes on, the board shows as much as has been read.
    if (!wasRead && !draft.isRead && answer.actions) draft.actions = answer.actions;
    if (asked === revision && sentText === text.value) take(answer);
    announceChange();
  } while (asked !== revision);
  reading = undefined;
}

/** @param {FormData} fields */
async function ask(fields) {
  const answer = await askService(fields, () => {
    draft.isOutOfTouch = true;
    announceChange();
  });
  draft.isOutOfTouch = false;
  return answer;
}

/** @param {Reading} answer About the form as it is. */
function take(answer) {
  show(answer);
  if (!answer.actions) return;
  draft.isRead = true;
  for (const edit of draft.waiting.splice(0)) rewrite(edit(draft.actions));
}

/** @param {Reading} answer */
function show(answer) {
  draft.refusedIndex = answer.refusedIndex;
  document.getElementById("reading")?.replaceChildren(...answer.notices);
  document.getElementById("sheet-letters")?.toggleAttribute("hidden", !answer.asksForLetters);
  if (!answer.actions) return;

  choose("kind", answer.kind);
  if (isBlackFromText || !chosen("black")) {
    choose("black", answer.black);
    isBlackFromText = answer.black !== "";
  }
}

/**
 * Puts the game of a file in place of the text, or shows why it cannot.
 * @param {HTMLFormElement} fileForm
 */
export async function takeFile(fileForm) {
  fileForm.ariaBusy = "true";
  const { page, status } = await ask(new FormData(fileForm));
  fileForm.ariaBusy = null;
  for (const slot of slotsOf(fileForm)) {
    slot.replaceChildren(...(page.getElementById(slot.id)?.cloneNode(true).childNodes ?? []));
  }

  const answer = readingIn(page);
  if (status < 400 && answer.actions) {
    draft.earlier.push(shownActions());
    draft.waiting = [];
    setText(answer.actions);
    // An answer about the old text may still be on its way.
    revision++;
    if (answer.black) choose("black", "");
    show(answer);
    isBlackFromText = false;
    fileForm.closest("details")?.removeAttribute("open");
    scrollTo(0, 0);
  } else if (!slotsOf(fileForm).some(isFilled)) {
    document.getElementById("reading")?.replaceChildren(...answer.notices);
  }
  announceChange();
}

/** Whether saving now could miss a click, or go by colours that older text has told. */
export function isBehind() {
  return reading !== undefined && (draft.waiting.length > 0 || isBlackFromText);
}

/** @param {string} name */
function radios(name) {
  return [...form.querySelectorAll("input")].filter((radio) => radio.name === name);
}

/** @param {string} name */
function chosen(name) {
  return radios(name).find((radio) => radio.checked)?.value ?? "";
}

/**
 * @param {string} name
 * @param {string} value
 */
function choose(name, value) {
  for (const radio of radios(name)) radio.checked = radio.value === value;
}

/** @param {EventTarget | null} field */
function noteInput(field) {
  const name = field instanceof Element ? field.getAttribute("name") : "";
  if (name === "black") isBlackFromText = false;
  if (name === "moves" || name === "letters") {
    if (draft.isRead) draft.earlier.push(draft.actions);
    draft.isRead = false;
  }
  readSoon();
  announceChange();
}

form.addEventListener("input", ({ target }) => noteInput(target));
// The text may have been carried over a reload.
if (text.value !== text.defaultValue) noteInput(text);
