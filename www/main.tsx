// Starts the page.

import init from "boardwalk-core";
import coreWasm from "boardwalk-core-wasm";
import { render } from "preact";
import { compile, LoadError } from "./core/compile";
import { setPuzzles } from "./core/kinds";
import { tightenPolicy } from "./core/policy";
import { Editor } from "./editor/lazily";
import { PACKAGED } from "./lms/api";
import { PUZZLES } from "./puzzles";
import { App } from "./shell/App";
import { openGiven } from "./state/opening";
import { start } from "./state/start";
import { t } from "./wording";
import "./styles/index.css";
import { catchDrops, withText } from "./ui/files";
import { keepFocus } from "./ui/focus";
import { failedToStart, failToStart } from "./ui/refusal";

async function main(home: HTMLElement): Promise<void> {
  tightenPolicy();
  setPuzzles(PUZZLES);
  if (failedToStart()) return;
  if (typeof WebAssembly !== "object") return failToStart(t("no-web-assembly"));
  // The first screen has a program, unless a link leads elsewhere.
  const editor = !/^#(challenge|knight1|merge)/.test(location.hash) && Editor.preload();
  try {
    await init({ module_or_path: await compile(coreWasm) });
  } catch (thrown) {
    console.error(thrown);
    return failToStart(thrown instanceof LoadError ? t("cannot-load") : t("no-web-assembly"));
  }
  await Promise.all([start(), editor]);
  const packaged = SINGLE_FILE && document.querySelector<HTMLMetaElement>(`[name=${PACKAGED}]`);
  if (SINGLE_FILE && packaged) await (await import("./lms/session")).openPackage(packaged.content);
  catchDrops(withText(openGiven));
  keepFocus(home);
  render(<App />, home);
  // Where there can be no service worker, the site just needs the network.
  if (!SINGLE_FILE) await navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}

void main(document.getElementById("app") ?? document.body);
