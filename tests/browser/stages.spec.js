// What ties an event to others: qualifiers, play-offs, the match for third place, and series.

import { expect, settled, test, told } from "./support/index.js";

/** A round robin that the stronger player always wins, but for the one drawn game. */
async function playedGroup(api, { drawn = "" } = {}) {
  const group = await api.event({ name: "Group", format: "round_robin", players: 4 });
  for (const round of [1, 2, 3]) {
    for (const game of await api.startRound(group, round)) {
      const names = [game.first.name, game.second.name];
      if (names.toSorted().join("-") === drawn) await api.enterResult(game, "draw", "draw");
      else if (names[0] < names[1]) await api.enterResult(game, "win", "loss");
      else await api.enterResult(game, "loss", "win");
    }
  }
  return group;
}

async function entered(api, event) {
  return (await api.items(`${event.path}/entries`)).map((entry) => entry.name);
}

async function qualify(page, final, places) {
  await page.goto(`${final.desk}/stages`);
  await page.getByRole("button", { name: "Show its standings" }).click();
  await page.getByLabel("How many qualify").fill(String(places));
  await page.getByRole("button", { name: "Enter the qualifiers" }).click();
}

async function decline(page, name) {
  const row = page.locator(".contenders li").filter({ hasText: name });
  await row.getByRole("button", { name: "Declines" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Pass over" }).click();
  await expect(row).toContainText("Passed over");
}

test("qualifiers who decline are passed over, one after another", async ({ api, desk }) => {
  const group = await playedGroup(api);
  await api.post(`${group.path}/finish`);
  const final = await api.event({ name: "Final", format: "match" });
  await qualify(desk, final, 2);
  await expect(told(desk)).toHaveText("2 qualifiers are entered.");

  await decline(desk, "P1");
  await expect(told(desk)).toHaveText("P1 is passed over. P3 takes the place.");
  await decline(desk, "P3");

  expect(await entered(api, final)).toEqual(["P2", "P4"]);
});

test("a tie for the last qualifying place leads to its play-off", async ({ api, desk }) => {
  const group = await playedGroup(api, { drawn: "P2-P3" });
  await api.post(`${group.path}/finish`);
  const final = await api.event({ name: "Final", format: "match" });
  await qualify(desk, final, 2);

  await desk.getByRole("link", { name: "Play off place 2" }).click();
  await desk.getByRole("button", { name: "Start the play-off" }).dblclick();
  await expect(told(desk)).toContainText("The play-off for place 2 is set up");

  const playoffs = (await api.items("/events")).filter((event) => event.playoff_for === group.id);
  expect(playoffs).toHaveLength(1);
  expect(await entered(api, { path: `/events/${playoffs[0].id}` })).toEqual(["P2", "P3"]);
  await desk.goto(`${group.desk}/stages`);
  await expect(desk.getByRole("link", { name: "Its play-off is under way" })).toBeVisible();
  await expect(desk.getByRole("button", { name: "Start the play-off" })).toHaveCount(0);
});

test("the overview offers a play-off for first place, whose ticks survive a refusal", async ({
  api,
  desk,
}) => {
  const group = await playedGroup(api, { drawn: "P1-P2" });
  await desk.goto(group.desk);
  const tie = desk.locator("#tie-1");

  await tie.getByLabel("P2").uncheck();
  await tie.getByRole("button", { name: "Start the play-off" }).click();

  await expect(tie.locator(".fault p")).toHaveText("choose at least two");
  await settled(desk);
  await expect(tie.getByLabel("P1")).toBeChecked();
  await expect(tie.getByLabel("P2")).not.toBeChecked();
  expect(await api.items("/events")).toHaveLength(1);
});

test("the match for third place is added after the final, and dropped with a warning", async ({
  api,
  desk,
}) => {
  const cup = await api.event({ format: "knockout", players: 4 });
  for (const round of [1, 2]) {
    for (const game of await api.startRound(cup, round)) await api.enterResult(game, "win", "loss");
  }
  const lastRound = async () =>
    (await api.games(cup, 2)).map((game) => `${game.first.name}-${game.second.name}`);

  await desk.goto(cup.desk);
  await desk.getByRole("button", { name: "Add the match for third place" }).click();
  await expect(desk.getByRole("link", { name: "Enter results" })).toBeVisible();
  expect(await lastRound()).toEqual(["P1-P2", "P3-P4"]);

  await desk.goto(`${cup.desk}/settings`);
  await desk.getByLabel("Match for third place").uncheck();
  await desk.locator("#form-pairing").getByRole("button", { name: "Save" }).click();
  await expect(desk.getByRole("dialog")).toContainText("P3 – P4");
  await desk.getByRole("dialog").getByRole("button", { name: "Save" }).click();
  await expect(told(desk)).toContainText("Saved");
  expect(await lastRound()).toEqual(["P1-P2"]);
});

test("a series takes an event, and shares its staff with it", async ({ api, desk }) => {
  const event = await api.event({ name: "Juniors" });
  await api.post("/users", { username: "kask", password: "a long enough passphrase" });
  await desk.goto("/desk/series");
  await desk.getByLabel("Name").fill("Championship");
  await desk.getByRole("button", { name: "Create" }).click();

  await desk.getByLabel("Add an event").selectOption({ label: "Juniors" });
  await desk.getByRole("button", { name: "Add", exact: true }).click();
  await desk.getByLabel("Person").selectOption({ label: "kask" });
  await desk.getByRole("button", { name: "Add to the staff" }).click();
  await expect(told(desk)).toHaveText("kask is on the staff: Arbiter.");

  const staff = await api.items(`${event.path}/staff`);
  expect(staff).toContainEqual(expect.objectContaining({ username: "kask", role: "arbiter" }));
});
