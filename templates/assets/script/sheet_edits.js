// The changes that a click makes to a scoresheet. Each gives a new list of actions.

import { moveOn, movesOf } from "./record.js";

/** @typedef {(actions: string[]) => string[]} Edit */

const ENDING = /^(resign:|flag:|claim:|draw$)/;

/**
 * Adds a move after all others, but before a resignation or another ending.
 * @param {string} move
 * @returns {Edit}
 */
export function adding(move) {
  return (actions) => {
    const hasEnding = ENDING.test(actions.at(-1) ?? "");
    const place = hasEnding ? actions.length - 1 : actions.length;
    const isPick = actions[place - 1]?.startsWith("offer:");
    return withAction(actions, place, isPick ? `pick:${move}` : move);
  };
}

/**
 * @param {number} number
 * @param {string} move
 * @returns {Edit}
 */
export function inserting(number, move) {
  return (actions) => {
    const later = movesOf(actions)[number - 1];
    return later ? withAction(actions, later.index, move) : actions;
  };
}

/**
 * @param {number} number
 * @returns {Edit}
 */
export function removing(number) {
  return (actions) => {
    const move = movesOf(actions)[number - 1];
    return actions.filter((_, index) => index !== move?.index);
  };
}

/**
 * Puts a move on another point. A stone that is there takes the point that it leaves.
 * @param {number} number
 * @param {string} point
 * @returns {Edit}
 */
export function moving(number, point) {
  return (actions) => {
    const move = movesOf(actions)[number - 1];
    if (!move?.point) return actions;

    const moved = [...actions];
    const displaced = moveOn(point, actions);
    if (displaced) moved[displaced.index] = onPoint(actions[displaced.index], move.point);
    moved[move.index] = onPoint(actions[move.index], point);
    return moved;
  };
}

/**
 * @param {string} action
 * @param {string} point
 */
function onPoint(action, point) {
  return action.startsWith("pick:") ? `pick:${point}` : point;
}

/**
 * @param {string[]} actions
 * @param {number} index
 * @param {string} action
 */
function withAction(actions, index, action) {
  return [...actions.slice(0, index), action, ...actions.slice(index)];
}
