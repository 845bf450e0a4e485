// Keeps an embed up to date, and says when it cannot.

import { onChange, reading } from "./page.js";
import { pollWhileAsked } from "./poll.js";

pollWhileAsked();
onChange(() => {
  document.getElementById("out-of-touch")?.toggleAttribute("hidden", !reading.isFailing);
});
