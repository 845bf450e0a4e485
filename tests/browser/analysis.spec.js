// The analysis board, as a visitor uses it.

import { PHONE, audit, expect, test } from "./support/index.js";

const BLACK = ["f8", "i8", "h9", "h10", "g5", "g6", "g7"];

function marked(page, mark) {
  return page
    .locator(`svg [data-${mark}]`)
    .evaluateAll((marks, name) => marks.map((one) => one.dataset[name]).sort(), mark);
}

test("every tap counts on a slow link, and a change of language keeps them", async ({ person }) => {
  const page = await person(null);
  await page.goto("/analysis");
  page.link.delay = 700;

  for (const point of [...BLACK, "a1"]) await page.locator(`#at-${point}`).click();
  await page.getByLabel("White").check();
  await page.locator("#at-o15").click();
  await page.getByLabel("Erase").check();
  await page.locator("#at-a1").click();

  const stones = [...BLACK, "o15"].sort();
  await expect.poll(() => marked(page, "point")).toEqual(stones);
  await expect(page.locator("#count")).toContainText("7 black, 1 white");

  await page.getByRole("link", { name: "中文" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);
  expect(await marked(page, "point")).toEqual(stones);
});

test("a point is never called legal and forbidden at once", async ({ person }) => {
  const page = await person(null, PHONE);
  await page.goto(`/analysis?black=${BLACK.join(",")}`);
  expect(await marked(page, "forbidden")).toContain("h7");
  await expect(page.locator("#findings")).toContainText("h7 makes a double-three");
  await audit(page);

  await page.getByLabel("Judge").check();
  await page.locator("#at-h8").click();
  await expect(page.locator("#findings")).toContainText("h7 would then be legal");
  await expect(page.locator("#findings")).not.toContainText("Forbidden for Black");
  expect(await marked(page, "forbidden")).toEqual([]);
  await audit(page);

  await page.getByRole("link", { name: "Back to the position" }).click();
  await expect.poll(() => marked(page, "forbidden")).toContain("h7");
});

test("the board follows a record in our notation as it is typed", async ({ person }) => {
  const page = await person(null);
  await page.goto("/analysis");
  const moves = page.getByRole("textbox");

  await moves.fill("h8 h9 h10 swap g9 declare:3 stay offer:i8,g8,j9 pick:i8 z3");
  await expect(moves).toHaveAccessibleDescription(/“z3” is no point/);
  expect(await marked(page, "point")).toEqual(["g9", "h10", "h8", "h9", "i8"]);

  await moves.press("Backspace");
  await moves.press("Backspace");
  await moves.pressSequentially("g10");
  await expect(page.locator("svg [data-point=g10]")).toHaveText("6");
  await expect(moves).toHaveAccessibleDescription("");
});
