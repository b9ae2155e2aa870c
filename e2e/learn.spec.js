import { expect, test } from "./fixtures.js";
import { SAMPLE } from "./player.js";

test.beforeEach(async ({ player }) => {
  await player.open(SAMPLE);
  await player.press("Menu", "Learn");
});

test("a lesson leads to practice, to the other lessons, and back to the game", async ({ player, page }) => {
  await expect(player.dialog.getByRole("group").getByRole("button")).toHaveCount(51);
  await player.press("X-Wing");
  await expect(player.message.getByRole("heading")).toHaveText("X-Wing");
  await expect(page.locator(".overlay .removed").first()).toBeVisible();
  await player.press("Practice", "Show answer");
  await expect(player.message).toContainText("The answer: X-Wing");
  await player.press("Lessons", "The rules", "Next");
  await expect(player.message).toContainText("nine rows");
  await player.press("Back to game");
  expect(await player.digits()).toBe(SAMPLE);
});

test("practice tells a miss from a find", async ({ player }) => {
  await player.dialog.getByRole("button", { name: /^full house$/i }).click();
  await player.settled();
  await player.press("Practice");
  const digits = await player.digits();
  const places = Array.from({ length: 81 }, (_, index) => index);
  const units = [
    (i) => Math.floor(i / 9),
    (i) => i % 9,
    (i) => Math.floor(i / 27) * 3 + Math.floor((i % 9) / 3),
  ].flatMap((unitOf) => places.slice(0, 9).map((unit) => places.filter((index) => unitOf(index) === unit)));
  const unit = units.find((unit) => unit.filter((index) => digits[index] === ".").length === 1);
  const missing = [..."123456789"].find((digit) => unit.every((index) => digits[index] !== digit));
  await player.cells.nth(unit.find((index) => digits[index] === ".")).click();
  await player.press(`${(missing % 9) + 1}`);
  await expect(player.message).toContainText("Not yet");
  await player.press(missing);
  await expect(player.message).toContainText("You found it");
});
