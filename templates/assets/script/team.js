// Builds a team on the page, so that a search or a new order costs nothing that has been typed.

import { onChange, searchAfterPause } from "./page.js";
import { onOutcome } from "./queue.js";
import { add, isFull, list, members, move } from "./team_places.js";

const DRAFT_KEY = "tengen-team";

const query = /** @type {HTMLInputElement} */ (document.getElementById("team-query"));
/** A draft belongs to the team as it was stored when the draft was begun. */
const subject =
  location.pathname + query.form?.querySelector("[name=shown]")?.getAttribute("value");

restoreDraft();
onChange(draw);
query.addEventListener("input", () => searchAfterPause(query.value));
document.addEventListener("submit", onStep);
addEventListener("pagehide", keepDraft);
onOutcome("saved", forgetDraft);
query.form?.querySelector("[data-cancel]")?.addEventListener("click", forgetDraft);

/** @param {SubmitEvent} event */
function onStep(event) {
  const button = event.submitter;
  if (!(button instanceof HTMLButtonElement) || button.name !== "step") return;
  event.preventDefault();

  const [step] = button.value.split(" ");
  const place = button.closest(".place");
  const offer = button.closest("#offered li");
  if (place) {
    move(place, step);
  } else if (offer) {
    const words = ["b", "small"].map((tag) => offer.querySelector(tag)?.textContent ?? "");
    add({ key: button.value, words });
  } else if (step === "new") {
    const [family, ...given] = query.value.trim().split(/[,\s]+/);
    const field = add({ key: "new", words: [family, given.join(" ")] }).querySelector(
      "[type=text]",
    );
    if (field instanceof HTMLElement) field.focus();
  }
  draw();
}

/** Someone who is in the roster keeps their row among the offers, so that the others do not move. */
function draw() {
  const keys = members().map(({ key }) => key);
  for (const button of document.querySelectorAll("#recruiting button[name=step]")) {
    const key = button.getAttribute("value") ?? "";
    if (key === "search") continue;
    button.toggleAttribute("disabled", isFull() || (key !== "new" && keys.includes(key)));
  }
  document.getElementById("recruiting")?.toggleAttribute("data-full", isFull());
}

function keepDraft() {
  sessionStorage.setItem(DRAFT_KEY, JSON.stringify({ subject, members: members() }));
}

function forgetDraft() {
  removeEventListener("pagehide", keepDraft);
}

/** Carries the roster over a reload, a change of language, or signing in. */
function restoreDraft() {
  const draft = JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? "{}");
  sessionStorage.removeItem(DRAFT_KEY);
  if (draft.subject !== subject) return;

  for (const place of list.querySelectorAll(".place:not([data-fixed])")) place.remove();
  for (const member of draft.members.slice(list.children.length)) add(member);
}
