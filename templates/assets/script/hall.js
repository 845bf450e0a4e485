// The hall screen shows one table at a time, a few rows at once. The clock decides which.

import { onChange } from "./page.js";

const SLIDE_MILLISECONDS = 10_000;
const SLIDE_ROWS = 10;

/** @param {Element} section */
function rowsOf(section) {
  return [...section.querySelectorAll("tbody tr")];
}

/** @param {Element} section */
function pagesOf(section) {
  return Math.ceil(rowsOf(section).length / SLIDE_ROWS);
}

function showSlide() {
  const sections = [...document.querySelectorAll(".slides section")];
  const slides = sections.flatMap((section) =>
    Array.from({ length: pagesOf(section) }, (_, page) => ({ section, page })),
  );
  const slide = slides[Math.floor(Date.now() / SLIDE_MILLISECONDS) % slides.length];
  if (!slide) return;

  for (const section of sections) section.toggleAttribute("hidden", section !== slide.section);
  const rows = rowsOf(slide.section);
  const perPage = Math.ceil(rows.length / pagesOf(slide.section));
  for (const [index, row] of rows.entries()) {
    row.toggleAttribute("hidden", Math.floor(index / perPage) !== slide.page);
  }
}

onChange(showSlide);
setInterval(showSlide, 1000);
