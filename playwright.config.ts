import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = process.env.PORT ?? "8137";
// A sub-path, so that an absolute address in the build fails the tests.
const basePath = "/some/sub-path/";
const baseURL = `http://127.0.0.1:${port}${basePath}`;
const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM || onPath.find(existsSync) },
  },
  webServer: { command: "node scripts/static-server.js", url: baseURL, env: { PORT: port, BASE_PATH: basePath } },
});
