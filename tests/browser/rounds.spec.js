// Drafts, matches and line-ups.

import { PASSWORD, expect, settled, test, told } from "./support/index.js";

/** Two boards, and three players a team: North1, North2 and so on. */
async function teamEvent(api, names, captain) {
  const event = await api.event({ format: "round_robin", teams: { boards: 2, reserves: 1 } });
  for (const name of names) {
    const player_ids = [];
    for (const number of [1, 2, 3]) {
      player_ids.push((await api.post("/players", { family_name: name + number })).id);
    }
    const captain_id = name === names[0] ? captain?.id : undefined;
    const team = { name, player_ids, captain_id };
    event.entries.push(await api.post(`${event.path}/entries`, { team }));
  }
  return event;
}

test("a small event runs from its first draft to its end", async ({ api, desk }) => {
  const event = await api.event({ players: 4, rounds: 2 });
  await desk.goto(event.desk);
  await desk.getByRole("button", { name: "Pair round 1" }).click();

  await expect(desk.locator(".reasons")).toHaveCount(0);
  await desk.getByRole("link", { name: "Show why they meet" }).click();
  await expect(desk.locator(".reasons")).toHaveCount(2);
  await desk.getByRole("button", { name: "Publish" }).click();
  await expect(desk.locator("#missing-count")).toHaveText("2");
  await desk.keyboard.type("10");
  await desk.getByRole("button", { name: "Pair round 2" }).click();

  await desk.getByRole("button", { name: "Publish" }).click();
  await expect(desk.locator("#missing-count")).toHaveText("2");
  await desk.keyboard.type("22");
  await desk.getByRole("link", { name: "Finish the event" }).click();
  await desk.getByRole("button", { name: "Finish the event" }).click();
  await desk.getByRole("dialog").getByRole("button", { name: "Finish the event" }).click();

  await expect(told(desk)).toContainText("finished");
  expect((await api.get(event.path)).status).toBe("finished");
});

test("a draft's tables are dissolved and seated by hand", async ({ api, desk }) => {
  const event = await api.event({ players: 4 });
  await api.post(`${event.path}/rounds`, { number: 1 });
  await desk.goto(`${event.desk}/rounds/1`);

  for (const left of [1, 0]) {
    await desk.getByRole("button", { name: "More for this table" }).first().click();
    await desk.getByRole("button", { name: "Dissolve the table" }).click();
    await expect(desk.locator("#round-tables tbody tr")).toHaveCount(left);
  }
  await desk.getByLabel("Opens").selectOption({ label: "P2 (2)" });
  await desk.getByLabel("Second").selectOption({ label: "P1 (1)" });
  await desk.getByRole("button", { name: "Add a table" }).click();
  await expect(told(desk)).toContainText("Table 1 is now P2 – P1.");
  await desk.getByRole("button", { name: "Pair everyone who is left" }).click();

  await expect(desk.locator("#round-tables tbody tr")).toHaveCount(2);
  const { pairings } = await api.get(`${event.path}/rounds/1`);
  expect([pairings[0].first.name, pairings[0].second.name]).toEqual(["P2", "P1"]);
});

test("unpairing names the games that it takes away", async ({ api, desk }) => {
  const event = await api.event({ players: 4 });
  const [game] = await api.startRound(event, 1);
  await api.enterResult(game, "win", "loss");
  await desk.goto(`${event.desk}/rounds/1`);

  await desk.getByRole("button", { name: "Unpair the round" }).click();

  await expect(desk.getByRole("dialog")).toContainText(`${game.first.name} – ${game.second.name}`);
  expect((await api.get(event.path)).published_rounds).toBe(1);
});

test("a team's boards stay on its side, and the keys go by sides", async ({ api, desk }) => {
  const event = await teamEvent(api, ["North", "South"]);
  await api.startRound(event, 1);
  await desk.goto(`${event.desk}/rounds/1`);
  await expect(desk.locator("td.who.left")).toHaveText([/North/, /North1/, /North2/]);

  await desk.keyboard.type("1+");

  await expect(desk.locator(".match .score")).toHaveText("2 : 0");
  await expect(desk.locator(".part").last()).toContainText("Forfeit");
  const [, reversed] = await api.games(event, 1);
  expect(reversed.second.name).toBe("North2");
  expect(reversed.result.second).toBe("forfeit_win");
});

test("a tied match gets a marked play-off game, which the cursor goes to", async ({
  api,
  desk,
}) => {
  const event = await api.event({ players: 2, format: "knockout", games_per_pairing: 2 });
  await api.startRound(event, 1);
  await desk.goto(`${event.desk}/rounds/1`);

  await desk.keyboard.type("12");
  await expect(desk.locator("#round-tables [aria-current]")).toContainText("Play-off");

  await expect(desk.locator(".match .score")).toHaveText("1 : 1");
  await expect(desk.locator("td.who.left")).toContainText(["P1", "P1", "P1"]);
});

test("a captain hands in for a later round, and publishing warns of the other team", async ({
  api,
  desk,
  person,
}) => {
  const user = await api.post("/users", { username: "captain", password: PASSWORD });
  const event = await teamEvent(api, ["North", "South", "East", "West"], user);
  const captain = await person("captain");

  for (const round of [2, 1]) {
    await captain.goto(`${event.desk}/lineups?round=${round}`);
    await expect(captain.locator("#lineups")).toContainText("Against");
    await captain.getByLabel("North2").uncheck();
    await captain.getByLabel("North3").check();
    await captain.getByRole("button", { name: "Hand in" }).click();
    await expect(told(captain)).toContainText(`North plays round ${round} with North1`);
    await settled(captain);
    await expect(captain.getByRole("heading", { name: `round ${round}` })).toBeVisible();
  }

  await api.post(`${event.path}/rounds`, { number: 1 });
  await desk.goto(`${event.desk}/rounds/1`);
  await desk.getByRole("button", { name: "Publish" }).click();
  const late = desk.getByRole("dialog").getByRole("listitem");
  await expect(late).toHaveCount(3);
  await expect(late.filter({ hasText: "North" })).toHaveCount(0);
});
