// Setting an event up: the desk's list, a new event, its settings and its overview.

import {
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

function card(page, name) {
  return page.locator(`#form-${name}`);
}

async function save(page, name) {
  await card(page, name).getByRole("button", { name: "Save" }).click();
  await settled(page);
}

function faultAt(field) {
  return field.locator("xpath=..").locator(".fault");
}

test("the desk lists more than a hundred events, running ones first", async ({ api, desk }) => {
  const running = await api.event({ name: "Oldest Open", players: 2, rounds: 1 });
  await api.startRound(running, 1);
  await api.event({ name: "Forgotten Cup" });
  for (let number = 1; number <= 100; number++) await api.event({ name: `Club night ${number}` });

  await desk.goto("/desk");
  await expect(desk.locator(".event-name").first()).toHaveText("Oldest Open");
  await desk.goto("/desk?page=5");
  await expect(desk.getByRole("link", { name: "Forgotten Cup" })).toBeVisible();

  await desk.getByRole("searchbox").pressSequentially("night 77");
  await expect(desk.locator(".event-name")).toHaveText(["Club night 77"]);
});

test("a new event is created once, in the browser's zone", async ({ api, person }) => {
  const page = await person("admin", { timezoneId: "Europe/Kyiv" });
  await page.goto("/desk/events/new");
  await page.getByLabel("Name").fill("Spring Open");
  await page.getByLabel("Opening rule").selectOption({ label: "Taraguchi-10" });
  await page.getByLabel("Teams", { exact: true }).check();
  await page.getByLabel("Counts for ratings").check();
  await page.getByRole("button", { name: "Create the event" }).click();
  await expect(faultAt(page.getByLabel("Rounds"))).toHaveText("fill this in");

  await page.getByLabel("Rounds").fill("7");
  page.link.loseAnswers();
  await page.getByRole("button", { name: "Create the event" }).dblclick();
  await expect(told(page)).not.toBeEmpty();

  expect(await api.items("/events")).toMatchObject([
    {
      name: "Spring Open",
      time_zone: "Europe/Kyiv",
      opening_rule: "taraguchi-10",
      rounds: 7,
      rated: true,
      teams: { boards: 4 },
    },
  ]);
});

test("a preset hides what it decides, and what was typed there is dropped", async ({
  api,
  desk,
}) => {
  await desk.goto("/desk/events/new");
  await desk.getByLabel("Name").fill("Final");
  await desk.getByLabel("Rounds").fill("5");
  await desk.getByLabel("Start from").selectOption({ label: "World Championship final (AT)" });
  await expect(desk.getByLabel("Rounds")).toBeHidden();
  await expect(desk.locator("#preset-summary")).toContainText("Round robin");
  await desk.getByLabel("Opening rule").selectOption({ label: "Rejection system" });
  await desk.getByLabel("First rule").selectOption({ label: "Sakata" });
  await desk.getByRole("button", { name: "Create the event" }).click();
  await expect(told(desk)).toContainText("is created");

  expect(await api.get("/events/1")).toMatchObject({
    format: "round_robin",
    rounds: null,
    opening_rule: "rejection:sakata,yamaguchi,soosorv-8",
  });
});

test("a TRF file with a namesake asks who it is, by name", async ({ api, desk, service }) => {
  const event = await api.event({ players: 2, rounds: 1 });
  const file = await (await fetch(`${service.url}/api/v1${event.path}/export/trf`)).text();
  const namesake = await api.post("/players", { family_name: "P1", club: "Tartu" });

  await desk.goto("/desk/events/import");
  const form = card(desk, "import-trf");
  const upload = { name: "open.trf", mimeType: "text/plain", buffer: Buffer.from(file) };
  await form.getByLabel("File").setInputFiles(upload);
  await form.getByRole("button", { name: "Import" }).click();
  await form.getByLabel("P1 · Tartu").check();
  await expect(form).not.toContainText("rows");
  for (const other of await form.getByLabel(/^\s*P2/).all()) await other.check();
  await form.getByRole("button", { name: "Import" }).click();
  await expect(told(desk)).toContainText("is imported");

  const entries = await api.items("/events/2/entries");
  expect(entries[0].player_id).toBe(namesake.id);
});

test("saving one card keeps the edits in the others", async ({ api, desk }) => {
  const event = await api.event();
  await desk.goto(`${event.desk}/settings`);
  await desk.getByLabel("Entry fee").fill("20");
  await desk.getByLabel("Place", { exact: true }).fill("Tartu");

  await save(desk, "about");
  await expect(desk.getByLabel("Entry fee")).toHaveValue("20");
  await expect(card(desk, "admission").getByText("Not saved yet")).toBeVisible();
  expect(await api.get(event.path)).toMatchObject({ location: "Tartu", entry_fee: null });

  await save(desk, "admission");
  expect(await api.get(event.path)).toMatchObject({ location: "Tartu", entry_fee: 20 });
});

test("two people's settings both stand, even through a cut", async ({ api, desk, person }) => {
  const event = await api.event();
  await api.appoint(event, "chief", "chief_arbiter");
  const chief = await person("chief");
  await desk.goto(`${event.desk}/settings`);
  await chief.goto(`${event.desk}/settings`);

  desk.link.cut();
  await desk.getByLabel("Place", { exact: true }).fill("Tartu");
  await card(desk, "about").getByRole("button", { name: "Save" }).click();
  await card(chief, "about").getByLabel("Name").fill("Autumn Open");
  await save(chief, "about");
  await chief.getByLabel("Entry fee").fill("15");
  await save(chief, "admission");
  desk.link.mend();
  await expect(told(desk)).toContainText("Saved", { timeout: 15_000 });

  const both = { name: "Autumn Open", location: "Tartu", entry_fee: 15 };
  expect(await api.get(event.path)).toMatchObject(both);
});

test("another's change to the same setting is not overwritten unawares", async ({ api, desk }) => {
  const event = await api.event();
  await desk.goto(`${event.desk}/settings`);
  await desk.getByLabel("Entry fee").fill("20");
  await api.patch(event.path, { entry_fee: 30, name: "Renamed" });
  await expect(desk.getByRole("heading", { name: "Renamed" })).toBeVisible();

  await save(desk, "admission");
  await expect(card(desk, "admission")).toContainText("someone else has just changed");
  expect((await api.get(event.path)).entry_fee).toBe(30);

  await save(desk, "admission");
  expect((await api.get(event.path)).entry_fee).toBe(20);
});

test("an ended session loses neither the card that is saved nor the others", async ({
  api,
  desk,
}) => {
  const event = await api.event();
  await desk.goto(`${event.desk}/settings`);
  await desk.getByLabel("Entry fee").fill("20");
  await desk.getByLabel("Place", { exact: true }).fill("Tartu");
  await endSession(desk);
  await card(desk, "about").getByRole("button", { name: "Save" }).click();

  await signInAgain(desk);
  await expect(told(desk)).toContainText("Saved");
  await save(desk, "admission");

  expect(await api.get(event.path)).toMatchObject({ location: "Tartu", entry_fee: 20 });
});

test("two cards saved in quick succession, during a 502, are both stored", async ({
  api,
  desk,
}) => {
  const event = await api.event();
  await desk.goto(`${event.desk}/settings`);
  desk.link.failWith502();
  await desk.getByLabel("Place", { exact: true }).fill("Tartu");
  await desk.keyboard.press("Enter");
  await desk.getByLabel("Entry fee").fill("20");
  await desk.keyboard.press("Enter");
  await expect(troubles(desk)).not.toBeEmpty();

  desk.link.mend();
  await settled(desk);

  expect(await api.get(event.path)).toMatchObject({ location: "Tartu", entry_fee: 20 });
});

test("without script an event is created, and a refused card keeps its text", async ({
  api,
  person,
}) => {
  const page = await person("admin", { javaScriptEnabled: false });
  await page.goto("/desk/events/new");
  await page.getByLabel("Name").fill("Club night");
  await page.getByLabel("Round robin", { exact: true }).check();
  await page.getByRole("button", { name: "Create the event" }).click();
  await page.getByRole("link", { name: "Settings" }).click();

  await page.getByLabel("Place", { exact: true }).fill("Tartu");
  await card(page, "about").getByLabel("Name").fill("");
  await card(page, "about").getByRole("button", { name: "Save" }).click();
  await expect(faultAt(card(page, "about").getByLabel("Name"))).toContainText(/fill this in/i);
  await card(page, "about").getByLabel("Name").fill("Club evening");
  await card(page, "about").getByRole("button", { name: "Save" }).click();

  await expect(told(page)).toContainText("Saved");
  const stored = { name: "Club evening", format: "round_robin", location: "Tartu" };
  expect(await api.get("/events/1")).toMatchObject(stored);
});

test("a refused schedule stores none of its rounds", async ({ api, desk }) => {
  const event = await api.event({ rounds: 2, time_zone: "Asia/Tokyo" });
  const starts = async () =>
    (await api.get(`${event.path}/schedule`)).rounds.map((round) => round.starts_at);
  await desk.goto(`${event.desk}/settings`);
  const second = desk.locator("#times-2");
  await desk.locator("#times-1").getByLabel("Starts").fill("2027-03-27T10:00");
  await second.getByLabel("Starts").fill("2027-03-27T15:00");
  await second.getByLabel("Ends").fill("2027-03-27T14:00");

  await save(desk, "times");
  await expect(faultAt(second.getByLabel("Ends"))).toHaveText("the end is before the start");
  expect(await starts()).toEqual([null, null]);

  await second.getByLabel("Ends").fill("2027-03-27T18:00");
  await save(desk, "times");
  expect(await starts()).toEqual(["2027-03-27T01:00:00Z", "2027-03-27T06:00:00Z"]);
});

test("a fault in a list stands at its own row", async ({ api, desk }) => {
  const event = await api.event({ categories: [{ name: "Veterans" }, { name: "Juniors" }] });
  await desk.goto(`${event.desk}/settings`);
  await desk.locator("#category-1").getByLabel("Remove").check();
  const added = desk.locator("#category-3");
  await added.getByLabel("Name").fill("Children");
  await added.getByLabel("Born in or after").fill("15");

  await save(desk, "categories");
  await expect(faultAt(added.getByLabel("Born in or after"))).toContainText("1800");

  await added.getByLabel("Born in or after").fill("2015");
  await save(desk, "categories");
  const { categories } = await api.get(event.path);
  expect(categories).toMatchObject([{ name: "Juniors" }, { name: "Children", born_from: 2015 }]);
  await expect(added.getByLabel("Name")).toHaveValue("");
});

for (const format of ["swiss", "round_robin", "knockout", "match", "teams"]) {
  test(`saving every card as it is changes nothing: ${format}`, async ({ api, desk }) => {
    const own = {
      teams: { format: "round_robin", teams: { boards: 3 } },
      swiss: { format, rounds: 3, keep_apart: [{ by: "club", to_round: 2 }], players: 2 },
    }[format] ?? { format, players: 2 };
    const time_control = { kind: "byo_yomi", main_seconds: 100, period_seconds: 30, periods: 3 };
    const event = await api.event({ ...own, time_control, description: "One\nTwo" });
    if (event.entries.length > 0) await api.startRound(event, 1);
    const settings = async () => ({ ...(await api.get(event.path)), version: 0, revision: 0 });
    const before = await settings();

    desk.link.delay = 0;
    await desk.goto(`${event.desk}/settings`);
    for (const button of await desk.getByRole("button", { name: "Save" }).all()) {
      await button.press("Enter");
      await settled(desk);
    }

    await expect(desk.locator(".fault p, .refusal p")).toHaveCount(0);
    expect((await api.get(event.path)).version).toBeGreaterThan(event.version + 5);
    expect(await settings()).toEqual(before);
  });
}

test("a setting that is fixed says why, and has no field", async ({ api, desk }) => {
  const event = await api.event({ players: 4, rounds: 2 });
  await api.startRound(event, 1);
  await desk.goto(`${event.desk}/settings`);

  await expect(card(desk, "format").getByRole("radio")).toHaveCount(0);
  await expect(card(desk, "format")).toContainText("Fixed, since round 1 is paired.");
  await card(desk, "format").getByLabel("Rounds").fill("3");
  await save(desk, "format");

  expect(await api.get(event.path)).toMatchObject({ format: "swiss", rounds: 3 });
});

test("the overview counts who is waiting and who has checked in", async ({ api, desk }) => {
  const event = await api.event({ players: 3, check_in: true, registration_open: true });
  await desk.goto(event.desk);
  await expect(desk.locator("#check-in-count")).toContainText("0 / 3");
  await expect(desk.getByRole("button", { name: "Pair round 1" })).toHaveCount(0);

  await api.post(`${event.path}/registrations`, { player: { family_name: "Tamm" } });

  await expect(desk.locator("#waiting-count b")).toHaveText("1");
  await expect(desk.locator("#desk-tabs").getByRole("link", { name: "Entries" })).toContainText(
    "1",
  );
});

test("a Swiss that cannot be paired offers to finish, and says what that drops", async ({
  api,
  desk,
}) => {
  const event = await api.event({ players: 2, rounds: 3 });
  const [game] = await api.startRound(event, 1);
  await api.enterResult(game, "win", "loss");
  await desk.goto(event.desk);

  await desk.getByRole("button", { name: "Pair round 2" }).click();
  await desk.locator("#pairing-refusal").getByRole("button", { name: "Finish early" }).click();
  const dialog = desk.getByRole("dialog");
  await expect(dialog).toContainText("Only 1 of 3 rounds are played");
  expect((await api.get(event.path)).status).toBe("running");
  await dialog.getByLabel("Reason").fill("No opponents are left");
  await dialog.getByRole("button", { name: "Finish the event" }).click();

  await expect(told(desk)).toHaveText("The event is finished.");
  expect((await api.get(event.path)).status).toBe("finished");
});

test("the staff go by their real names, and a scorer is offered nothing to refuse", async ({
  api,
  desk,
  person,
}) => {
  const event = await api.event({ players: 4 });
  const user = await api.appoint(event, "mk", "arbiter");
  await api.patch(`/users/${user.id}`, { full_name: "Mari Kask" });
  await desk.goto(event.desk);
  const row = desk.locator(`#staff-${user.id}`);
  await row.getByLabel("Role of Mari Kask").selectOption({ label: "Scorer" });
  await row.getByRole("button", { name: "Change" }).click();
  await expect(told(desk)).toHaveText("Mari Kask is on the staff: Scorer.");

  const scorer = await person("mk");
  await scorer.goto(event.desk);
  await expect(scorer.locator("#staff")).toContainText("Mari Kask");
  await expect(scorer.getByRole("main").getByRole("button")).toHaveCount(0);

  await row.getByRole("button", { name: "Remove" }).click();
  await desk.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(told(desk)).toHaveText("Mari Kask is off the staff.");
  expect(await api.items(`${event.path}/staff`)).toMatchObject([{ username: "admin" }]);
});

test("the screens fit a phone, in Russian", async ({ api, person }) => {
  const name = "Открытое первенство Северо-Западного федерального округа по рэндзю";
  const event = await api.event({ name, players: 4, categories: [{ name: "Юниоры" }] });
  const page = await person("admin", { ...PHONE, locale: "ru" });
  page.link.delay = 0;

  const own = ["", "/settings", "/stages"].map((path) => event.desk + path);
  for (const path of ["/desk", "/desk/events/new", "/desk/events/import", "/desk/series", ...own]) {
    await page.goto(path);
    await audit(page);
  }
});
