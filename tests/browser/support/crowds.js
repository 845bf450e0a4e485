// Events with many players, some of whose names are as long as names get.

import { LONG_NAMES } from "./boards.js";

/** Every third has a long name, and every other a native one. Strongest first. */
export function crowd(count) {
  return Array.from({ length: count }, (_, index) => {
    const long = index % 3 === 0 ? LONG_NAMES[(index / 3) % 2] : undefined;
    return {
      family_name: `${long?.family_name ?? "Player"}-${index + 1}`,
      given_name: long?.given_name,
      native_name: index % 2 === 1 ? `蓝秋禾${index + 1}` : undefined,
      country: "EST",
      rating: 2600 - index,
    };
  });
}

const RESULTS = [
  ["win", "loss"],
  ["loss", "win"],
  ["draw", "draw"],
];

/** Plays the first `count` rounds. */
export async function playRounds(api, event, count) {
  for (let number = 1; number <= count; number++) {
    const results = (await api.startRound(event, number)).map(({ id, version }, index) => {
      const [first, second] = RESULTS[(index + number) % RESULTS.length];
      return { game_id: id, version, first, second };
    });
    await api.post(`${event.path}/results`, { results });
  }
}
