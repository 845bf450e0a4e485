// Cases from the claim to the printed ruling, and the log that tells of them.

import {
  PASSWORD,
  PHONE,
  audit,
  endSession,
  expect,
  settled,
  signInAgain,
  test,
  told,
  troubles,
} from "./support/index.js";

/** Eight moves in twelve actions, so that a move's number is not its place in the record. */
const RECORD = "h8 h9 h10 swap g9 declare:1 stay offer:i8 pick:i8 g10 g8 f8";
const WHITE_WINS = { kind: "set_result", first: "loss", second: "win" };

async function gameInPlay(api, settings = {}) {
  const event = await api.event({ players: 4, format: "round_robin", ...settings });
  const [game] = await api.startRound(event, 1);
  await api.play(game, RECORD);
  return { event, game };
}

async function openCase(api, settings) {
  const { event, game } = await gameInPlay(api, settings);
  const claim = { summary: "A stone was moved", game_id: game.id };
  const { id } = await api.post(`${event.path}/disputes`, claim);
  return { event, game, path: `/disputes/${id}`, desk: `/desk/disputes/${id}` };
}

/** A real picture, taken of the page itself. */
async function photograph(page) {
  return { name: "board.png", mimeType: "image/png", buffer: await page.screenshot() };
}

async function review(page) {
  await page.getByRole("button", { name: "Review the ruling" }).click();
  return page.getByRole("dialog");
}

async function give(page) {
  await page.getByRole("dialog").getByRole("button", { name: "Give the ruling" }).click();
  await expect(told(page)).toHaveText("The ruling is given.");
}

test("a case is opened by table and move, and a double click opens one", async ({ desk, api }) => {
  const { event, game } = await gameInPlay(api);
  await desk.goto(`${event.desk}/disputes`);
  await desk.getByText("Open a case").click();
  await desk.getByRole("link", { name: "P1 – P4" }).click();

  await desk.getByRole("button", { name: "Open a case" }).click();
  await expect(desk.getByLabel("The claim")).toHaveAccessibleDescription(/fill this in/i);
  await desk.getByLabel("The claim").fill("Move 7 was slid into place");
  await desk.getByText("Name the disputed move").click();
  await desk.getByRole("radio", { name: "7 g8" }).check();
  await desk.getByRole("button", { name: "Open a case" }).dblclick();

  await expect(desk.locator("#claim")).toContainText("7. g8");
  await expect(desk.locator("#case-heading")).toContainText("Table 1 of round 1 (P1 – P4)");
  const cases = await api.items(`${event.path}/disputes`);
  expect(cases).toHaveLength(1);
  expect(await api.get(`/disputes/${cases[0].id}`)).toMatchObject({ game_id: game.id, action: 11 });
});

test("a take-back assumes no move, and names those that it strikes out", async ({ desk, api }) => {
  const file = await openCase(api);
  await desk.goto(file.desk);
  await desk.getByLabel("Take the game back").check();
  await desk.getByLabel("Grounds").fill("The stones are put back");
  await review(desk);
  await expect(desk.locator("#form-rule")).toContainText(/pick the last move that stays/i);

  await desk.getByRole("radio", { name: "6 g10" }).check();
  await expect(await review(desk)).toContainText("Struck from the record: 7. g8, 8. f8");
  expect((await api.get(`/games/${file.game.id}`)).moves).toHaveLength(8);
  await give(desk);

  await expect(desk.locator("#decision")).toContainText("the position after move 6");
  expect((await api.get(`/games/${file.game.id}`)).moves).toHaveLength(6);
});

test("a ruling in progress survives a photograph, a statement, a cut and an ended session", async ({
  desk,
  person,
  api,
}) => {
  const file = await openCase(api);
  await api.appoint(file.event, "jaan", "arbiter");
  const colleague = await person("jaan");
  await Promise.all([desk.goto(file.desk), colleague.goto(file.desk)]);
  await desk.getByLabel("Set the result").check();
  await desk.getByLabel("Grounds").fill("Half written");

  await desk.getByText("Add a photograph").click();
  await desk.getByLabel("A PNG, JPEG or PDF file").setInputFiles(await photograph(desk));
  await desk.locator("#form-attach").getByRole("button", { name: "Add" }).click();
  await expect(desk.getByRole("img", { name: "Exhibit 1" })).toBeVisible();

  await colleague.getByText("Add a statement").click();
  await colleague.getByLabel("Statement", { exact: true }).fill("I saw it from the next table");
  await colleague.locator("#form-statement").getByRole("button", { name: "Add" }).click();
  await expect(desk.locator("#statements")).toContainText("I saw it from the next table");

  const result = desk.getByLabel("Result", { exact: true });
  await review(desk);
  await expect(result).toHaveAccessibleDescription(/choose the result/i);
  await expect(desk.getByLabel("Grounds")).toHaveValue("Half written");
  await result.selectOption("loss-win");

  await endSession(desk);
  await review(desk);
  await signInAgain(desk);
  await expect(desk.getByRole("dialog")).toContainText("no result → P4 wins (0 : 1)");
  await api.post(`${file.path}/statements`, { text: "One more word" });
  desk.link.cut();
  await desk.getByRole("dialog").getByRole("button", { name: "Give the ruling" }).click();
  await expect(troubles(desk)).toContainText("No connection");
  desk.link.mend();

  await expect(told(desk)).toHaveText("The ruling is given.");
  const stored = await api.get(file.path);
  expect(stored.rulings).toMatchObject([{ reason: "Half written", remedies: [WHITE_WINS] }]);
  expect(stored.attachments).toHaveLength(1);
});

