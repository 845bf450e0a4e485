// Suggests the browser's time zone for a new event, and says what the chosen preset sets.

import { isEdited } from "./fields.js";
import { main, onChange } from "./page.js";

const zones = main.querySelector("[data-suggests-zone] [name=time_zone]");
if (zones instanceof HTMLSelectElement && !isEdited(zones)) suggestZone(zones);

onChange(describePreset);
main.addEventListener("change", describePreset);

/** @param {HTMLSelectElement} select */
function suggestZone(select) {
  const own = browsersNameFor(undefined);
  const option = [...select.options].find(({ value }) => browsersNameFor(value) === own);
  if (option) select.value = option.value;
}

/**
 * A zone can have several names, such as Kyiv and Kiev, and a browser knows it by one of them.
 * @param {string | undefined} timeZone The browser's own, if none is given.
 */
function browsersNameFor(timeZone) {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    // The zone is newer than the browser.
    return undefined;
  }
}

function describePreset() {
  const chosen = main.querySelector("#preset :checked");
  const summary = main.querySelector("#preset-summary");
  if (summary) summary.textContent = chosen?.getAttribute("data-summary") ?? "";
}
