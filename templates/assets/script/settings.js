// Marks the cards of Settings that hold unsaved edits, and the card that the reader is at.

import { fieldsIn, isEdited } from "./fields.js";
import { main, onChange } from "./page.js";

/** A card is the current one once its top has passed this share of the window's height. */
const READING_LINE = 0.3;

onChange(markEditedCards);
onChange(markCurrentCard);
main.addEventListener("input", markEditedCards);
addEventListener("scroll", markCurrentCard, { passive: true });

/** Each link of the list of contents, with its card. */
function sections() {
  return [...main.querySelectorAll("#contents a")].flatMap((link) => {
    const card = main.querySelector(link.getAttribute("href") ?? "")?.closest("form");
    return card && link instanceof HTMLElement ? [{ link, card }] : [];
  });
}

function markEditedCards() {
  for (const { link, card } of sections()) {
    const hasEdits = fieldsIn(card).some(isEdited);
    card.toggleAttribute("data-edited", hasEdits);
    link.toggleAttribute("data-edited", hasEdits);
  }
}

function markCurrentCard() {
  const all = sections();
  const line = innerHeight * READING_LINE;
  const passed = all.filter(({ card }) => card.getBoundingClientRect().top < line);
  const current = passed.at(-1) ?? all[0];
  for (const { link } of all) link.ariaCurrent = link === current?.link ? "true" : null;

  // On a phone the list is one line, which scrolls sideways.
  const list = current?.link.parentElement;
  if (current && list) list.scrollLeft = current.link.offsetLeft - list.clientWidth / 3;
}
