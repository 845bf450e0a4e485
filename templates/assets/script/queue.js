// Everything that the reader submits, in order, until the page shows it or they have seen why not.
//
// Forms that name a `data-lane`, such as those of one game, wait only for their own lane, and are
// held back after a refusal in it. A form without one waits for all that came before.

import { askInDialog } from "./dialog.js";
import { contentOf, fieldsIn } from "./fields.js";
import { forgetClash } from "./morph.js";
import { announceChange, holdingStill, leaveAnswer, refresh, showAnswer } from "./page.js";
import { askToSignIn, session } from "./session.js";
import { REACTION_MILLISECONDS } from "./sightings.js";
import { isChosenFile, pauseAfter, request } from "./transport.js";

/**
 * `saved` lasts until the page shows it, and `asking` until the reader answers a question.
 * @typedef {"waiting" | "sending" | "asking" | "saved" | "refused" | "held"} State
 */

/**
 * @typedef {object} Submission
 * @property {State} state
 * @property {HTMLFormElement} form
 * @property {HTMLElement | null} button
 * @property {string} address
 * @property {FormData} fields As they were when the reader acted.
 * @property {Map<import("./fields.js").Field, string>} contents What each field held then.
 * @property {string | undefined} lane
 * @property {string} about What it is, in the reader's words.
 * @property {number} madeAt
 * @property {number} answeredAt
 * @property {number} failures How often it has been sent without an answer.
 * @property {string} refusal
 * @property {Element} [question]
 */

/** A browser has six connections to a host, and the stream and the page need theirs. */
const MOST_AT_ONCE = 3;
const CONFLICT = 409;

/** @type {Submission[]} */
export const queue = [];

/** Tells of each submission that is `saved`, `refused`, `asking` or `answered` with a page. */
const outcomes = new EventTarget();

/**
 * Whether it is on its way, or saved and not yet on the page. A module draws these as pending.
 * @param {Submission} submission
 */
export function isPending({ state }) {
  return state !== "refused" && state !== "held";
}

/** @param {Submission} submission */
export function isUnderWay({ state }) {
  return state === "waiting" || state === "sending";
}

/**
 * Queues a form as it is at this moment.
 * @param {HTMLFormElement} form
 * @param {object} [options]
 * @param {HTMLElement | null} [options.button] The submit button that sends it.
 * @param {Record<string, string>} [options.fields] In place of the form's own of those names.
 * @param {string} [options.about]
 * @param {string} [options.lane] For a form that many rows share.
 * @returns {Submission}
 */
export function submit(form, { button = null, fields = {}, about, lane } = {}) {
  /** @type {Submission} */
  const submission = {
    state: "waiting",
    form,
    button,
    address: form.getAttribute("action") ?? location.pathname + location.search,
    fields: new FormData(form, button),
    contents: new Map(fieldsIn(form).map((field) => [field, contentOf(field)])),
    lane: lane ?? form.dataset.lane,
    about: about ?? describe(form, button),
    madeAt: performance.now(),
    answeredAt: 0,
    failures: 0,
    refusal: "",
  };
  for (const [name, value] of Object.entries(fields)) submission.fields.set(name, value);
  submission.fields.set("_once", newKey());

  if (followsRefusal(submission)) submission.state = "held";
  else discard(queue.filter((other) => other.state === "refused" && isAlike(other, submission)));
  queue.push(submission);
  advance();
  return submission;
}

/**
 * Gives submissions up, once the reader has seen what became of them.
 * @param {Submission[]} submissions
 */
export function discard(submissions) {
  for (const submission of submissions) {
    if (queue.includes(submission)) queue.splice(queue.indexOf(submission), 1);
  }
}

/**
 * Puts a submission's question to the reader, and sends it again if they agree.
 * @param {Submission} submission
 */
