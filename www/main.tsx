// Starts the page.

import init from "boardwalk-core";
import coreWasm from "boardwalk-core-wasm";
import { render } from "preact";
import { compile, LoadError } from "./core/compile";
import { entryOf, setPuzzles } from "./core/kinds";
import { tightenPolicy } from "./core/policy";
import { Editor } from "./editor/lazily";
import { PACKAGED } from "./lms/api";
import { PUZZLES } from "./puzzles";
import { App } from "./shell/App";
import { keepOffline } from "./state/language";
import { openGiven } from "./state/opening";
import { start } from "./state/start";
import { getState } from "./state/store";
import { catchDrops, withText } from "./ui/files";
import { keepFocus } from "./ui/focus";
import { failedToStart, failToStart } from "./ui/refusal";
import { t } from "./wording";
import { languages, startIn } from "./wording/loading";
import { preferred } from "./wording/preferred";

async function main(home: HTMLElement): Promise<void> {
  tightenPolicy();
  setPuzzles(PUZZLES);
  if (failedToStart()) return;
  const worded = startIn(preferred(languages()));
  // The first screen has a program, unless a link leads elsewhere.
  const isKing = !/^#(challenge|knight1|merge)/.test(location.hash);
  const views = isKing ? [Editor.preload(), PUZZLES.king.Tab.preload()] : [];
  // With no language at all, only boot.ts has words, and it answers for a script that has failed.
  if (!(await worded))
    return void document.querySelector("script")?.dispatchEvent(new Event("error"));
  if (typeof WebAssembly !== "object") return failToStart(t("no-web-assembly"));
  try {
    await init({ module_or_path: await compile(coreWasm) });
  } catch (thrown) {
    console.error(thrown);
    return failToStart(thrown instanceof LoadError ? t("cannot-load") : t("no-web-assembly"));
  }
  await Promise.all([start(), ...views]);
  const { screen, tab } = getState();
  if (screen.name === "play") await entryOf(tab).Tab.preload();
  const packaged = SINGLE_FILE && document.querySelector<HTMLMetaElement>(`[name=${PACKAGED}]`);
  if (SINGLE_FILE && packaged) await (await import("./lms/session")).openPackage(packaged.content);
  catchDrops(withText(openGiven));
  keepFocus(home);
  render(<App />, home);
  await keepOffline();
}

void main(document.getElementById("app") ?? document.body);
