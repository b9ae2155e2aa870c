import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { CHAINED, DESKTOP, OPEN, PHONE, SAMPLE } from "./player.js";

const MENU = ["Learn", "Saved games", "Statistics", "Share", "Print", "Settings", "Keys"];

for (const [colorScheme, viewport] of [
  ["light", DESKTOP],
  ["dark", PHONE],
  ["light", PHONE],
  ["dark", DESKTOP],
]) {
  test(`axe finds nothing on any screen, ${colorScheme} at ${viewport.width}`, async ({ player, page }) => {
    test.setTimeout(400_000);
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const audit = async (screen) => {
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      expect
        .soft(violations.map(({ id, nodes }) => [screen, id, nodes[0].html, nodes[0].failureSummary]))
        .toEqual([]);
    };
    const visit = async (...buttons) => {
      await player.press(...buttons);
      await audit(buttons.join(", "));
    };

    await player.open(SAMPLE);
    await player.press("Fill notes", "Color");
    for (let color = 1; color <= 9; color++) await player.type(color, 7, color);
    await audit("colors");
    await player.type(1, 3, "z", 5);
    await visit("Check Rows");
    await visit("Hint", "Hint");
    await visit("Apply hint", "Hint", "Hint", "Hint");
    await visit("Walkthrough");
    await visit("Back to game", "Pause");
    await visit("Resume", "Solve");
    await visit("New game");
    await visit("Close", "Undo", "Menu");
    for (const item of MENU) {
      await visit(item);
      await player.press("Close", "Menu");
    }
    await visit("Learn", "XY-Chain");
    await visit("Practice");
    await player.paste(`${OPEN}\n${CHAINED}`);
    await audit("picker");
    await visit("Puzzle 1");
  });
}

test("the board is one tab stop, and dialogs take and return the focus", async ({ player, page }) => {
  await player.open(SAMPLE);
  await player.button("Menu").focus();
  await page.keyboard.press("Tab");
  await expect(player.cell(1, 1)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(player.message).toBeFocused();

  await player.button("Menu").press("Enter");
  await player.button("Settings").press("Enter");
  await expect(player.dialog.getByRole("heading", { name: "Settings" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(player.button("Menu")).toBeFocused();

  await player.fullHint();
  await player.button("Apply hint").press("Enter");
  await expect(player.button("Hint")).toBeFocused();
});

// The last is what is left of a phone's screen in Safari.
for (const viewport of [PHONE, DESKTOP, { width: 390, height: 664 }]) {
  test(`everything fits without scrolling at ${viewport.width} by ${viewport.height}`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await player.open(SAMPLE);
    const size = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(size).toEqual([viewport.width, viewport.height]);
    await expect(player.button("Solve")).toBeInViewport({ ratio: 1 });
  });
}

// 640 by 400 is a desktop at 200% zoom.
for (const [width, height] of [
  [320, 568],
  [844, 390],
  [640, 400],
]) {
  test(`at ${width} by ${height} nothing is cut off`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    await player.open(SAMPLE);
    await expect(player.board).toBeInViewport({ ratio: 1 });
    await player.press("Hint", "Hint", "Hint", "Apply hint", "Solve");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const overflowing = (buttons) =>
      buttons.filter((button) => button.scrollWidth > button.clientWidth).length;
    expect(await page.getByRole("button").evaluateAll(overflowing)).toBe(0);
  });
}

for (const forcedColors of ["none", "active"]) {
  test(`givens, clashes and subgrids differ by shape, with forced colors ${forcedColors}`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia({ forcedColors });
    await player.open(SAMPLE);
    await player.type(1, 4, 6);
    await player.type(1, 3, 5);
    const style = (column, name, part) =>
      player
        .cell(1, column)
        .evaluate((cell, [name, part]) => parseFloat(getComputedStyle(cell, part)[name]), [name, part]);
    expect(await style(2, "fontWeight")).toBeGreaterThanOrEqual((await style(4, "fontWeight")) + 300);
    expect([
      await style(3, "borderTopWidth", "::before"),
      await style(4, "borderTopWidth", "::before"),
    ]).toEqual([2, 0]);
    expect([await style(3, "borderRightWidth"), await style(4, "borderRightWidth")]).toEqual([3, 1]);
  });
}

test("nothing moves when motion is reduced", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open(SAMPLE);
  await player.press("Solve");
  await expect(page.locator(".board.solved")).toHaveCSS("transition-duration", "0s");
});
