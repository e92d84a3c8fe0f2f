// Finds or installs the browsers and other programs that the tests drive, and names them in the environment.

import { existsSync } from "node:fs";
import { fromCargo, fromConda, provide } from "./setup.js";
import { attempt, fail, say, which } from "./shell.js";

/**
 * Installs Debian packages, where that needs no password.
 * @param {...string} packages
 */
function fromApt(...packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  say(`Installing ${packages.join(", ")}`);
  attempt(["apt-get", "update", "-qq"]);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return attempt(["apt-get", "install", "-y", "-qq", ...packages], { env });
}

/** Chromium without its windows, which runs a test in half the processor time. */
const SHELL = "chromium-headless-shell";

export async function setUpChromium() {
  const { chromium } = await import("@playwright/test");
  const installed = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ];
  const find = () =>
    process.env.BOARDWALK_CHROMIUM ??
    which(SHELL, "chromium", "chromium-browser", "google-chrome") ??
    installed.find((path) => existsSync(path));
  if (!process.env.BOARDWALK_CHROMIUM && !which(SHELL)) fromApt(SHELL);
  if (!find() && !fromApt("chromium")) attempt(["playwright", "install", "chromium"]);
  process.env.BOARDWALK_CHROMIUM =
    find() ?? fail("Install Chromium or Chrome, or set BOARDWALK_CHROMIUM to its path.");
}

/** Firefox and WebKitGTK are tested where they can be had, and must be had in CI. */
export function setUpOtherBrowsers() {
  if (!which("firefox", "firefox-esr")) fromApt("firefox-esr");
  if (!which("WebKitWebDriver") || !which("xvfb-run"))
    fromApt("webkit2gtk-driver", "xvfb", "xauth");

  const firefox = which("firefox", "firefox-esr");
  const geckodriver = {
    name: "geckodriver",
    folder: "geckodriver",
    works: () => Boolean(which("geckodriver")),
    installers: [fromConda("geckodriver"), fromCargo("geckodriver")],
  };
  const missing = [];
  if (firefox && provide(geckodriver)) process.env.BOARDWALK_FIREFOX = firefox;
  else missing.push("Firefox (with geckodriver)");
  if (which("WebKitWebDriver") && which("xvfb-run")) process.env.BOARDWALK_WEBKIT = "yes";
  else missing.push("WebKitGTK (the packages webkit2gtk-driver and xvfb)");

  for (const browser of missing) {
    (process.env.CI ? fail : say)(`${browser} is not installed, so its tests cannot run.`);
  }
}

/** LibreOffice reads an exported spreadsheet back, and xmllint holds a package to its schemas. */
export function setUpReaders() {
  const packages = { soffice: "libreoffice-calc", xmllint: "libxml2-utils" };
  for (const [program, name] of Object.entries(packages)) {
    if (!which(program)) fromApt("--no-install-recommends", name);
    if (which(program)) process.env[`BOARDWALK_${program.toUpperCase()}`] = "yes";
    else (process.env.CI ? fail : say)(`${program} is not installed, so its test cannot run.`);
  }
}