export async function putQuestion(submission) {
  if (!submission.question) return;
  const answered = await askInDialog(submission.question);
  if (answered) {
    // A page cannot carry a file back.
    for (const [name, value] of submission.fields) {
      if (isChosenFile(value)) answered.set(name, value);
    }
    submission.fields = answered;
    submission.madeAt = performance.now();
    submission.state = "waiting";
  } else {
    holdBackAfter(submission);
    discard([submission]);
  }
  advance();
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 */
function describe(form, button) {
  const action = button?.dataset.about ?? button?.ariaLabel ?? button?.textContent.trim();
  return [form.dataset.about, action].filter(Boolean).join(": ");
}

/** The service applies a key once, however often it is sent. */
function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * @param {Submission} one
 * @param {Submission} other
 */
function isAlike(one, other) {
  return one.lane ? one.lane === other.lane : one.form === other.form;
}

/** @param {Submission} submission */
function followsRefusal(submission) {
  if (!submission.lane) return false;
  return queue.some((other) => {
    if (other.lane !== submission.lane) return false;
    const isUnseen = submission.madeAt - other.answeredAt < REACTION_MILLISECONDS;
    return other.state === "held" || (other.state === "refused" && isUnseen);
  });
}

/** @param {Submission} failed */
function holdBackAfter(failed) {
  for (const other of queue) {
    if (failed.lane && other.lane === failed.lane && other.state === "waiting")
      other.state = "held";
  }
}

/** @param {Submission} submission */
function mayGo(submission) {
  if (queue.filter(({ state }) => state === "sending").length >= MOST_AT_ONCE) return false;
  return queue.slice(0, queue.indexOf(submission)).every((earlier) => {
    if (earlier.state === "asking") return !isAlike(earlier, submission);
    const isApart = earlier.lane && submission.lane && earlier.lane !== submission.lane;
    return isApart || !isUnderWay(earlier);
  });
}

function advance() {
  for (const submission of queue) {
    if (submission.state === "waiting" && mayGo(submission)) void send(submission);
  }
  announceChange();
}

/** @param {Submission} submission */
async function send(submission) {
  submission.state = "sending";
  const hasFile = [...submission.fields.values()].some(isChosenFile);
  if (hasFile && !(await readFiles(submission))) return refuseChangedFile(submission);

  const answer = await deliver(submission);
  submission.failures = 0;
  submission.answeredAt = performance.now();

  if (answer.kind === "done") accept(submission, answer);
  else takePage(submission, answer);
  advance();
}

/**
 * A browser cannot send a file that has changed since it was chosen, and fails as if it had no
 * connection. A copy in memory can be sent as often as it takes.
 * @param {Submission} submission
 * @returns {Promise<boolean>} Whether all could be read.
 */
async function readFiles({ fields }) {
  try {
    for (const [name, file] of [...fields]) {
      if (!(file instanceof File) || !isChosenFile(file)) continue;
      fields.set(name, new File([await file.arrayBuffer()], file.name, { type: file.type }));
    }
    return true;
  } catch {
    return false;
  }
}

/** @param {Submission} submission */
function refuseChangedFile(submission) {
  submission.state = "refused";
  submission.refusal = document.getElementById("tray")?.getAttribute("data-file-changed") ?? "";
  for (const field of fieldsIn(submission.form)) {
    if (field.type === "file") field.value = "";
  }
  holdingStill(() => fillSlots(submission.form, new Document()));
  report("refused", submission);
  advance();
}

/**
 * Sends it until the service answers.
 * @param {Submission} submission
 */
async function deliver(submission) {
  for (;;) {
    submission.fields.set("_csrf", session.token);
    const answer = await request(submission.address, submission.fields);
    if (answer.kind === "done" || answer.kind === "page") return answer;

    if (answer.kind === "signed-out") await askToSignIn();
    else submission.failures++;
    announceChange();
    await pauseAfter(submission.failures);
  }
}

/**
 * @param {Submission} submission
 * @param {import("./transport.js").Done} answer
 */
function accept(submission, answer) {
  submission.state = "saved";
  forgetClash(submission.form);
  leaveAnswer();
  holdingStill(() => fillSlots(submission.form, new Document()));
  passVersionOn(submission);
  report("saved", submission, answer);

  void refresh(() => {
    discard([submission]);
    // What has been typed since is the reader's still.
    const unchanged = [...submission.contents].filter(([field, sent]) => contentOf(field) === sent);
    return unchanged.map(([field]) => field);
  });
}

/**
 * The reader's own change is no clash with the next one that they made in the same form.
 * @param {Submission} saved
 */
function passVersionOn(saved) {
  const version = saved.fields.get("version");
  if (version === null) return;
  for (const later of queue) {
    const isNext = later.form === saved.form && later.state === "waiting";
    if (isNext && later.fields.get("version") === version) {
      // A version that is no number has no successor that could be known here.
      if (Number.isSafeInteger(Number(version)))
        later.fields.set("version", String(Number(version) + 1));
      else later.fields.delete("version");
    }
  }
}

/**
 * @param {Submission} submission
 * @param {import("./transport.js").Page} answer
 */
function takePage(submission, answer) {
  const { page, status, address } = answer;
  const question = page.querySelector("#question");
  if (question) {
    submission.state = "asking";
    submission.question = question;
    holdingStill(() => fillSlots(submission.form, new Document()));
    report("asking", submission);
  } else if (status >= 400) {
    if (status === CONFLICT) takeVersion(submission.form, page);
    refuse(submission, page);
  } else if (new URL(address).pathname !== location.pathname) {
    accept(submission, { kind: "done", told: "", address });
  } else {
    discard([submission]);
    holdingStill(() => fillSlots(submission.form, page));
    if (slotsOf(submission.form).some(isFilled)) void refresh();
    else showAnswer(page);
    report("answered", submission);
  }
}

/**
 * The reader has now been told of the other change, so sending the form again overwrites it.
 * @param {HTMLFormElement} form
 * @param {Document} page
 */
function takeVersion(form, page) {
  forgetClash(form);
  const twin = page.getElementById(form.getAttribute("id") ?? "");
  const version = twin?.querySelector("input[name=version]")?.getAttribute("value");
  if (version) form.querySelector("input[name=version]")?.setAttribute("value", version);
}

/**
 * @param {Submission} submission
 * @param {Document} page
 */
function refuse(submission, page) {
  const causes = [...page.querySelectorAll(".fault p, .refusal p")];
  submission.state = "refused";
  submission.refusal = causes.map((cause) => cause.textContent).join(" ");
  holdBackAfter(submission);
  // A row or a board must not move, so the tray alone tells of a refusal in a lane.
  if (!submission.lane) holdingStill(() => fillSlots(submission.form, page));
  report("refused", submission);
  void refresh();
}

/**
 * The places for a form's answer: those within it, and those that name it.
 * @param {HTMLFormElement} form
 */
export function slotsOf(form) {
  const naming = document.querySelectorAll(`[data-slot="${form.getAttribute("id")}"]`);
  return [...form.querySelectorAll("[data-slot]"), ...naming];
}

/** @param {Element} slot */
export function isFilled(slot) {
  return slot.childElementCount > 0;
}

/**
 * @param {HTMLFormElement} form
 * @param {Document} page
 */
function fillSlots(form, page) {
  for (const slot of slotsOf(form)) {
    const content = page.getElementById(slot.id)?.cloneNode(true).childNodes ?? [];
    slot.replaceChildren(...content);
  }
}

/**
 * @param {string} outcome
 * @param {Submission} submission
 * @param {import("./transport.js").Done} [answer]
 */
function report(outcome, submission, answer) {
  outcomes.dispatchEvent(new CustomEvent(outcome, { detail: { submission, answer } }));
}

/**
 * @param {"saved" | "refused" | "asking" | "answered"} outcome
 * @param {(submission: Submission, answer?: import("./transport.js").Done) => void} listener
 */
export function onOutcome(outcome, listener) {
  outcomes.addEventListener(outcome, (event) => {
    const { submission, answer } = /** @type {CustomEvent} */ (event).detail;
    listener(submission, answer);
  });
}
