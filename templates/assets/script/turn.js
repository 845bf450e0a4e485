// Calls a player to their game: it opens the board at the start, says that they are there, and sounds on their turn.

import { announceChange, onChange } from "./page.js";
import { isUnderWay, queue, submit } from "./queue.js";
import { serverNow } from "./server_time.js";

const MUTED_KEY = "tengen-muted";
const WATCH_MILLISECONDS = 200;

/** @type {AudioContext | undefined} */
let audio;
/** @type {(string | null)[]} */
let ownTurns = [];
/** @type {WeakSet<HTMLFormElement>} */
const sent = new WeakSet();

/** @param {Element} element */
function openedKey(element) {
  return `tengen-opened-${element.getAttribute("data-game")}`;
}

/** Each game opens by itself only once, so that its player can come back to this page. */
function openWhenDue() {
  const link = document.querySelector("a[data-opens-at]");
  if (!(link instanceof HTMLAnchorElement) || sessionStorage.getItem(openedKey(link))) return;
  const now = serverNow();
  if (now === undefined || now < Number(link.dataset.opensAt) || queue.some(isUnderWay)) return;
  sessionStorage.setItem(openedKey(link), "yes");
  location.assign(link.href);
}

/** Whoever has the running game before their eyes has shown up. */
function sayReady() {
  const form = document.querySelector("form[data-sends-itself]");
  if (!(form instanceof HTMLFormElement) || sent.has(form) || document.hidden) return;
  sent.add(form);
  submit(form, { lane: "ready" });
}

function soundOnNewTurn() {
  const marked = [...document.querySelectorAll("[data-own-turn]")];
  const turns = marked.map((element) => element.getAttribute("data-own-turn"));
  if (turns.some((game) => !ownTurns.includes(game)) && !localStorage.getItem(MUTED_KEY)) chime();
  ownTurns = turns;
  document
    .getElementById("sound")
    ?.setAttribute("aria-checked", String(!localStorage.getItem(MUTED_KEY)));
}

function chime() {
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.25 });
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.4);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.4);
}

document.addEventListener("click", ({ target }) => {
  // A browser lets a page sound only once it has been touched.
  void audio?.resume();
  if (!(target instanceof Element) || target.id !== "sound") return;
  if (localStorage.getItem(MUTED_KEY)) {
    localStorage.removeItem(MUTED_KEY);
    chime();
  } else {
    localStorage.setItem(MUTED_KEY, "yes");
  }
  announceChange();
});

const board = document.querySelector("#game[data-game]");
// A look at the board before the start must not keep the game from opening.
const noteOpened = () => {
  if (board && !document.getElementById("clock-wait"))
    sessionStorage.setItem(openedKey(board), "yes");
};

onChange(noteOpened);
onChange(soundOnNewTurn);
onChange(sayReady);
document.addEventListener("visibilitychange", sayReady);
// A hidden tab's timers may be held back for a minute, and its stream is not.
document.addEventListener("heard", openWhenDue);
setInterval(openWhenDue, WATCH_MILLISECONDS);
