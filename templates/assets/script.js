// Every page works without this. It only saves reloads, follows the event live and adds keys.
"use strict";

const main = document.querySelector("main");
const SLIDE_MILLISECONDS = 10000;
const SLIDE_ROWS = 10;

/** Counts requests, so that a slow answer never replaces a newer one. */
let newest = 0;
let isSending = false;

/**
 * Replaces the page's content with that of an answer, keeping the focus where it was.
 * @param {string} address
 * @param {RequestInit} options
 * @param {string | undefined} focusId
 * @param {() => boolean} isWanted Asked when the answer is here.
 */
async function load(address, options = {}, focusId = document.activeElement?.id, isWanted = () => true) {
  const request = ++newest;
  const answer = await fetch(address, options);
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const content = page.querySelector("main");
  if (request !== newest || !main || !content || !isWanted()) return;
  if (new URL(answer.url).pathname !== location.pathname) {
    location.assign(answer.url);
    return;
  }
  history.replaceState(null, "", answer.url);
  main.replaceChildren(...content.childNodes);
  prepare();
  const target = main.querySelector("[autofocus]") ?? document.getElementById(focusId ?? "");
  if (target instanceof HTMLElement) target.focus({ preventScroll: !target.hasAttribute("data-row") });
  main.querySelector("[role=alert], [role=status]")?.scrollIntoView({ block: "nearest" });
}

/** Whether a refresh would lose something that the reader is in the middle of. */
function isBusy() {
  const isEdited = (/** @type {HTMLInputElement} */ input) => input.value !== input.defaultValue || input.checked !== input.defaultChecked;
  const inputs = [...document.querySelectorAll("input")];
  const isRewritten = [...document.querySelectorAll("textarea")].some((area) => area.value !== area.defaultValue);
  const isRechosen = [...document.querySelectorAll("option")].some((option) => option.selected !== option.defaultSelected && option.index > 0);
  return isSending || inputs.some(isEdited) || isRewritten || isRechosen || Boolean(main?.querySelector("details[open], [role=alert], [role=status], [name=_confirmed]"));
}

/** A browser has few connections to one host, so a hidden tab gives its stream up. */
function follow() {
  const address = main?.dataset.stream;
  if (!address) return;
  let isStale = false;
  /** @type {EventSource | undefined} */
  let stream;
  const connect = () => {
    stream?.close();
    if (document.hidden) return;
    stream = new EventSource(address);
    for (const kind of ["change", "reset"]) stream.addEventListener(kind, () => (isStale = true));
  };
  document.addEventListener("visibilitychange", connect);
  connect();
  setInterval(() => {
    if (!isStale || isBusy()) return;
    isStale = false;
    // The reader may start typing while the answer is on its way.
    const isStillIdle = () => {
      isStale ||= isBusy();
      return !isBusy();
    };
    load(location.href, {}, undefined, isStillIdle).catch(() => (isStale = true));
  }, 500);
}

/** The hall screen shows one table at a time, a few rows at once. The clock decides which. */
function showSlide() {
  const sections = [...document.querySelectorAll(".slides section")];
  const rowsOf = (/** @type {Element} */ section) => [...section.querySelectorAll("tbody tr")];
  const pagesOf = (/** @type {Element} */ section) => Math.ceil(rowsOf(section).length / SLIDE_ROWS);
  const slides = sections.flatMap((section) => Array.from({ length: pagesOf(section) }, (_, page) => ({ section, page })));
  const slide = slides[Math.floor(Date.now() / SLIDE_MILLISECONDS) % slides.length];
  if (!slide) return;
  for (const section of sections) section.toggleAttribute("hidden", section !== slide.section);
  const rows = rowsOf(slide.section);
  const perPage = Math.ceil(rows.length / pagesOf(slide.section));
  rows.forEach((row, index) => row.toggleAttribute("hidden", Math.floor(index / perPage) !== slide.page));
}

/** Crosses out the points that are the same move as an offer already ticked. */
function markTwins() {
  const boxes = [...document.querySelectorAll("input")].filter((box) => box.dataset.same);
  const ticked = boxes.filter((box) => box.checked);
  for (const box of boxes) box.classList.toggle("twin", ticked.some((other) => other !== box && other.dataset.same === box.dataset.same));
}

/** A board is one stop for the Tab key, and the arrows move within it. */
function prepare() {
  const points = [...document.querySelectorAll(".grid > :not(span)")];
  const entrance = document.getElementById("at-h8") ?? points[Math.floor(points.length / 2)];
  for (const point of points) point.setAttribute("tabindex", point === entrance ? "0" : "-1");
  showSlide();
  markTwins();
}

/**
 * @param {Element} from
 * @param {number} stride
 */
function moveOnBoard(from, stride) {
  const cells = [...(from.parentElement?.children ?? [])];
  for (let index = cells.indexOf(from) + stride; cells[index]; index += stride) {
    const cell = cells[index];
    if (cell instanceof HTMLElement && cell.tagName !== "SPAN") return cell.focus();
  }
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.hasAttribute("data-reload")) return;
  const isPost = form.method === "post";
  if (!isPost && !form.hasAttribute("data-swap")) return;
  event.preventDefault();
  if (isSending) return;
  const data = new FormData(form, event.submitter);
  const fields = new URLSearchParams([...data].map(([name, value]) => [name, String(value)]));
  // After a result, the next board is the one to key in.
  const focusId = form.closest("[data-row]")?.nextElementSibling?.id;
  isSending = true;
  const sent = isPost ? load(location.href, { method: "POST", body: form.enctype === "multipart/form-data" ? data : fields }, focusId) : load(`${location.pathname}?${fields}`);
  sent.catch(() => location.reload()).finally(() => (isSending = false));
});

document.addEventListener("click", (event) => {
  const target = event.target instanceof Element ? event.target : null;
  const step = target?.closest(".stepper a, .moves a");
  if (step instanceof HTMLAnchorElement && step.pathname === location.pathname) {
    event.preventDefault();
    load(step.href).catch(() => location.assign(step.href));
  }
  if (target?.closest("[data-print]")) print();
});

document.addEventListener("keydown", (event) => {
  const target = event.target;
  if (!(target instanceof HTMLElement) || event.ctrlKey || event.altKey || event.metaKey) return;
  const stride = new Map([["ArrowLeft", -1], ["ArrowRight", 1], ["ArrowUp", -15], ["ArrowDown", 15]]).get(event.key);
  if (stride && target.parentElement?.classList.contains("grid")) {
    event.preventDefault();
    moveOnBoard(target, stride);
    return;
  }
  if (target.matches("input, select, textarea")) return;
  const key = CSS.escape(event.key);
  const control = target.closest("[data-row]")?.querySelector(`[data-row-key="${key}"]`) ?? document.querySelector(`[data-key="${key}"]`);
  if (control instanceof HTMLElement) {
    event.preventDefault();
    control.click();
  }
});

document.querySelector("[data-print]")?.removeAttribute("hidden");
document.addEventListener("change", markTwins);
setInterval(showSlide, 1000);
prepare();
follow();
