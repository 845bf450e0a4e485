// Has the service read a scoresheet, with the reader that it has for files. Nothing is stored.

import { actionsIn } from "./record.js";
import { askToSignIn, session } from "./session.js";
import { pauseAfter, request } from "./transport.js";

/**
 * @typedef {object} Reading
 * @property {string[] | undefined} actions In our notation, unless the text cannot be taken apart.
 * @property {number} refusedIndex Of the action that the rules refuse, or else -1.
 * @property {string} kind
 * @property {string} black The seat, if anything tells it.
 * @property {boolean} asksForLetters
 * @property {Node[]} notices
 */

/**
 * Asks until the service answers.
 * @param {FormData} fields
 * @param {() => void} onSilence Runs after each try that got no answer.
 */
export async function askService(fields, onSilence) {
  fields.delete("_once");
  for (let failures = 0; ; failures++) {
    fields.set("_csrf", session.token);
    const answer = await request(location.href, fields);
    if (answer.kind === "page") return answer;

    onSilence();
    if (answer.kind === "signed-out") await askToSignIn();
    else await pauseAfter(failures);
  }
}

/**
 * @param {Document} page
 * @returns {Reading}
 */
export function readingIn(page) {
  const reading = page.getElementById("reading");
  // A page that was refused as a whole has only its refusal.
  const notices = reading?.children ?? page.querySelectorAll(".refusal:has(p)");
  const actions = reading?.dataset.actions;
  return {
    actions: actions === undefined ? undefined : actionsIn(actions),
    refusedIndex: Number(reading?.dataset.refused ?? 0) - 1,
    kind: reading?.dataset.kind ?? "",
    black: reading?.dataset.black ?? "",
    asksForLetters: reading?.hasAttribute("data-asks-for-letters") ?? false,
    notices: [...notices].map((notice) => notice.cloneNode(true)),
  };
}
