// Entering players and teams, and changing them.

import { PASSWORD, expect, settled, test, told } from "./support/index.js";

async function names(api, path) {
  return (await api.items(path)).map(({ name }) => name);
}

test("a refused walk-in registers nobody, and keeps what was typed", async ({ api, desk }) => {
  const event = await api.event({ eligibility: { born_from: 2010 } });
  await desk.goto(`${event.desk}/entries`);
  await desk.getByLabel("Family name").fill("Tamm");
  await desk.getByLabel("Year of birth", { exact: true }).fill("1990");

  await desk.getByRole("button", { name: "Enter", exact: true }).click();
  await expect(desk.getByRole("dialog")).toContainText("Tamm does not meet");
  await desk.getByRole("dialog").getByRole("link", { name: "Cancel" }).click();

  expect(await names(api, "/players")).toEqual([]);
  await expect(desk.getByLabel("Family name")).toHaveValue("Tamm");
});

test("approving someone without a birth year asks for it", async ({ api, desk }) => {
  const event = await api.event({ registration_open: true });
  await api.post(`${event.path}/registrations`, { player: { family_name: "Tamm" } });
  await api.patch(event.path, { eligibility: { born_from: 2010 } });
  await desk.goto(`${event.desk}/entries`);

  await desk.getByRole("button", { name: "Approve" }).click();
  await desk.getByRole("dialog").getByLabel("Year of birth").fill("2012");
  await desk.getByRole("button", { name: "Save and enter" }).click();

  await expect(told(desk)).toContainText("Tamm is entered");
  expect(await api.items("/players")).toMatchObject([{ name: "Tamm", birth_year: 2012 }]);
});

test("a late entry in the last round leads to seating them", async ({ api, desk }) => {
  const event = await api.event({ players: 3, rounds: 1 });
  await api.startRound(event, 1);
  await desk.goto(`${event.desk}/entries`);
  await desk.getByText("New player").click();
  await desk.getByLabel("Family name").fill("Late");

  await desk.getByRole("button", { name: "Enter", exact: true }).click();
  await desk.getByRole("button", { name: "Enter for round 1" }).click();
  await desk.getByLabel("Opens").selectOption({ label: "P3 (3)" });
  await desk.getByLabel("Second").selectOption({ label: "Late (4)" });
  await desk.getByRole("button", { name: "Add a table" }).click();

  await expect(told(desk)).toContainText("Table 2 is now P3 – Late.");
});

test("saving a player keeps what the editor was not shown", async ({ api, person }) => {
  const hidden = { birth_date: "2001-02-03", email: "tamm@example.org", phone: "+372 555" };
  await api.post("/users", { username: "olga", password: PASSWORD, role: "organizer" });
  const page = await person("olga");
  await page.goto("/desk/players");
  await page.getByText("New player").click();
  await page.getByLabel("Family name").fill("Tamm");
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await expect(told(page)).toContainText("Tamm is in the register");
  const [{ id }] = await api.items("/players");
  await page.goto(`/desk/players/${id}`);
  await api.patch(`/players/${id}`, hidden);
  await page.reload();

  await page.getByLabel("Club").fill("Tartu");
  await page.getByRole("button", { name: "Save" }).click();

  await expect(told(page)).toContainText("saved");
  expect(await api.get(`/players/${id}`)).toMatchObject({ ...hidden, club: "Tartu" });
});

test("a team survives searches, a change of language and a refusal", async ({ api, desk }) => {
  for (const family_name of ["Aru", "Berg", "Cole"]) await api.post("/players", { family_name });
  const event = await api.event({ format: "round_robin", teams: { boards: 3 } });
  await desk.goto(`${event.desk}/team`);
  await desk.getByLabel("The team’s name").fill("North");

  for (const name of ["Berg", "Aru"]) {
    await desk.getByRole("searchbox").fill(name);
    await expect(desk.locator("#offered li")).toHaveText([new RegExp(name)]);
    await desk.locator("#offered").getByRole("button").click();
  }
  await desk.getByRole("link", { name: "Русский" }).click();
  await desk.getByRole("link", { name: "English" }).click();
  await desk.getByRole("searchbox").fill("");
  await desk.getByRole("button", { name: "Add someone who is not" }).click();
  await desk.getByRole("button", { name: "Move up" }).last().click();
  await desk.getByRole("button", { name: "Save the team" }).click();
  await expect(desk.getByLabel("Family name")).toHaveAttribute("aria-invalid", "true");
  await desk.getByLabel("Family name").fill("Dahl");
  await desk.getByRole("button", { name: "Save the team" }).click();

  await expect(told(desk)).toContainText("The team North is saved.");
  const [team] = await api.items(`${event.path}/entries`);
  expect(team.members.map(({ name }) => name)).toEqual(["Berg", "Dahl", "Aru"]);
});

test("reordering a roster keeps the line-up that was handed in", async ({ api, desk }) => {
  const player_ids = [];
  for (const family_name of ["Aru", "Berg", "Cole"]) {
    player_ids.push((await api.post("/players", { family_name })).id);
  }
  const event = await api.event({ teams: { boards: 2, reserves: 1 } });
  const team = await api.post(`${event.path}/entries`, { team: { name: "North", player_ids } });
  const lineup = `${event.path}/entries/${team.id}/lineups/1`;
  await api.put(lineup, { player_ids: player_ids.slice(1) });
  await desk.goto(`${event.desk}/team?entry=${team.id}`);

  await desk.getByRole("button", { name: "Move up" }).last().click();
  await desk.getByRole("button", { name: "Save the team" }).click();

  await expect(told(desk)).toContainText("line-ups keep their players");
  const [{ players }] = await api.items(`${event.path}/rounds/1/lineups`);
  expect(players.map(({ name }) => name)).toEqual(["Cole", "Berg"]);
});

test("a withdrawal says which games it strikes out", async ({ api, desk }) => {
  const event = await api.event({ players: 6, format: "round_robin" });
  const [game, ...others] = await api.startRound(event, 1);
  for (const played of [game, ...others]) await api.enterResult(played, "win", "loss");
  await desk.goto(`${event.desk}/entries`);
  await desk.getByRole("link", { name: game.first.name }).click();

  await desk.getByRole("button", { name: "Withdraw" }).click();

  await expect(desk.getByRole("dialog")).toContainText(`${game.first.name} – ${game.second.name}`);
  await expect(desk.getByRole("dialog")).toContainText("struck out");
});

test("a list is previewed as soon as it is chosen, and stored only on Import", async ({
  api,
  desk,
}) => {
  const event = await api.event();
  await desk.goto(`${event.desk}/import`);
  const buffer = Buffer.from("Name;Rating\nTamm Mari;2100\nBerg Anna;1900\n");

  await desk.locator("[type=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await expect(desk.locator(".roster-rows li")).toHaveCount(2);
  await settled(desk);
  expect(await names(api, "/players")).toEqual([]);
  await desk.getByRole("button", { name: "Import", exact: true }).click();

  await expect(told(desk)).toContainText("Players: 2");
  expect(await names(api, `${event.path}/entries`)).toHaveLength(2);
});