test("a ruling whose answer is a 502 deducts its points once", async ({ desk, api }) => {
  const file = await openCase(api);
  await desk.goto(file.desk);
  const sanction = desk.locator("#sanction-0");
  await sanction.getByLabel("A sanction").selectOption("deduct_points");
  await sanction.getByLabel("Against").selectOption({ label: "P4" });
  await sanction.getByLabel("Points", { exact: true }).fill("0");
  await desk.getByLabel("Grounds").fill("A phone rang");
  await review(desk);
  await expect(sanction).toContainText(/give a number above 0/i);

  await sanction.getByLabel("Points", { exact: true }).fill("0,5");
  await expect(await review(desk)).toContainText("Points deducted from P4: 0.5");
  desk.link.loseAnswers();
  await desk.getByRole("button", { name: "Give the ruling" }).click();

  await expect(desk.locator("#decision")).toContainText("Points deducted from P4");
  await settled(desk);
  expect((await api.get(file.path)).rulings).toMatchObject([{ remedies: [{ points: 0.5 }] }]);
});

test("whoever is second to rule is told so, and keeps their text", async ({ desk, api }) => {
  const file = await openCase(api);
  await desk.goto(file.desk);
  await desk.getByLabel("Grounds").fill("My own grounds");
  await api.post(`${file.path}/rulings`, { reason: "I was first", remedies: [WHITE_WINS] });
  await expect(desk.locator("#decision")).toContainText("P4 wins");

  await review(desk);

  await expect(troubles(desk)).toContainText("Someone else has acted on this case");
  await expect(desk.locator("#form-rule").getByLabel("Grounds")).toHaveValue("My own grounds");
  expect((await api.get(file.path)).rulings).toHaveLength(1);
});

test("a player appeals on a phone, and the chief is told what overturning undoes", async ({
  person,
  api,
}) => {
  const file = await openCase(api);
  const { player_id } = file.event.entries[0];
  await api.post("/users", { username: "p1", password: PASSWORD, player_id });
  const chief = await api.appoint(file.event, "chief", "chief_arbiter");
  await api.patch(`/users/${chief.id}`, { full_name: "Tamm Mari" });
  await api.post(`${file.path}/rulings`, { reason: "So it was", remedies: [WHITE_WINS] });

  const player = await person("p1", PHONE);
  await player.goto(file.desk);
  await expect(player.locator("#decision")).toContainText("It can be appealed until");
  await expect(player.locator("#form-rule")).toHaveCount(0);
  await player.getByText("Appeal against the ruling").click();
  await player.getByLabel("Grounds").fill("Nothing was moved");
  await audit(player);
  await player.getByRole("button", { name: "Hand the appeal in" }).click();
  await expect(player.locator("#decision")).toContainText("awaits the chief arbiter");

  const desk = await person("chief");
  await desk.goto(file.desk);
  await desk.getByLabel("Overturn it").check();
  await desk.getByLabel("Annul and replay").check();
  await desk.getByLabel("Grounds").fill("It cannot be told");
  await audit(desk);
  const question = await review(desk);
  await expect(question).toContainText("These orders are undone: The result is set: P4 wins");
  await expect(question).toContainText("P1 – P4 (0 : 1) is annulled");
  await give(desk);

  await expect(player.locator("#decision")).toContainText("The chief arbiter overturned");
  const [replay] = await api.games(file.event, 1);
  const link = player.getByRole("link", { name: "The replay" });
  await expect(link).toHaveAttribute("href", `/games/${replay.id}`);
  expect(replay.id).not.toBe(file.game.id);

  await desk.goto(`${file.event.desk}/log`);
  await desk.getByLabel("Sort of change").selectOption("cases");
  await desk.getByRole("button", { name: "Show" }).click();
  await expect(desk.locator(".story")).toHaveCount(4);
  await expect(desk.locator(".story").first()).toContainText(
    "Tamm Mari overturned the ruling in the case at table 1 of round 1 (P1 – P4).",
  );
  await audit(desk);
});

test("the printed ruling opens with the decision, and is whole on paper", async ({ desk, api }) => {
  const file = await openCase(api);
  await desk.goto("/desk/users");
  const ownName = desk.locator("#form-own-name");
  await ownName.getByLabel("Full name").fill("Tamm Mari");
  await ownName.getByRole("button").click();
  await expect(told(desk)).toContainText("Tamm Mari");
  await api.post(`${file.path}/attachments`, (await photograph(desk)).buffer);
  await api.post(`${file.path}/rulings`, { reason: "So it was", remedies: [WHITE_WINS] });

  await desk.goto(`${file.desk}/ruling`);

  await expect(desk.locator("article section").first()).toContainText("P4 wins (0 : 1)");
  await expect(desk.locator("#claim")).toContainText("White P1 Black P4");
  await expect(desk.locator(".signature-lines li")).toContainText(["Tamm Mari", "P1", "P4"]);
  const exhibit = desk.getByRole("img", { name: "Exhibit 1" });
  expect(await exhibit.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await audit(desk);
  for (const format of ["A4", "Letter"]) {
    const pages = (await desk.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
    expect(pages.length, format).toBeLessThanOrEqual(2);
  }
});
