import { PNG } from "pngjs";
import { expect, test } from "./fixtures.js";
import { PHONE, SAMPLE, SOLVED } from "./player.js";

test.use({
  viewport: PHONE,
  timezoneId: "Pacific/Auckland",
  permissions: ["clipboard-read", "clipboard-write"],
});

test("a player lives a first day, the next morning, and a day after a missed one", async ({
  player,
  page,
}) => {
  const banner = page.getByRole("banner");
  const morning = async (date) => {
    await page.clock.setFixedTime(new Date(`2026-12-${date}T08:00+13:00`));
    await page.goto("about:blank");
    await player.open();
  };
  await morning(24);
  await expect(banner).toHaveText(/^NinefoldEasy/);
  await player.win();
  await expect(player.button("5")).toHaveCount(0);
  await player.press("Play today’s puzzle");
  await expect(banner).toContainText("Dec 24Daily Easy");
  await player.win();
  expect(await player.figures()).toMatchObject({
    "Your time": expect.stringMatching(/^0:/),
    "Daily streak": "1",
  });
  await player.press("Share result");
  await expect(player.notice).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("2026-12-24");

  await morning(25);
  await expect(banner).toContainText("Dec 25Daily Easy");
  await player.win();
  expect(await player.figures()).toMatchObject({ "Daily streak": "2" });
  await player.press("Play another", "Hint", "Hint", "Hint", "Apply hint");
  const begun = await player.digits();

  await morning(27);
  expect(await player.digits()).toBe(begun);
  await expect(player.message).toContainText("Today’s Easy puzzle is waiting");
  await player.press("Play today’s puzzle", "Hint", "Hint", "Hint", "Apply hint", "New game");
  const day = (number) => page.locator(`[data-date="2026-12-${number}"]`);
  for (const [number, status] of [
    [25, /solved, in a streak/],
    [26, /missed/],
    [27, /started/],
  ]) {
    await expect(day(number)).toHaveAccessibleName(status);
  }
  await player.press("Calendar");
  expect(await player.figures()).toEqual({ "Daily streak": "0", "Best streak": "2" });
  await day(26).click();
  await expect(banner).toContainText("Dec 26");

  // In Honolulu it is still the 26th.
  await page.addInitScript(() => {
    Date.prototype.getTimezoneOffset = () => 600;
  });
  await player.reload();
  await player.press("Menu", "Calendar");
  await expect(day(26)).toHaveAttribute("aria-current", "date");
});

test("the calendar's arrows stay where they are, and the keys cross months", async ({ player, page }) => {
  await page.clock.setFixedTime(new Date("2027-03-02T08:00+13:00"));
  await player.open(SAMPLE);
  await player.press("Menu", "Calendar");
  await expect(player.button("Next month")).toBeDisabled();
  await page.locator("[aria-current=date]").press("ArrowUp");
  await expect(page.locator('[data-date="2027-02-23"]')).toBeFocused();
  await player.button("Previous month").click({ trial: true });
  const place = await player.button("Previous month").boundingBox();
  for (let months = 0; months < 4; months++) {
    await player.press("Previous month");
    expect(await player.button("Previous month").boundingBox()).toEqual(place);
  }
});

test("a win goes to the share sheet with a picture, and installing is offered once", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files: [file] }) => {
      window.shared = { text, bytes: [...new Uint8Array(await file.arrayBuffer())] };
    };
    const offer = Object.assign(new Event("beforeinstallprompt"), {
      prompt: async () => Object.assign(window, { prompted: true }),
    });
    addEventListener("load", () => dispatchEvent(offer));
  });
  await player.open(`.${SOLVED.slice(1)}`);
  await player.type(1, 1, 5);
  // Until the worker has rated it, the puzzle has no level.
  await expect(page.getByRole("banner")).toContainText("Beginner");
  await player.press("Share result");
  const { text, bytes } = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect([text.split("\n")[0], PNG.sync.read(Buffer.from(bytes)).width]).toEqual([
    "Ninefold Sudoku: Beginner",
    720,
  ]);
  await player.press("Install");
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  await player.open(`${SOLVED.slice(0, 80)}.`);
  await player.type(9, 9, 9);
  await expect(player.message).toContainText("Solved");
  await expect(player.notice).toBeEmpty();
});
