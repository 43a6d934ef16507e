// Prints how soon the built page shows its first board, and a keystroke's diagram.
import { chromium } from "@playwright/test";
import { address } from "./browser-tests/playground.mjs";
import config from "./playwright.config.mjs";

const TYPED = ["fmWfcFifmnD", "FyafsFNN", "mRcpRgQ", "qNzB"];

function summary(times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `median ${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)} ms, of ${sorted.length}`;
}

/** Notes when each new board is in the page, from its loading or from the last keystroke. */
function watch() {
  let [since, shown] = [0, null];
  window.times = [];
  addEventListener("keydown", (event) => (since = event.timeStamp));
  new MutationObserver(() => {
    const board = document.querySelector(".live svg");
    if (board !== shown) window.times.push(performance.now() - since);
    shown = board;
  }).observe(document, { childList: true, subtree: true });
}

const [firsts, keystrokes] = [[], []];
for (const text of [...TYPED, ...TYPED]) {
  const browser = await chromium.launch(config.use.launchOptions);
  const page = await browser.newPage();
  await page.addInitScript(watch);
  await page.goto(address);
  await page.locator(".cards svg").first().waitFor();
  await page.getByLabel("Name or Betza notation").selectText();
  await page.keyboard.type(text, { delay: 150 });
  const [first, ...later] = await page.evaluate(() => window.times);
  firsts.push(first);
  keystrokes.push(...later);
  await browser.close();
}
console.log(`first board: ${summary(firsts)}\nkeystroke: ${summary(keystrokes)}`);
