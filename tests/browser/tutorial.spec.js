// The steps of docs/tutorial.md, taken in the demo. With TENGEN_PICTURES=1 they give the manual its pictures.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, settled, test } from "./support/index.js";

const DOCS = join(import.meta.dirname, "../../docs");
const TUTORIAL = readFileSync(join(DOCS, "tutorial.md"), "utf8");

test.use({ serviceFlags: ["--demo"] });

/** The indented lines of the tutorial that start with these words. */
function toCopy(start) {
  const block = TUTORIAL.split("\n\n").find((lines) => lines.startsWith(`    ${start}`));
  return block.replaceAll(/^ +/gm, "");
}

async function picture(page, name, height) {
  await settled(page);
  if (!process.env.TENGEN_PICTURES) return;
  await page.mouse.move(0, 0);
  await page.locator("#told").evaluate((sentence) => sentence.replaceChildren());
  await page.screenshot({
    path: join(DOCS, `pictures/${name}.png`),
    fullPage: true,
    clip: { x: 0, y: 0, width: page.viewportSize().width, height },
  });
}

/** Waits until the page has shown the answer. */
async function choose(page, name, role = "button") {
  await page.getByRole(role, { name, exact: true }).first().click();
  await settled(page);
}

async function publishAndPlay(page, round) {
  await choose(page, "Publish");
  await expect(page.getByRole("heading", { name: `Round ${round}`, exact: true })).toBeVisible();
  await expect(page.locator("[id^=game-]").first()).toHaveAttribute("aria-current", "true");
  for (const key of "102") await page.keyboard.press(key);
  await settled(page);
}

test("the tutorial leads to the final report", async ({ person }) => {
  test.slow();
  const page = await person("admin", { viewport: { width: 1040, height: 760 } });
  page.link.delay = 0;
  await page.goto("/desk");

  await choose(page, "New event", "link");
  await page.getByLabel("Name").fill("Club Cup");
  await page.getByLabel("Rounds").fill("3");
  await page.getByLabel("Opening rule").selectOption({ label: "Soosõrv-8" });
  await picture(page, "new-event", 1170);
  await choose(page, "Create the event");

  await choose(page, "Enter players", "link");
  await choose(page, "Import a list of players", "link");
  await page.getByLabel("Or paste the rows").fill(toCopy("Name,"));
  await choose(page, "Preview");
  await expect(page.locator("#roster-outcome")).toContainText("New: 7");
  await picture(page, "roster", 1050);
  await choose(page, "Import");

  await choose(page, "Overview", "link");
  await choose(page, "Pair round 1");
  await expect(page.getByRole("link", { name: "Show why they meet" })).toBeVisible();
  await picture(page, "draft", 560);
  await publishAndPlay(page, 1);
  await picture(page, "results", 610);

  await page
    .getByRole("button", { name: /^1 : 0/ })
    .nth(1)
    .click();
  await page.getByRole("dialog").getByRole("textbox").fill("Misheard");
  await choose(page, "Correct the result");

  await choose(page, "More for this table");
  await choose(page, "Board and scoresheet", "link");
  await page.getByLabel("Or type or paste the moves").fill(toCopy("h8 "));
  await page.getByRole("group", { name: "Who had Black?" }).getByRole("radio").nth(1).check();
  await expect(page.locator("main")).toContainText("double-three");
  await picture(page, "scoresheet", 760);
  await choose(page, "Save");
  await expect(page.locator("#told")).toContainText("is saved");
  const game = new URL(page.url()).pathname.replace("/desk", "");

  await page.getByRole("link", { name: /Round 1 · Table 1/ }).click();
  for (const round of [2, 3]) {
    await choose(page, `Pair round ${round}`);
    await publishAndPlay(page, round);
  }

  await choose(page, "Overview", "link");
  await page.getByRole("button", { name: "Finish the event" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Finish the event" }).click();
  await expect(page.locator("#told")).toContainText("The event is finished.");
  await choose(page, "Final report", "link");
  await expect(page.locator("main")).toContainText("Orlov Ivan");
  await picture(page, "report", 900);

  const spectator = await person(null, { viewport: page.viewportSize() });
  await spectator.goto("/events/1");
  await picture(spectator, "public", 900);
  await spectator.goto(game);
  await picture(spectator, "game", 780);
});
