// The fifth moves that are being ticked on a game's board.

/**
 * Points that were clicked as offers before the page had its boxes for them.
 * @type {Set<string>}
 */
export const earlyOffers = new Set();

/** @param {string} point */
export function toggleEarlyOffer(point) {
  if (!earlyOffers.delete(point)) earlyOffers.add(point);
}

function boxes() {
  const inputs = [...document.querySelectorAll("#points > input")];
  return inputs.filter((box) => box instanceof HTMLInputElement);
}

export function tickedOffers() {
  const ticked = boxes().filter((box) => box.checked);
  return ticked.map((box) => box.value);
}

/** Counts the ticks, and hatches the points that are the same move as one of them. */
export function drawOffers() {
  const button = document.getElementById("do-offer");
  if (!button) {
    // An update keeps a ticked box, like any edited field, even after the offers are made.
    for (const box of boxes()) box.remove();
    return;
  }

  for (const box of boxes()) {
    if (earlyOffers.delete(box.value)) box.checked = true;
  }
  const ticked = boxes().filter((box) => box.checked);
  for (const box of boxes()) {
    const isTwin = ticked.some((other) => other !== box && other.dataset.same === box.dataset.same);
    box.classList.toggle("twin", isTwin);
  }

  const wanted = Number(button.dataset.count);
  button.querySelector("[data-ticked]")?.replaceChildren(`${ticked.length} / ${wanted}`);
  if (ticked.length !== wanted) button.toggleAttribute("disabled", true);
}
