// Keeps what was typed and not saved while the reader is elsewhere: over a reload, a change of
// language, signing in, or a look at another page.

import { contentOf, fieldsIn, isEdited, setContent } from "./fields.js";
import { noteClash } from "./morph.js";
import { announceChange, main } from "./page.js";
import { queue } from "./queue.js";
import { tellOfDraft } from "./tray.js";

/**
 * @typedef {object} Draft
 * @property {Record<string, string>} contents Of the edited fields, by their ids.
 * @property {Record<string, string>} basis What the form said that its sender had seen.
 * @property {number} keptAt
 */

/** An older one would come as a surprise. */
const LONGEST_KEPT_MILLISECONDS = 3_600_000;
/** These parts of a query say what a form is about. */
const SUBJECTS = ["entry", "game_id", "round"];

/** @type {WeakSet<HTMLFormElement>} */
const cancelled = new WeakSet();

export function keepDrafts() {
  addEventListener("pagehide", () => forms().forEach(keep));
  addEventListener("click", ({ target }) => {
    const form = target instanceof Element && target.closest("[data-cancel]")?.closest("form");
    if (form) cancelled.add(form);
  });

  if (forms().filter(restore).length > 0) {
    tellOfDraft();
    announceChange();
  }
}

function forms() {
  const keeping = "[id][method=post]:not([data-reload], #form-sign-in)";
  return [...main.querySelectorAll("form")].filter((form) => form.matches(keeping));
}

/** @param {HTMLFormElement} form */
function keyOf(form) {
  const query = new URLSearchParams(location.search);
  const subjects = SUBJECTS.map((name) => query.get(name));
  return JSON.stringify(["draft", location.pathname, subjects, form.getAttribute("id")]);
}

/** @param {HTMLFormElement} form */
function basisOf(form) {
  return [...form.querySelectorAll("input")].filter(({ name }) => /^(version|seen)$/.test(name));
}

/** @param {HTMLFormElement} form */
function keep(form) {
  const isSaved = queue.some((sent) => sent.form === form && sent.state === "saved");
  const edited = fieldsIn(form).filter(
    (field) => field.id && field.type !== "password" && field.type !== "file" && isEdited(field),
  );
  if (isSaved || cancelled.has(form) || edited.length === 0) {
    sessionStorage.removeItem(keyOf(form));
    return;
  }

  /** @type {Draft} */
  const draft = {
    contents: Object.fromEntries(edited.map((field) => [field.id, contentOf(field)])),
    basis: Object.fromEntries(basisOf(form).map(({ name, value }) => [name, value])),
    keptAt: Date.now(),
  };
  sessionStorage.setItem(keyOf(form), JSON.stringify(draft));
}

/**
 * @param {HTMLFormElement} form
 * @returns {boolean} Whether it changed anything.
 */
function restore(form) {
  /** @type {Draft | null} */
  const draft = JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "null");
  if (!draft || Date.now() - draft.keptAt > LONGEST_KEPT_MILLISECONDS) return false;

  for (const field of fieldsIn(form)) {
    if (Object.hasOwn(draft.contents, field.id)) setContent(field, draft.contents[field.id]);
  }
  const edited = fieldsIn(form).filter(isEdited);
  if (edited.length === 0) return false;
  for (const field of edited) field.closest("details")?.setAttribute("open", "");

  // The draft must not overwrite unawares what someone else has saved since it was begun.
  for (const field of basisOf(form)) {
    const seen = draft.basis[field.name] ?? field.value;
    if (seen !== field.value) noteClash(form);
    field.value = seen;
  }
  return true;
}

/** The next person at this browser is shown nothing of the last one's. */
export function forgetDraftsOnSignOut() {
  document.querySelector("form[action='/sign-out']")?.addEventListener("submit", () => {
    addEventListener("pagehide", () => sessionStorage.clear());
  });
}
