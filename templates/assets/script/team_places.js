// The places of a team's roster while it is built. Nothing is sent until the team is saved.

/**
 * @typedef {object} Member
 * @property {string} key `player 17`, `registration 4`, or `new` for someone who is not registered.
 * @property {string[]} words The name and its summary, or the family and given names of someone new.
 */

export const list = /** @type {HTMLElement} */ (document.getElementById("places"));

/** @type {string[]} What each place is called, such as “Board 1”. */
const roles = JSON.parse(list.dataset.roles ?? "[]");

export function isFull() {
  return list.children.length >= roles.length;
}

/** @param {Element} place */
function nameFields(place) {
  return [...place.querySelectorAll("input")].filter((input) => input.type === "text");
}

/** @param {Element} place */
function labels(place) {
  return [...place.querySelectorAll(".person > *")];
}

/** @returns {Member[]} */
export function members() {
  return [...list.children].map((place) => {
    const id = place.querySelector("input[name$='_id]']");
    if (!(id instanceof HTMLInputElement)) {
      return { key: "new", words: nameFields(place).map((field) => field.value) };
    }
    const kind = id.name.includes("registration") ? "registration" : "player";
    return { key: `${kind} ${id.value}`, words: labels(place).map((label) => label.textContent) };
  });
}

/**
 * @param {Member} member
 * @returns {Element} Its place, which is the last.
 */
export function add({ key, words }) {
  const template = document.getElementById(key === "new" ? "new-place" : "known-place");
  const { content } = /** @type {HTMLTemplateElement} */ (template);
  const place = document.importNode(content.children[0], true);

  nameFields(place).forEach((field, index) => (field.value = words[index] ?? ""));
  labels(place).forEach((label, index) => (label.textContent = words[index] ?? ""));
  const [kind, id] = key.split(" ");
  if (id) {
    place.querySelector("input")?.setAttribute("name", `members[0][${kind}_id]`);
    place.querySelector("input")?.setAttribute("value", id);
  }
  list.append(place);
  renumber();
  return place;
}

/**
 * @param {Element} place
 * @param {string} step `up`, `down` or `drop`.
 */
export function move(place, step) {
  // Moving the neighbour leaves the focus on the button that was pressed.
  const { previousElementSibling: above, nextElementSibling: below } = place;
  if (step === "up" && above) place.after(above);
  if (step === "down" && below) place.before(below);
  if (step === "drop") place.remove();
  renumber();
}

/** A field's name and id hold its place, by which a refusal finds it. */
function renumber() {
  [...list.children].forEach((place, index) => {
    for (const element of place.querySelectorAll("*")) {
      for (const name of ["name", "id", "for", "aria-describedby"]) {
        const value = element.getAttribute(name);
        if (value) element.setAttribute(name, value.replaceAll(/(?<=members[[-])\d+/g, `${index}`));
      }
    }

    place.querySelector(".place-role")?.replaceChildren(roles[index] ?? "");
    const isTopmost = place.previousElementSibling?.hasAttribute("data-fixed") ?? true;
    const isLast = place.nextElementSibling === null;
    place.querySelector("[value^=up]")?.toggleAttribute("disabled", isTopmost);
    place.querySelector("[value^=down]")?.toggleAttribute("disabled", isLast);
  });
}
