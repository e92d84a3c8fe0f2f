import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/serve.js";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: chromiumOptions(), actionTimeout: 20_000 },
});
