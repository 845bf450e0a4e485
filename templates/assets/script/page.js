// Keeps the page's content up to date. One request at a time reads it, so an older state never
// replaces a newer one.

import { morph } from "./morph.js";
import { askToSignIn } from "./session.js";
import { pauseAfter, request } from "./transport.js";

/**
 * Someone who waits for the page to be read afresh.
 * @typedef {object} Waiter
 * @property {() => import("./fields.js").Field[]} onArrival Runs just before the page changes, and
 *   gives the fields that have been saved.
 */

const TYPING_PAUSE_MILLISECONDS = 250;

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** Whether the page can be read, and why not if the service has refused it. */
export const reading = { isFailing: false, refusal: "" };

/** @type {Waiter[]} */
const waiters = [];
let isReading = false;
/** The page shows the answer to a form, such as a preview, which its address would not give. */
let showsAnswer = false;
let isUsingPointer = false;
let typingPause = 0;
const news = new EventTarget();

addEventListener("pointermove", () => (isUsingPointer = true));
addEventListener("keydown", () => (isUsingPointer = false), { capture: true });

/**
 * Runs `draw` now, and whenever the page or the queue has changed. An update takes away whatever a
 * module has added to the page, and `draw` puts it back before anyone sees that.
 * @param {() => void} draw
 */
export function onChange(draw) {
  news.addEventListener("change", draw);
  draw();
}

/** A hidden tab stops asking for news, unless its reader has a clock to mind. */
export function isResting() {
  return document.hidden && !("stays" in main.dataset);
}

export function announceChange() {
  news.dispatchEvent(new Event("change"));
}

/**
 * Reads the page again, and tries until that succeeds.
 * @param {Waiter["onArrival"]} [onArrival]
 * @returns {Promise<void>} Settles once the page shows a state from after this call.
 */
export function refresh(onArrival = () => []) {
  return new Promise((resolve) => {
    waiters.push({
      onArrival: () => {
        resolve();
        return onArrival();
      },
    });
    if (!isReading) void readForWaiters();
  });
}

/**
 * Shows the same page with another query, without leaving it.
 * @param {string} address
 */
export function showAddress(address) {
  history.replaceState(null, "", address);
  showsAnswer = false;
  return refresh();
}

/**
 * Puts what is being typed into the query as `q`, once the typing pauses.
 * @param {string} words
 */
export function searchAfterPause(words) {
  clearTimeout(typingPause);
  typingPause = setTimeout(() => {
    const address = new URL(location.href);
    if (words === (address.searchParams.get("q") ?? "")) return;
    if (words) address.searchParams.set("q", words);
    else address.searchParams.delete("q");
    void showAddress(address.href);
  }, TYPING_PAUSE_MILLISECONDS);
}

/**
 * Shows the page that a form was answered with, until the next form is saved.
 * @param {Document} page
 */
export function showAnswer(page) {
  showsAnswer = true;
  update(page, []);
}

export function leaveAnswer() {
  showsAnswer = false;
}

async function readForWaiters() {
  isReading = true;
  let failures = 0;
  while (waiters.length > 0) {
    const served = waiters.length;
    const address = location.href;
    const answer = await request(address);
    reading.isFailing = answer.kind === "lost";

    if (answer.kind === "signed-out") {
      await askToSignIn();
    } else if (answer.kind !== "page") {
      announceChange();
      await pauseAfter(failures++);
    } else if (address === location.href) {
      failures = 0;
      arrive(answer, waiters.splice(0, served));
    }
  }
  isReading = false;
}

/**
 * @param {import("./transport.js").Page} answer
 * @param {Waiter[]} served
 */
function arrive(answer, served) {
  const saved = served.flatMap((waiter) => waiter.onArrival());
  // The reader keeps what they have of a page that is gone, such as a round that was unpaired.
  const refusal = answer.page.querySelector("#refused-page");
  reading.refusal = refusal?.textContent.trim() ?? "";
  const isSamePage = new URL(answer.address).pathname === location.pathname;

  if (refusal || showsAnswer || !isSamePage) announceChange();
  else update(answer.page, saved);
}

/**
 * @param {Document} page
 * @param {import("./fields.js").Field[]} saved
 */
function update(page, saved) {
  const fresh = page.querySelector("main");
  holdingStill(() => {
    if (fresh) morph(main, fresh, new Set(saved));
    announceChange();
  });
  if (fresh) document.title = page.title;
}

/**
 * Makes a change, and scrolls so that what is under the pointer, or has the focus, stays in place.
 * @param {() => void} change
 */
export function holdingStill(change) {
  const hovered = [...main.querySelectorAll(":hover")].reverse();
  const focused = [...main.querySelectorAll(":focus")].filter(isInSight);
  const anchors = isUsingPointer ? [...hovered, ...focused] : [...focused, ...hovered];
  const tops = anchors.map((anchor) => anchor.getBoundingClientRect().top);

  change();

  const index = anchors.findIndex((anchor) => anchor.getClientRects().length > 0);
  if (index >= 0) scrollBy(0, anchors[index].getBoundingClientRect().top - tops[index]);
}

/** @param {Element} element */
export function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}
