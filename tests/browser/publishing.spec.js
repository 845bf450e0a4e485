// An event beyond its own pages: embeds, a folder on a disk, webhooks, the mirror, and a round's records.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { utimesSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { Api } from "./support/api.js";
import { PHONE, audit, expect, test, told, troubles } from "./support/index.js";
import { Link } from "./support/link.js";
import { startService } from "./support/service.js";

const OPENING = "h8 h9 h10 swap g9 declare:3 stay offer:i8,g8,j9 pick:i8 a1";
const FIVE_GAME = `${OPENING} j8 a3 k8 a5 l8`;

/** Another site, or a program that takes webhooks, on the loopback address. */
async function serve(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  server.unref();
  return `http://127.0.0.1:${server.address().port}`;
}

function stones(within) {
  return within.locator(".stones > g:not([visibility=hidden])");
}

test("a copied snippet and eight boards all stay live on another site", async ({ person, api }) => {
  const event = await api.event({ players: 16 });
  await api.startRound(event, 1);
  const games = await api.games(event, 1);
  const webmaster = await person(null);

  await webmaster.goto(`${event.path}/share`);
  await webmaster.getByLabel("What to show").selectOption("pairings");
  await webmaster.getByLabel("Rows at most").fill("2");
  await expect(webmaster.locator("#snippet code")).toContainText("/pairings?top=2");
  await expect(webmaster.frameLocator("#sample").locator("tbody[id^=table-]")).toHaveCount(2);
  const snippet = await webmaster.locator("#snippet code").textContent();

  const board = `${webmaster.link.url}/embed${event.path}/board`;
  const boards = games.map(
    ({ table }) => `<iframe id="table-${table}" src="${board}?table=${table}"></iframe>`,
  );
  const site = await serve((_, response) => {
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(snippet + boards.join(""));
  });
  await webmaster.goto(site);
  const pairings = webmaster.frameLocator("iframe >> nth=0");
  await expect(pairings.getByRole("heading")).toContainText("Round 1");

  await api.enterResult(games[0], "draw", "draw");
  await api.play(games[7], OPENING);
  await expect(pairings.locator(".score").first()).toHaveText("½ : ½");
  await expect(stones(webmaster.frameLocator("#table-8"))).toHaveCount(6);
});

