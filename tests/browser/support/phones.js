// A player who has only their link, on a phone.

import { PHONE } from "./index.js";

export async function holderOf(person, api, event, entry) {
  const { token } = await api.post(`${event.path}/entries/${entry.id}/link`);
  const page = await person(null, PHONE);
  await page.goto(`/p/${token}`);
  return page;
}

/** A second tap within half a second would be taken for a double one. */
export async function tap(page, name, within = page) {
  await page.waitForTimeout(500);
  await within.getByRole("button", { name, exact: true }).tap();
}

export function agree(page, name) {
  return tap(page, name, page.getByRole("dialog"));
}
