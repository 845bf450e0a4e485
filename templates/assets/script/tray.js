// The notices in the corner: what was saved, what was not and why, and a lost connection. They lie
// over the page, so that none moves it.

import { following } from "./live.js";
import { announceChange, main, onChange, reading } from "./page.js";
import { discard, isUnderWay, onOutcome, putQuestion, queue } from "./queue.js";
import { session, signIn } from "./session.js";

/** @typedef {import("./queue.js").Submission} Submission */

/**
 * @typedef {object} Notice
 * @property {string} look A class of the stylesheet.
 * @property {string} heading
 * @property {string[]} lines
 * @property {{ label: string, press: () => void }} [button]
 */

const TOLD_KEY = "tengen-told";

const tray = /** @type {HTMLElement} */ (document.getElementById("tray"));
const told = /** @type {HTMLElement} */ (document.getElementById("told"));
const list = /** @type {HTMLElement} */ (document.getElementById("troubles"));

/**
 * Each notice's element, by its words. One that stays the same keeps its element and the focus.
 * @type {Map<string, HTMLElement>}
 */
let shown = new Map();

export function showTray() {
  onOutcome("saved", (_, answer) => tell(answer?.told ?? ""));
  onOutcome("refused", () => tell(""));
  onChange(drawTroubles);

  const carried = sessionStorage.getItem(TOLD_KEY);
  sessionStorage.removeItem(TOLD_KEY);
  if (carried) tell(carried);
}

/**
 * Shows a sentence for a few seconds.
 * @param {string} sentence
 */
export function tell(sentence) {
  told.replaceChildren(...(sentence ? [element("p", sentence)] : []));
}

export function tellOfDraft() {
  if (told.childElementCount === 0) tell(words("draft-restored"));
}

/** @param {string} sentence */
export function tellOnNextPage(sentence) {
  sessionStorage.setItem(TOLD_KEY, sentence);
}

/**
 * The page gives the words, in the reader's language. Its content may have its own.
 * @param {string} name
 */
function words(name) {
  return main.getAttribute(`data-${name}`) ?? tray.getAttribute(`data-${name}`) ?? "";
}

function drawTroubles() {
  const before = shown;
  shown = new Map();
  for (const notice of [...refusals(), ...questions(), ...connection()]) {
    const key = JSON.stringify(notice);
    shown.set(key, before.get(key) ?? draw(notice));
  }

  for (const [key, box] of before) {
    if (!shown.has(key)) box.remove();
  }
  for (const box of shown.values()) {
    if (!box.isConnected) list.prepend(box);
  }
  tray.toggleAttribute("data-busy", queue.some(isUnderWay));
}

/** @returns {Notice[]} */
function connection() {
  const unsent = queue.filter(isUnderWay);
  const lines = unsent.map((submission) => submission.about);
  if (session.hasEnded && words("link-ended")) {
    return [{ look: "warning", heading: words("link-ended"), lines }];
  }
  if (session.hasEnded) {
    const button = { label: words("sign-in"), press: signIn };
    return [{ look: "warning", heading: words("session-ended"), lines, button }];
  }
  if (unsent.some((submission) => submission.failures > 0)) {
    return [{ look: "warning", heading: words("not-sent"), lines }];
  }
  if (reading.isFailing || following.isBroken) {
    return [{ look: "warning", heading: words("out-of-touch"), lines: [] }];
  }
  return reading.refusal ? [{ look: "warning", heading: reading.refusal, lines: [] }] : [];
}

/** @returns {Notice[]} */
function questions() {
  const asking = queue.filter((submission) => submission.state === "asking");
  return asking.map((submission) => ({
    look: "warning",
    heading: words("needs-answer"),
    lines: [submission.about],
    button: { label: words("answer"), press: () => putQuestion(submission) },
    // Two questions may have the same words.
    madeAt: submission.madeAt,
  }));
}

/** One notice for each refusal, with all that is held back behind it. */
function refusals() {
  /** @type {Map<unknown, Submission[]>} */
  const byLane = new Map();
  for (const submission of queue) {
    if (submission.state !== "refused" && submission.state !== "held") continue;
    const lane = submission.lane ?? submission;
    byLane.set(lane, [...(byLane.get(lane) ?? []), submission]);
  }
  return [...byLane.values()].map(noticeOfRefusal);
}

/**
 * @param {Submission[]} submissions
 * @returns {Notice & { madeAt: number }}
 */
function noticeOfRefusal(submissions) {
  const refused = submissions.find((submission) => submission.state === "refused");
  const held = submissions.filter((submission) => submission.state === "held");

  const lines = refused ? [refused.refusal] : [];
  if (held.length > 0) {
    lines.push(`${words("held-back")}: ${held.map((submission) => submission.about).join("; ")}`);
  }
  const press = () => {
    discard(submissions);
    announceChange();
  };
  return {
    look: "problem",
    heading: [words("not-saved"), refused?.about].filter(Boolean).join(" · "),
    lines,
    button: { label: words("dismiss"), press },
    madeAt: submissions[0].madeAt,
  };
}

/** @param {Notice} notice */
function draw({ look, heading, lines, button }) {
  const box = element("div", "");
  box.className = `notice ${look}`;
  box.role = "alert";
  box.append(element("b", heading));
  if (button) {
    const control = element("button", button.label);
    control.addEventListener("click", button.press);
    box.append(control);
  }
  box.append(...lines.map((line) => element("p", line)));
  return box;
}

/**
 * @param {string} tag
 * @param {string} text
 */
function element(tag, text) {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}
