// Drives the built page, which `PLAYGROUND` names, from the disk.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as plain, expect } from "@playwright/test";

export { expect };

export const address = pathToFileURL(
  resolve(process.env.PLAYGROUND ?? "../../playground.html"),
).href;

class Playground {
  constructor(page) {
    this.page = page;
  }

  async open(fields) {
    await this.page.goto(fields ? `${address}#${new URLSearchParams(fields)}` : address);
    await this.settled();
  }

  async settled() {
    await expect(this.page.locator("main [aria-busy]").first()).toBeAttached();
    await expect(this.page.locator("[aria-busy=true]")).toHaveCount(0);
  }

  async click(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.settled();
  }

  async fill(label, text) {
    await this.page.getByLabel(label, { exact: true }).fill(text);
    await this.settled();
  }

  async tool(name) {
    await this.page.getByRole("radio", { name, exact: true }).check();
  }

  /** In one step, since a new answer may replace the board at any time. */
  centre(square) {
    return this.page.evaluate((square) => {
      const drawn = document.querySelector(`.live .square[data-square=${square}]`);
      drawn.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = drawn.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, square);
  }

  async press(...squares) {
    for (const square of squares) {
      await this.page.mouse.click(...(await this.centre(square)));
      await this.settled();
    }
  }

  /** A touch that lasts, so that the page has time to change under the finger. */
  async touch(x, y) {
    const browser = await this.page.context().newCDPSession(this.page);
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await this.page.waitForTimeout(100);
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settled();
  }

  /** A finger rests on one square, and then moves to another. */
  async slide(from, to, restMs) {
    await this.centre(from);
    const [[endX, endY], [x, y]] = [await this.centre(to), await this.centre(from)];
    const browser = await this.page.context().newCDPSession(this.page);
    const send = (type, ...touchPoints) =>
      browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await send("touchStart", { x, y });
    await this.page.waitForTimeout(restMs);
    for (const part of [0.25, 0.5, 0.75, 1])
      await send("touchMove", { x: x + part * (endX - x), y: y + part * (endY - y) });
    await send("touchEnd");
    await this.settled();
  }

  /** Another tab of the same browser, or the next visit. */
  async newTab(fields) {
    const tab = new Playground(await this.page.context().newPage());
    await tab.open(fields);
    return tab;
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.centre(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centre(to)), { steps: 16 });
    await this.page.mouse.up();
    await this.settled();
  }

  async downloaded(name) {
    // Firefox saves the file, but does not tell Playwright.
    if (this.page.context().browser().browserType().name() !== "chromium") {
      await this.page.evaluate(() => {
        const create = URL.createObjectURL;
        URL.createObjectURL = (blob) => create((globalThis.saved = blob));
      });
      await this.click(name);
      return this.page.evaluate(() => globalThis.saved.text());
    }
    const download = this.page.waitForEvent("download");
    await this.click(name);
    return readFileSync(await (await download).path(), "utf8");
  }

  /** The text alternative of the board that takes presses. */
  get board() {
    return this.page.locator(".live desc");
  }

  get ini() {
    return this.page.getByLabel("variants.ini");
  }

  get variants() {
    return this.page.getByLabel("My variants").locator("option");
  }

  get main() {
    return this.page.locator("main");
  }

  get fault() {
    return this.page.locator(".fault");
  }
}

/** Each test also fails if the page throws, opens a dialog or asks anything of the network. */
export const test = plain.extend({
  app: async ({ page, context }, use) => {
    const mishaps = [];
    context.on("weberror", (error) => mishaps.push(error.error().message));
    context.on("dialog", (dialog) => mishaps.push(dialog.message()));
    context.on(
      "request",
      (request) => /^(file|blob|data):/.test(request.url()) || mishaps.push(request.url()),
    );
    await use(new Playground(page));
    expect(mishaps).toEqual([]);
  },
});
