import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/serve.js";

const LONGEST = "wandering.spec.js";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  // The longest test starts first, so that it does not end the run with one core idle.
  projects: [{ testMatch: LONGEST }, { testIgnore: LONGEST }],
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: chromiumOptions(), actionTimeout: 20_000 },
});
