// Signing in again without leaving the page, so that nothing on it is lost.

import { askInDialog } from "./dialog.js";
import { announceChange } from "./page.js";
import { pauseAfter, request } from "./transport.js";

export const session = {
  /** What each form must carry. It changes with the session. */
  token: tokenOn(document),
  hasEnded: false,
};

/** @type {Promise<void> | undefined} */
let signingIn;
let onSignedIn = () => {};

/** @param {Document} page */
function tokenOn(page) {
  return page.querySelector("input[name=_csrf]")?.getAttribute("value") ?? "";
}

/** Settles once there is a session again. The tray offers the reader to sign in meanwhile. */
export function askToSignIn() {
  signingIn ??= renew().finally(() => (signingIn = undefined));
  return signingIn;
}

async function renew() {
  // They may have signed in on another tab.
  if (!adopt(await fetchSignInPage())) {
    session.hasEnded = true;
    announceChange();
    await new Promise((resolve) => (onSignedIn = () => resolve(undefined)));
  }
  session.hasEnded = false;
  announceChange();
}

/** Shows the form until they have signed in, or cancel. */
export async function signIn() {
  let page = await fetchSignInPage();
  while (!adopt(page)) {
    const form = page.querySelector("#form-sign-in");
    const fields = form && (await askInDialog(form));
    if (!fields) return;
    // It leads to a page that every user may see, for the new token.
    const answer = await request("/sign-in?to=/me", fields);
    page = answer.kind === "page" ? answer.page : await fetchSignInPage();
  }
  onSignedIn();
}

async function fetchSignInPage() {
  for (let failures = 0; ; failures++) {
    const answer = await request("/sign-in");
    if (answer.kind === "page") return answer.page;
    await pauseAfter(failures);
  }
}

/**
 * Takes the page's token, if it was drawn for a session.
 * @param {Document} page
 */
function adopt(page) {
  const isSignedIn = page.querySelector("form[action='/sign-out']") !== null;
  if (isSignedIn) session.token = tokenOn(page);
  return isSignedIn;
}
