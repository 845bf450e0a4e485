// Numbers the moves of a record that the server has spelled, and draws stones on a board's points.

/**
 * @typedef {object} Move
 * @property {number} number
 * @property {"black" | "white"} colour
 * @property {string | undefined} point A pass has none.
 * @property {number} index Its place among all the actions.
 */

/**
 * @typedef {object} Stone
 * @property {"black" | "white" | "offer" | "gone"} kind
 * @property {number} [number]
 * @property {"pending" | "held" | "last" | "chosen" | "refused"} [mark]
 */

const STONE = /^(?:pick:)?([a-o](?:1[0-5]|[1-9]))$/;

/** @param {string | undefined} record */
export function actionsIn(record) {
  return record?.split(/\s+/).filter(Boolean) ?? [];
}

/**
 * @param {string[]} actions
 * @returns {Move[]}
 */
export function movesOf(actions) {
  /** @type {Move[]} */
  const moves = [];
  for (const [index, action] of actions.entries()) {
    const point = STONE.exec(action)?.[1];
    if (point || action === "pass") {
      const colour = moves.length % 2 === 0 ? "black" : "white";
      moves.push({ number: moves.length + 1, colour, point, index });
    }
  }
  return moves;
}

/**
 * The move that is drawn on a point. Of two that were typed on one point, that is the later.
 * @param {string} point
 * @param {string[]} actions
 */
export function moveOn(point, actions) {
  const moves = movesOf(actions).filter((move) => move.point === point);
  return moves.at(-1);
}

export function cells() {
  return [...document.querySelectorAll("#points > *")].filter(
    (cell) => cell instanceof HTMLElement,
  );
}

/**
 * The point of the board that an element is, such as h8.
 * @param {EventTarget | null} target
 */
export function pointAt(target) {
  const isCell = target instanceof Element && target.parentElement?.id === "points";
  return isCell ? target.id.slice("at-".length) : undefined;
}

/** @param {Map<string, Stone>} stones By their points. All other points are cleared. */
export function drawStones(stones) {
  for (const cell of cells()) {
    const stone = stones.get(pointAt(cell) ?? "");
    setAttribute(cell, "data-stone", stone?.kind);
    setAttribute(cell, "data-number", stone?.number?.toString());
    setAttribute(cell, "data-mark", stone?.mark);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | undefined} value Without one, the attribute is removed.
 */
export function setAttribute(element, name, value) {
  if (value === undefined) {
    element.removeAttribute(name);
  } else if (element.getAttribute(name) !== value) {
    element.setAttribute(name, value);
  }
}
