// Keeps an embed up to date, and says when it cannot.

import { runClocks } from "./clocks.js";
import { onChange, reading } from "./page.js";
import { pollWhileAsked } from "./poll.js";

pollWhileAsked();
runClocks();
onChange(() => {
  document.getElementById("out-of-touch")?.toggleAttribute("hidden", !reading.isFailing);
});
