// The screen in the hall.

import { crowd, playRounds } from "./support/crowds.js";
import { expect, test } from "./support/index.js";

/** Runs in the browser. The first cell of each row that is whole on the screen, and the others. */
function rowsOnScreen() {
  const list = document.querySelector("#lists > section:not([hidden])");
  const frame = document.getElementById("lists").getBoundingClientRect();
  const isWhole = (row) => {
    const { bottom, right } = row.getBoundingClientRect();
    return bottom <= Math.min(frame.bottom, innerHeight) && right <= innerWidth;
  };
  const rows = [...list.querySelectorAll("tbody tr:not([hidden])")];
  const entries = rows.filter(isWhole).flatMap((row) => row.dataset.entries.split(" "));
  return { list: list.id, entries, cut: rows.length - rows.filter(isWhole).length };
}

/** Lets every page come round once, and gives the entries that each list showed. */
async function watch(page, seconds) {
  const counter = page.locator("#page-counter");
  const pages = Number((await counter.textContent()).split("/")[1]);
  const seen = {};
  for (let turn = 0; turn < pages; turn++) {
    await page.clock.setFixedTime(turn * seconds * 1000);
    await expect(counter).toHaveText(`${turn + 1} / ${pages}`);
    const { list, entries, cut } = await page.evaluate(rowsOnScreen);
    expect(cut, `rows cut off on page ${turn + 1}`).toBe(0);
    seen[list] = (seen[list] ?? 0) + entries.length;
  }
  return seen;
}

test("each of 60 players comes round in each list, on three screens", async ({ person, api }) => {
  const event = await api.event({ players: crowd(60) });
  await playRounds(api, event, 1);
  await api.put(`${event.path}/schedule/2`, { starts_at: "2031-03-27T14:00:00Z" });
  await api.startRound(event, 2);

  for (const [width, height] of [
    [1920, 1080],
    [1024, 768],
    [1080, 1920],
  ]) {
    const page = await person(null, { viewport: { width, height } });
    await page.goto(`${event.path}/hall`);

    const everyone = { "list-tables": 60, "list-names": 60, "list-standings": 60 };
    expect(await watch(page, 10), `${width}×${height}`).toEqual(everyone);
    await expect(page.locator("#round-time")).toContainText("14:00");
    await expect(page.locator("#list-standings .native:visible").first()).toContainText("蓝秋禾");
  }
});

test("its address chooses the list and the pace, which an update keeps", async ({
  person,
  api,
}) => {
  const event = await api.event({ players: crowd(40) });
  await api.startRound(event, 1);
  const page = await person(null);
  await page.goto(`${event.path}/hall?show=tables&seconds=4`);

  await api.enterResult((await api.games(event, 1))[0], "draw", "draw");

  await expect(page.locator("#lists")).toContainText("½ : ½");
  expect(await watch(page, 4)).toEqual({ "list-tables": 40 });
});
