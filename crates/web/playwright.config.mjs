import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export default defineConfig({
  testDir: "browser-tests",
  fullyParallel: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM ?? onPath("chromium") } },
  projects: [
    { name: "chromium" },
    {
      name: "firefox",
      grep: /@main/,
      // This channel drives an ordinary Firefox, by WebDriver BiDi. From 1.65 on, Playwright sends
      // it a command that Firefox 153 lacks.
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox") },
      },
    },
  ],
});
