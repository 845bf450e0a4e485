// Runs a small event through the pages in headless Chromium, and audits every page on the way.
// Usage: node .ci/browser.js PATH_OF_TENGEN [FOLDER_FOR_SCREENSHOTS]
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import axe from "axe-core";
import { chromium } from "playwright-core";

const [binary, shots] = process.argv.slice(2);
const PASSWORD = "a passphrase for the browser";

const server = spawn(binary, ["serve", "--demo", "--bind", "127.0.0.1:0"], {
  env: { TENGEN_ADMIN_PASSWORD: PASSWORD },
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill());
const baseURL = await new Promise((resolve, reject) => {
  server.stdout.on("data", (text) => resolve(/http:\S+/.exec(text)?.[0]));
  server.on("exit", () => reject(new Error("the service stopped")));
});
const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
const faults = [];

async function open(options = {}) {
  const page = await (await browser.newContext({ baseURL, ...options })).newPage();
  page.setDefaultTimeout(20000);
  page.on("pageerror", (error) => faults.push(`${page.url()}: ${error}`));
  page.on("console", (message) => {
    // A refused form is answered with 409 or 422, which the browser logs.
    if (message.type() === "error" && !/status of (409|422)/.test(message.text())) faults.push(`${page.url()}: ${message.text()}`);
  });
  return page;
}

async function audit(page, name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  for (const { id, impact, nodes } of violations) {
    if (["serious", "critical"].includes(impact)) faults.push(`${name}: ${id} at ${nodes[0].html.slice(0, 120)}`);
  }
  if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) faults.push(`${name}: wider than the window`);
  if (shots) await page.screenshot({ path: `${shots}/${name}.png`, fullPage: true });
}

const desk = await open();
const press = (name) => desk.getByRole("button", { name, exact: true }).click();
const sees = (page, text) => page.getByText(text).first().waitFor();

await desk.goto("/desk");
await desk.getByLabel("Username").fill("admin");
await desk.getByLabel("Password").fill(PASSWORD);
await press("Sign in");

await desk.getByLabel("Name", { exact: true }).first().fill("Browser <Cup>");
await press("Create");
await sees(desk, "a value is required");
assert.equal(await desk.getByLabel("Name", { exact: true }).first().inputValue(), "Browser <Cup>");
await audit(desk, "desk");
await desk.getByLabel("Format").selectOption("round_robin");
await press("Create");
await desk.getByRole("link", { name: "Go there" }).click();
for (const [name, rating] of [["Tamm", "2300"], ["Kask", "2200"], ["Mets", "2100"]]) {
  await desk.getByLabel("Family name").fill(name);
  await desk.getByLabel("Rating").fill(rating);
  await press("Add");
  await desk.getByRole("cell", { name }).waitFor();
}
await audit(desk, "desk-entries");

async function publish(round) {
  await desk.goto("/desk/events/2");
  await press(`Pair round ${round}`);
  await sees(desk, "Paired by the Berger tables");
  await press("Publish");
  await desk.getByRole("button", { name: "Draw", exact: true }).waitFor();
}

await publish(1);
const watcher = await open();
await watcher.goto("/events/2/rounds/1");
await watcher.getByRole("link", { name: "Game", exact: true }).click();
await sees(watcher, "no record yet");

await desk.getByText("More").click();
await desk.getByRole("link", { name: "Enter the record" }).click();
async function play(...points) {
  for (const point of points) {
    await press(point);
    await desk.locator(`[data-point=${point}]`).waitFor();
  }
}
await play("h8", "h9", "h10");
await press("Swap");
await play("g9");
await press("2");
await press("No swap");
await desk.getByRole("checkbox", { name: "i8", exact: true }).check();
await desk.locator("#at-i10.twin").check();
await press("Make the offers");
await sees(desk, "i10 and i8 are the same move");
await audit(desk, "desk-offers");
await desk.getByRole("checkbox", { name: "i10", exact: true }).uncheck();
await desk.getByRole("checkbox", { name: "k5", exact: true }).check();
await press("Make the offers");
await play("i8", "a1", "j10", "a3", "j11", "b2");
await press("Undo");
await desk.locator("[data-point=b2]").waitFor({ state: "detached" });
await play("a5", "j8");
await sees(watcher, "Black j8 is forbidden");
await watcher.keyboard.press("ArrowLeft");
await watcher.locator("[data-point=j8]").waitFor({ state: "detached" });

await watcher.goto("/events/2/standings");
for (const [round, key, result] of [[2, "1", "1 : 0"], [3, "0", "½ : ½"]]) {
  await publish(round);
  await desk.locator("[data-row]").press(key);
  await sees(desk, result);
}
await desk.locator("[data-row]").press("2");
await desk.getByLabel("Reason").fill("Misread");
await press("Go ahead");
await sees(desk, "0 : 1");
await desk.getByText("More").click();
await desk.getByRole("link", { name: "Open a case" }).click();
await desk.getByRole("link", { name: "Set the position up" }).click();
await desk.getByLabel("Or paste moves").fill("g8 a1 h8 a3 f6 a5 f7 a7 f8");
await press("Set up");
await desk.locator("[data-point=f8]").waitFor();
await press("f8");
await desk.getByRole("link", { name: "Open a case" }).click();
await desk.getByLabel("The claim").fill("White claims a double-three");
await audit(desk, "case-new");
await press("Open a case");
await sees(desk, "White can claim the win");
await sees(watcher, "Disputed");
await desk.getByText("Add a photograph").click();
await desk.getByLabel("File").setInputFiles({ name: "board.png", mimeType: "image/png", buffer: await watcher.screenshot() });
await desk.locator("form[enctype]").getByRole("button", { name: "Add" }).click();
await desk.getByRole("img", { name: "File 1" }).waitFor();
await desk.getByLabel("Reason").fill("Both threes are real");
await desk.getByLabel("Set the result").check();
await desk.locator('[name="remedies.2.first"]').selectOption("loss");
await desk.locator('[name="remedies.2.second"]').selectOption("win");
await press("Preview");
await sees(desk, "No place and no score would change");
await audit(desk, "case-preview");
await press("Give the ruling");
await sees(desk, "An appeal can be handed in until");