test("the overlay has no ground, fits its source, and goes on to the next round", async ({
  person,
  api,
}) => {
  const event = await api.event({ players: 4 });
  await api.startRound(event, 1);
  const [first, second] = await api.games(event, 1);
  await api.play(first, FIVE_GAME);
  const source = await person(null, { viewport: { width: 600, height: 800 }, colorScheme: "dark" });

  await source.goto(`/embed${event.path}/board?ground=transparent`);
  await expect(stones(source)).toHaveCount(11);
  for (const ground of ["html", "body"]) {
    await expect(source.locator(ground)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  }
  expect(await source.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
    800,
  );

  await api.enterResult(second, "draw", "draw");
  await api.startRound(event, 2);
  await expect(source.getByRole("heading")).toContainText("Round 2");
  await expect(stones(source)).toHaveCount(0);
});

test("the folder opens from a disk, and its games can be stepped through", async ({
  person,
  api,
}, testInfo) => {
  const event = await api.event({ players: 4 });
  await api.startRound(event, 1);
  await api.play((await api.games(event, 1))[0], FIVE_GAME);
  const reader = await person(null);
  await reader.goto(`${event.path}/share`);
  const download = reader.waitForEvent("download");
  await reader.getByRole("link", { name: "Download as ZIP" }).click();
  const folder = testInfo.outputPath("site");
  execFileSync("python3", ["-m", "zipfile", "-e", await (await download).path(), folder]);
  reader.link.close();

  await reader.goto(pathToFileURL(`${folder}/event-${event.id}/index.html`).href);
  await reader.getByRole("link", { name: "Pairings", exact: true }).click();
  await reader.locator("a.score").first().click();
  await expect(stones(reader)).toHaveCount(11);
  await reader.keyboard.press("ArrowLeft");
  await expect(stones(reader)).toHaveCount(10);
  await reader.getByRole("link", { name: "3 h10" }).click();
  await expect(stones(reader)).toHaveCount(3);
});

test("an organizer adds a webhook, sees it fail and recover, and sends a delivery again", async ({
  person,
  api,
}) => {
  const event = await api.event({ players: 4 });
  const received = [];
  let status = 500;
  const receiver = await serve((request, response) => {
    received.push(status);
    request.resume();
    response.writeHead(status).end();
  });
  const desk = await person("admin", PHONE);

  await desk.goto(`/desk${event.path}/webhooks`);
  await desk.getByLabel("The program’s address").fill("bot.example.org");
  await desk.getByRole("button", { name: "Add the webhook" }).click();
  await expect(desk.locator("#form-webhook")).toContainText("starts with https://");
  await desk.getByLabel("The program’s address").fill(receiver);
  await desk.getByRole("checkbox", { name: "Pairings" }).check();
  await desk.getByRole("button", { name: "Add the webhook" }).click();
  await expect(desk.locator("#secret code")).toContainText("whsec_");
  await expect(desk.getByLabel("The program’s address")).toBeEmpty();

  await api.startRound(event, 1);
  await expect(desk.locator("#webhooks")).toContainText("answered with the error 500");
  await audit(desk);
  status = 204;
  await desk.getByRole("button", { name: "Try again now" }).click();
  await desk.getByRole("button", { name: "Send again" }).click();
  await expect(desk.getByText("Delivered")).toHaveCount(2);
  expect(received.filter((answered) => answered === 204)).toHaveLength(2);
  await expect(desk.locator("#secret code")).toBeVisible();
});

test("a hall is paired from the two desks, and its own tells how far behind the server is", async ({
  desk,
  person,
  service,
}) => {
  const hall = await startService();
  const uplink = await Link.open(service.url);
  try {
    const hallApi = await Api.signIn(hall.url);
    const event = await hallApi.event({ players: 4 });
    await hallApi.startRound(event, 1);
    const [first, second] = await hallApi.games(event, 1);

    await desk.goto("/desk/events/import");
    const fromHall = desk.locator("#form-await-hall");
    await fromHall.getByRole("textbox").fill("From the hall");
    await fromHall.getByRole("button").click();
    await desk.getByRole("button", { name: "Make a token for the hall" }).click();
    const token = await desk.locator("#secret code").last().textContent();

    const laptop = await person("admin", { at: hall });
    await laptop.goto(`/desk${event.path}/publishing`);
    await laptop.getByLabel("The server’s address").fill(uplink.url);
    await laptop.getByLabel("The hall’s token").fill(token);
    await laptop.getByRole("button", { name: "Start sending" }).click();
    await expect(laptop.locator("#mirror-state")).toHaveText("It is up to date.");
    await expect(desk.locator("#mirror-copy")).toContainText("read-only copy");

    const spectator = await person(null, PHONE);
    await spectator.goto("/games/1");
    await hallApi.play(first, OPENING);
    await expect(stones(spectator)).toHaveCount(6);

    uplink.cut();
    await hallApi.enterResult(second, "draw", "draw");
    await expect(laptop.locator("#mirror-state")).toContainText("It is 1 change behind");
    await expect(laptop.locator("#mirror-lag")).toHaveText("Server: 1 change behind");
    await audit(laptop);
    uplink.mend();
    await expect(laptop.locator("#mirror-state")).toHaveText("It is up to date.");
  } finally {
    uplink.close();
    await hall.stop();
  }
});

test("a scorer checks a round's file, mends it, and stores it", async ({ desk, api }) => {
  const event = await api.event({ players: 4 });
  await api.startRound(event, 1);
  const choose = (text) =>
    desk
      .getByLabel("File")
      .setInputFiles({ name: "round.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

  await desk.goto(`/desk${event.path}/records`);
  await desk.getByRole("link", { name: "Import a round’s records" }).click();
  await choose(`table: 1\n${FIVE_GAME}\n\ntable: 7\n${OPENING}\n`);
  await desk.getByRole("button", { name: "Check the file" }).click();
  await expect(desk.locator("#preview")).toContainText("This round has no game at table “7”");
  await expect(desk.getByRole("button", { name: /^Store/ })).toHaveCount(0);

  await choose(`table: 1\n${FIVE_GAME}\n\ntable: 2\n${OPENING}\n`);
  await desk.getByRole("button", { name: "Check the file" }).click();
  await desk.getByRole("button", { name: "Store 2 records" }).click();
  await expect(told(desk)).toHaveText("2 records of round 1 are stored.");
  expect((await api.games(event, 1))[0].result).toEqual({ first: "loss", second: "win" });
});

test("a file that is mended on the disk must be chosen again, and holds nothing up", async ({
  desk,
  api,
}, testInfo) => {
  const event = await api.event({ players: 4 });
  await api.startRound(event, 1);
  const file = testInfo.outputPath("round.txt");
  const check = desk.getByRole("button", { name: "Check the file" });
  await desk.goto(`/desk${event.path}/records/import`);

  writeFileSync(file, `table: 7\n${OPENING}\n`);
  await desk.getByLabel("File").setInputFiles(file);
  await check.press("Enter");
  await expect(desk.locator("#preview")).toContainText("no game at table");
  writeFileSync(file, `table: 1\n${FIVE_GAME}\n`);
  utimesSync(file, 0, 1);
  await check.press("Enter");
  await expect(troubles(desk)).toContainText("The file has changed since you chose it.");

  await desk.getByLabel("File").setInputFiles(file);
  await check.press("Enter");
  await expect(desk.getByRole("button", { name: "Store 1 record" })).toBeVisible();
});
