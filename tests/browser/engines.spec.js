// Firefox and WebKitGTK, through their own WebDriver servers.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "./support.js";

const ENGINES = {
  Firefox: {
    installed: process.env.BOARDWALK_FIREFOX,
    driver: (port) => ["geckodriver", ["--port", port, "--websocket-port", "0"]],
    capabilities: {
      "moz:firefoxOptions": { binary: process.env.BOARDWALK_FIREFOX, args: ["-headless"] },
    },
  },
  WebKitGTK: {
    installed: process.env.BOARDWALK_WEBKIT,
    driver: (port) => ["xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return String(port);
}

async function drive({ driver, capabilities }, use) {
  const port = await freePort();
  // In a process group of its own, so that the browser and its display end with it.
  const server = spawn(...driver(port), { detached: true, stdio: "ignore" });
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  try {
    await expect(() => send("/status")).toPass({ timeout: 30_000 });
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
    try {
      await use((path, body) => send(`/session/${sessionId}${path}`, body));
    } finally {
      await send(`/session/${sessionId}`, undefined, "DELETE");
    }
  } finally {
    process.kill(-server.pid);
  }
}

for (const [name, engine] of Object.entries(ENGINES).filter(([, { installed }]) => installed)) {
  test(`${name} gives the three worked examples, and opens a shared link`, async ({ me, site }) => {
    await me.write("FORWARD 1; TORIGHT 2;");
    const link = await me.link();
    await drive(engine, async (send) => {
      const run = (script) => send("/execute/sync", { script, args: [] });
      const result = async () =>
        (
          await run("return document.querySelector('[aria-label=Result]')?.textContent ?? ''")
        ).replace(/\s+/g, " ");
      const click = async (value) => {
        const element = await send("/element", { using: "css selector", value });
        await send(`/element/${Object.values(element)[0]}/click`, {});
      };
      // A tab's buttons come when its code has been fetched.
      await send("/timeouts", { implicit: 20_000 });
      await send("/url", { url: site.url });
      await expect.poll(result).toContain("A1 A2 A3 B3 C3 D3 E3 E4");
      await click("#tab-knight");
      await click(".actions .primary");
      await expect.poll(result).toContain("27,241,112");
      await click("#tab-merge");
      await click(".actions .primary");
      await expect.poll(result).toContain("[1,0]→[0,1] [1,2]→[0,1]");
      const evaluated = "return window.evaluated ?? false";
      await run(`addEventListener("securitypolicyviolation", () => (window.evaluated = "refused"));
        setTimeout(() => setTimeout("window.evaluated = true"));`);
      await expect.poll(() => run(evaluated)).toBe("refused");
      const topMiddle = `const canvas = document.querySelector("canvas");
        const [x, y, cell] = (canvas.dataset.camera ?? "0 0 0").split(" ").map((length) => length * devicePixelRatio);
        return canvas.getContext("2d").getImageData(x + cell * 1.5, y + cell * 0.3, 1, 1).data[0];`;
      await expect.poll(() => run(topMiddle)).toBe(0x1c);
      await send("/url", { url: "about:blank" });
      await send("/url", { url: link });
      await expect.poll(result).toContain("A1 A2 B2 C2");
      await test.info().attach(name, {
        body: Buffer.from(await send("/screenshot"), "base64"),
        contentType: "image/png",
      });
    });
  });
}
