import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  /** The errors that a test causes on purpose. Any other error, or an outside request, fails it. */
  expectedErrors: [undefined, { option: true }],

  player: async ({ page, context, site, expectedErrors }, use) => {
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (!request.url().replace("blob:", "").startsWith(new URL(site.url).origin))
        faults.push(request.url());
    });
    await use(new Player(page, site));
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
  },
});

export async function expectSolved(player) {
  for (const kind of ["Rows", "Columns", "Subgrids"]) {
    await player.press(`Check ${kind}`);
    await expect(player.message).toHaveText(`${kind} are ok.`);
  }
}

export function expectLabel(player, row, column, rest) {
  return expect(player.cell(row, column)).toHaveAttribute(
    "aria-label",
    `Row ${row}, column ${column}, ${rest}`,
  );
}

/** A promise, and what settles it. */
export function held() {
  let resolve;
  const promise = new Promise((settle) => {
    resolve = settle;
  });
  return { promise, resolve };
}
