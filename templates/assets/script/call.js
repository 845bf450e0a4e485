// Takes a player of a live event to each of their games at its start, from whichever page this tab shows.

import { main, onChange } from "./page.js";
import { isUnderWay, queue } from "./queue.js";
import { serverNow } from "./server_time.js";
import { request } from "./transport.js";
import { tell } from "./tray.js";

const OWN_PAGE_KEY = "tengen-calls-from";
const WATCH_MILLISECONDS = 200;
const ASK_MILLISECONDS = 5000;

/**
 * This page or, for someone who is looking around, their own as it was last read.
 * @type {Document}
 */
let source = document;

export function answerCalls() {
  const ownPage = main.dataset.callsFrom ?? sessionStorage.getItem(OWN_PAGE_KEY);
  if (!ownPage) return;
  sessionStorage.setItem(OWN_PAGE_KEY, ownPage);
  if (!main.dataset.callsFrom) void keepAsking(ownPage);

  onChange(noteOpenBoard);
  // A hidden tab's timers may be held back for a minute, and its stream is not.
  document.addEventListener("heard", openWhenDue);
  setInterval(openWhenDue, WATCH_MILLISECONDS);
}

/** @param {string} ownPage */
async function keepAsking(ownPage) {
  const answer = await request(ownPage);
  if (answer.kind !== "lost") {
    if (answer.kind !== "page" || !answer.page.querySelector("[data-calls-from]")) {
      sessionStorage.removeItem(OWN_PAGE_KEY);
      return;
    }
    source = answer.page;
    const words = unopenedGame()?.dataset.call;
    if (words) tell(words);
  }
  setTimeout(keepAsking, ASK_MILLISECONDS, ownPage);
}

/** @param {Element} element */
function openedKey(element) {
  return `tengen-opened-${element.getAttribute("data-game")}`;
}

/** Each game opens by itself only once, so that its player can leave the board. */
function unopenedGame() {
  const link = source.querySelector("a[data-opens-at]");
  const isNew = link instanceof HTMLAnchorElement && !sessionStorage.getItem(openedKey(link));
  return isNew ? link : undefined;
}

function openWhenDue() {
  const link = unopenedGame();
  const now = link && serverNow();
  if (!link || !now || now < Number(link.dataset.opensAt) || queue.some(isUnderWay)) return;
  sessionStorage.setItem(openedKey(link), "yes");
  location.assign(link.href);
}

/** A look at the board before the start must not keep the game from opening. */
function noteOpenBoard() {
  const board = document.querySelector("#game[data-game][data-has-started]");
  if (board) sessionStorage.setItem(openedKey(board), "yes");
}
