// Starts the page.

import init from "boardwalk-core";
import coreWasm from "boardwalk-core-wasm";
import { render } from "preact";
import { compile, LoadError } from "./core/compile";
import { tightenPolicy } from "./core/policy";
import { t } from "./labels";
import { App } from "./shell/App";
import { openGiven } from "./state/opening";
import { start } from "./state/start";
import "./styles/index.css";
import { catchDrops, withText } from "./ui/files";
import { keepFocus } from "./ui/focus";
import { isRefused, refuse } from "./ui/refusal";

async function main(home: HTMLElement): Promise<void> {
  tightenPolicy();
  if (isRefused()) return;
  if (typeof WebAssembly !== "object") return refuse(t.noWebAssembly);
  try {
    await init({ module_or_path: await compile(coreWasm) });
  } catch (thrown) {
    console.error(thrown);
    return refuse(thrown instanceof LoadError ? t.cannotLoad : t.noWebAssembly);
  }
  await start();
  catchDrops(withText(openGiven));
  keepFocus(home);
  render(<App />, home);
  // Where there can be no service worker, the site just needs the network.
  if (!SINGLE_FILE) await navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}

void main(document.getElementById("app") ?? document.body);