await desk.goto("/desk/events/2");
await press("Finish the event");
await press("Go ahead");
await sees(desk, "The event is finished");
await sees(watcher, "Finished");
const standings = await watcher.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [1, 3].map((cell) => row.cells[cell].innerText.trim()).join(" ")));
assert.deepEqual(standings, ["Tamm 2", "Kask 1", "Mets 0"]);

// The demo has no teams, knockout or series.
const signIn = await desk.request.post("/api/v1/auth/login", { data: { username: "admin", password: PASSWORD } });
const headers = { Authorization: `Bearer ${(await signIn.json()).access_token}` };
const api = (method, path, data = {}) => desk.request.fetch(`/api/v1${path}`, { method, data, headers, failOnStatusCode: true });
await api("POST", "/series", { name: "Festival" });
await api("POST", "/events", { name: "Teams", format: "round_robin", opening_rule: "soosorv-8", teams: {} });
await api("POST", "/events/3/entries", { team: { name: "East", player_ids: [1, 2, 3, 4, 5] } });
await api("POST", "/events/3/entries", { team: { name: "West", player_ids: [6, 7, 8] } });
await api("POST", "/events", { name: "Cup", format: "knockout", opening_rule: "soosorv-8", matches: { third_place: true } });
for (const player_id of [1, 2, 3, 4, 5, 6]) await api("POST", "/events/4/entries", { player_id });
for (const event of [3, 4]) {
  await api("PUT", `/series/1/events/${event}`);
  await api("POST", `/events/${event}/rounds`, { number: 1 });
  await api("POST", `/events/${event}/rounds/1/publish`);
}

const PAGES = {
  events: "/",
  overview: "/events/1",
  entries: "/events/1/entries",
  round: "/events/1/rounds/4",
  "round-by-name": "/events/1/rounds/4?by=name",
  standings: "/events/1/standings",
  crosstable: "/events/1/crosstable",
  card: "/events/1/entries/1",
  game: "/games/1",
  report: "/events/2/report",
  analysis: "/analysis?black=f8+i8+h9+h10+g5+g6+g7&tool=judge&point=h8",
  "desk-event": "/desk/events/1",
  "desk-settings": "/desk/events/1/settings",
  "desk-entry": "/desk/events/1/entries/1",
  "desk-records": "/desk/events/1/records",
  "desk-players": "/desk/players",
  "desk-player": "/desk/players/1",
  "desk-users": "/desk/users",
  cases: "/desk/events/1/disputes",
  roster: "/desk/events/1/import",
  files: "/events/1/files",
  ratings: "/ratings",
  player: "/players/1",
  openings: "/openings?event_id=1",
  games: "/games",
  series: "/series/1",
  bracket: "/events/4/bracket",
  teams: "/events/3/entries",
  "team-round": "/events/3/rounds/1",
  "desk-teams": "/desk/events/3/entries",
  "desk-team-round": "/desk/events/3/rounds/1",
  lineups: "/desk/events/3/lineups",
  "board-standings": "/events/3/standings/boards",
  stages: "/desk/events/4/stages",
  case: "/desk/disputes/2",
  ruling: "/desk/disputes/1/ruling",
  log: "/desk/events/2/log",
  boards: "/events/1/rounds/4/boards",
  "desk-round": "/desk/events/1/rounds/4",
  "desk-board": "/desk/games/16",
};
const storageState = await desk.context().storageState();
const phone = await open({ storageState, viewport: { width: 360, height: 740 }, colorScheme: "dark", locale: "ru" });
for (const [name, path] of Object.entries(PAGES)) {
  for (const [page, suffix] of [[desk, ""], [phone, "-phone"]]) {
    assert.equal((await page.goto(path)).status(), 200, path);
    await audit(page, name + suffix);
  }
}
await desk.goto("/events/1/hall");
await audit(desk, "hall");
for (const name of shots ? ["entries", "round", "crosstable", "game", "report", "ruling"] : []) {
  await desk.goto(PAGES[name]);
  await desk.pdf({ format: "A4", path: `${shots}/${name}.pdf` });
}
await desk.goto("/events/1/rounds/4/scoresheets");
for (const format of ["A4", "Letter"]) {
  const pdf = await desk.pdf({ format, path: shots && `${shots}/scoresheets-${format}.pdf` });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 5, `one ${format} sheet for each board`);
}

await browser.close();
assert.deepEqual(faults, []);
console.log("The browser ran a whole event, with no console error and no serious accessibility finding.");
process.exit();
