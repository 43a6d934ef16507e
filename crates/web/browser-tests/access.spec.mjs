import axe from "axe-core";
import { expect, test } from "./playground.mjs";

const PROMOTION = "[mine:crazyhouse]\nstartFen = 7k/P7/8/8/8/8/8/K7[Nn] w";

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 390],
]) {
  test(`each view is accessible in ${colorScheme} at ${width} pixels`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    const check = async () => {
      await page.locator("details").evaluateAll((all) => all.forEach((one) => (one.open = true)));
      const { violations } = await page.evaluate(`${axe.source}; axe.run({ iframes: false })`);
      expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    await app.open();
    await check();
    for (const name of [
      "Route",
      "Variant",
      "Review",
      "Playtest",
      "Problem",
      "Rules page",
      "Edit",
    ]) {
      await app.click(name);
      await check();
    }
    await app.fill("variants.ini", "[mine:chess]\nking = k:(\nspeed = 1");
    await check();
    await app.open({ ini: PROMOTION, tab: "play", view: "variant" });
    await app.press("a7", "a8");
    await check();
  });
}

test("the rules page is accessible", async ({ app, page }) => {
  await app.open({ ini: "[mine:xiangqi]", tab: "page", view: "variant" });
  const rules = await app.downloaded("Download the page");
  await page.goto("about:blank");
  await page.setContent(rules);
  expect((await page.evaluate(`${axe.source}; axe.run()`)).violations).toEqual([]);
});

test("a game is played by the keyboard alone", async ({ app, page }) => {
  await app.open({ ini: PROMOTION, tab: "play", view: "variant" });
  const board = page.getByRole("application");
  while (!(await board.evaluate((element) => element === document.activeElement)))
    await page.keyboard.press("Tab");
  for (let rank = 1; rank < 7; rank++) await page.keyboard.press("ArrowUp");
  await expect(page.locator(".unseen[aria-live]")).toHaveText("a7, White pawn");
  for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "a8=N" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(app.board).toContainText("White knight: a8");
  await expect(board).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test("a game is played by taps and by a finger's drag", async ({ app, page }) => {
    await app.open({ ini: "[mine:chess]", tab: "play", view: "variant" });
    for (const square of ["e2", "e4"]) {
      await page.touchscreen.tap(...(await app.centre(square)));
      await app.settled();
    }
    const browser = await page.context().newCDPSession(page);
    for (const [type, square] of [
      ["touchStart", "e7"],
      ["touchMove", "e6"],
      ["touchMove", "e5"],
      ["touchEnd"],
    ]) {
      const [x, y] = square ? await app.centre(square) : [];
      await browser.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: square ? [{ x, y }] : [],
      });
      await app.settled();
    }
    await expect(page.locator(".moves")).toHaveText("1. e4 e5");
  });
});
