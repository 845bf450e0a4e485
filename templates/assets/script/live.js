// Follows the event's changes, and reads the page again when one concerns it.

import { announceChange, isResting, main, onChange, refresh } from "./page.js";
import { pauseAfter } from "./transport.js";

/**
 * @typedef {object} Change
 * @property {string[]} touched
 * @property {number | null} game_id
 */

/** The service sends something every ten seconds. */
const LONGEST_SILENCE_MILLISECONDS = 25_000;
/** A busy hall costs each page no more than two reads a second. */
const REST_MILLISECONDS = 500;

export const following = { isBroken: false };

/** @type {EventSource | undefined} */
let stream;
let silence = 0;
let failures = 0;
/** The id of the last change that was heard, from which a new stream goes on. */
let place = "";
/** What the stream was asked for, but for its start. It changes with what the page shows. */
let listeningAt = "";
let isStale = false;
let isCatchingUp = false;

export function followEvent() {
  if (!main.dataset.stream) return;
  document.addEventListener("visibilitychange", connect);
  addEventListener("offline", reconnect);
  onChange(() => {
    if (streamAddress("").href === listeningAt) return;
    place = "";
    connect();
  });
}

/**
 * A page that shows no moves is not sent them.
 * @param {string} [since] In place of the page's own revision.
 */
function streamAddress(since) {
  const address = new URL(main.dataset.stream ?? "", location.href);
  if (main.dataset.follows === "results") address.pathname += "/quiet";
  if (since !== undefined) address.searchParams.set("since", since);
  return address;
}

function connect() {
  disconnect();
  listeningAt = streamAddress("").href;
  // A browser has few connections to one host, so a hidden tab gives its stream up.
  if (isResting()) return;

  stream = new EventSource(streamAddress(place || undefined));
  for (const kind of ["ready", "alive", "reset", "change"]) stream.addEventListener(kind, hear);
  // A browser gives a stream up for good after an answer such as 502.
  stream.addEventListener("error", reconnect);
  silence = setTimeout(reconnect, LONGEST_SILENCE_MILLISECONDS);
}

function disconnect() {
  clearTimeout(silence);
  stream?.close();
  stream = undefined;
}

async function reconnect() {
  disconnect();
  // One break is common, as when the page is being left, and is not worth a notice.
  if (failures > 0) {
    setBroken(true);
    // Reading the page shows whether the session has ended, and keeps it fresh without a stream.
    void catchUp();
  }
  const earlierFailures = failures++;
  // A player's clock may be running, so their page never waits long.
  await pauseAfter("stays" in main.dataset ? Math.min(earlierFailures, 2) : earlierFailures);
  if (!stream) connect();
}

/** @param {MessageEvent<string>} message */
function hear(message) {
  clearTimeout(silence);
  silence = setTimeout(reconnect, LONGEST_SILENCE_MILLISECONDS);
  failures = 0;
  place = message.lastEventId || place;
  setBroken(false);
  document.dispatchEvent(new Event("heard"));

  const isNews = message.type === "change" && concernsPage(JSON.parse(message.data));
  if (isNews || message.type === "reset") void catchUp();
}

/** @param {boolean} isBroken */
function setBroken(isBroken) {
  if (following.isBroken === isBroken) return;
  following.isBroken = isBroken;
  announceChange();
}

/**
 * A page's `data-follows` is `results`, `moves`, or the ids of the games whose boards it shows.
 * @param {Change} change
 */
function concernsPage(change) {
  const followed = main.dataset.follows?.split(" ") ?? [];
  // Pausing a round, say, names no single game.
  const isMove = change.touched.join() === "moves" && change.game_id !== null;
  return !isMove || followed.includes("moves") || followed.includes(String(change.game_id));
}

async function catchUp() {
  isStale = true;
  if (isCatchingUp) return;
  isCatchingUp = true;
  while (isStale) {
    isStale = false;
    await refresh();
    // A player's clock would run meanwhile.
    if ("stays" in main.dataset) continue;
    await new Promise((resolve) => setTimeout(resolve, REST_MILLISECONDS));
  }
  isCatchingUp = false;
}
