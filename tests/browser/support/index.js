// What each test is given: a service of its own, its API, and people at browsers on slow links.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { Api } from "./api.js";
import { Link } from "./link.js";
import { PASSWORD, startService } from "./service.js";

export { expect, PASSWORD };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  serviceFlags: [[], { option: true }],

  service: async ({ serviceFlags }, use) => {
    const service = await startService(serviceFlags);
    await use(service);
    await service.stop();
  },

  api: async ({ service }, use) => use(await Api.signIn(service.url)),

  /**
   * `person(username, options)` gives a page in a browser of its own, signed in unless the name is
   * null. The page's `link` has 400 ms of delay. An error in the script fails the test. The option
   * `at` names another service than the test's own.
   */
  person: async ({ browser, service }, use) => {
    const pages = [];
    const errors = [];
    await use(async (username, { at = service, ...options } = {}) => {
      const link = await Link.open(at.url);
      const context = await browser.newContext({ baseURL: link.url, ...options });
      if (username) await signInByForm(context.request, at.url, username);

      const page = Object.assign(await context.newPage(), { link });
      page.on("pageerror", (error) => errors.push(`${page.url()}: ${error.stack}`));
      page.on("console", (message) => {
        // The browser also logs each refusal, and each request that a test makes fail.
        const isOurs =
          message.type() === "error" && !/Failed to load|EventSource/.test(message.text());
        if (isOurs) errors.push(`${page.url()}: ${message.text()}`);
      });
      pages.push(page);
      return page;
    });

    for (const page of pages) {
      await page.context().close();
      page.link.close();
    }
    expect(errors).toEqual([]);
  },

  /** The admin, at a laptop. */
  desk: async ({ person }, use) => use(await person("admin")),
});

/** Cookies belong to a host, whatever its port, so this need not take the slow link. */
async function signInByForm(client, serviceUrl, username) {
  const page = await (await client.get(`${serviceUrl}/sign-in`)).text();
  const _csrf = /name="_csrf" value="(\w+)"/.exec(page)[1];
  const form = { _csrf, username, password: PASSWORD };
  const answer = await client.post(`${serviceUrl}/sign-in`, { form, maxRedirects: 0 });
  expect(answer.status()).toBe(303);
}

/** As when the session's seven days are over. */
export function endSession(page) {
  return page.context().clearCookies({ name: "tengen_session" });
}

/** Takes the tray's offer to sign in again. */
export async function signInAgain(page, username = "admin") {
  await troubles(page).getByRole("button", { name: "Sign in" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Username").fill(username);
  await dialog.getByLabel("Password").fill(PASSWORD);
  await dialog.getByRole("button", { name: "Sign in" }).click();
}

/** The sentence that says what the last form did. */
export function told(page) {
  return page.locator("#told");
}

/** The tray's notices of what was not saved, and of the connection. */
export function troubles(page) {
  return page.locator("#troubles");
}

/** Waits until nothing is on its way, and the page shows all that was saved. */
export async function settled(page) {
  await expect(page.locator("#tray[data-busy], [data-state=pending]")).toHaveCount(0);
}

/** Fails if the page is wider than its window, or if axe-core has a serious finding. */
export async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 160)}`);

  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  if (width > page.viewportSize().width) findings.push("wider than the window");
  expect.soft(findings, page.url()).toEqual([]);
}
