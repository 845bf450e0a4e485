// Adds each tap on the analysis board to the address, and draws it until the page shows it.

import { announceChange, onChange, showAddress } from "./page.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("position"));

const STONES_OF_TOOLS = new Map([
  ["black", "black"],
  ["white", "white"],
  ["erase", "gone"],
]);

function chosenTool() {
  return String(new FormData(form).get("tool"));
}

/** @param {SubmitEvent} event */
function onTap(event) {
  event.preventDefault();
  const point = event.submitter?.getAttribute("value");
  if (!point) return;

  const address = new URL(location.href);
  // A verdict's `point` would be taken for a tap with the new tool.
  address.searchParams.delete("point");
  address.searchParams.set("tool", chosenTool());
  address.searchParams.append("tap", `${chosenTool()}:${point}`);
  void showAddress(address.href);
  announceChange();
}

/** A page arrives only for the latest address, so it shows every tap, and they can be left out. */
function shortenAddress() {
  if (!form.dataset.address) return;
  history.replaceState(null, "", form.dataset.address);
  delete form.dataset.address;
}

function drawTaps() {
  for (const tap of new URL(location.href).searchParams.getAll("tap")) {
    const [tool, point] = tap.split(":");
    const cell = document.getElementById(`at-${point}`);
    const stone = STONES_OF_TOOLS.get(tool);
    if (cell && stone) cell.dataset.stone = stone;
  }
}

form.addEventListener("submit", onTap);
onChange(shortenAddress);
onChange(drawTaps);
