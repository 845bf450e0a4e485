// Says that a player has come to their running game, and sounds on their turn.

import { announceChange, onChange } from "./page.js";
import { onOutcome, submit } from "./queue.js";
import { tell } from "./tray.js";

const MUTED_KEY = "tengen-muted";

/** @type {AudioContext | undefined} */
let audio;
/** @type {(string | null)[]} */
let ownTurns = [];
/** @type {WeakSet<HTMLFormElement>} */
const sent = new WeakSet();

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

onChange(soundOnNewTurn);
onChange(sayReady);
document.addEventListener("visibilitychange", sayReady);
// They did not ask for it, and a notice would cover the top of the board.
onOutcome("saved", ({ lane }) => {
  if (lane === "ready") tell("");
});
