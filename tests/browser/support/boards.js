// What the tests of a game's board and of its scoresheet share.

import { PASSWORD } from "./service.js";

/** Soosõrv-8 up to White's sixth stone, with one swap: the second seat ends as Black. */
export const OPENING = "h8 h9 h10 swap g9 declare:3 stay offer:i8,g8,j9 pick:i8 a1";
/** The second seat wins it with move 11. */
export const FIVE_GAME = `${OPENING} j8 a3 k8 a5 l8`;

export const LONG_NAMES = [
  { family_name: "Константинопольская", given_name: "Александра Вячеславовна", rating: 2300 },
  { family_name: "Преображенский-Задунайский", given_name: "Святослав", rating: 2200 },
];

/** The first game of a new event, with those actions played. */
export async function startGame(api, actions = "", settings = {}) {
  const event = await api.event({ players: 2, format: "round_robin", ...settings });
  const games = await api.startRound(event, 1);
  const game = actions ? await api.play(games[0], actions) : games[0];
  return { ...game, event, games, desk: `/desk/games/${game.id}` };
}

/** Gives a player of a game an account, and returns its name. */
export async function accountFor(api, player) {
  const username = `player${player.player_id}`;
  await api.post("/users", { username, password: PASSWORD, player_id: player.player_id });
  return username;
}

export async function recordOf(api, game) {
  return (await api.get(`/games/${game.id}`)).actions.join(" ");
}

export async function centreOf(locator) {
  const box = await locator.boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Clicks points as fast as a mouse can, waiting for nothing. */
export async function clickPoints(page, points) {
  const spots = [];
  for (const point of points.split(" ")) spots.push(await centreOf(page.locator(`#at-${point}`)));
  for (const { x, y } of spots) await page.mouse.click(x, y);
}

/** A player's stone takes a second tap, after a look. */
export async function tapTwice(page, point) {
  await page.locator(`#at-${point}`).tap();
  await page.waitForTimeout(500);
  await page.locator(`#at-${point}`).tap();
}
