// Starts the page.

import init from "boardwalk-core";
import coreWasm from "boardwalk-core-wasm";
import { render } from "preact";
import { compile } from "./core/compile";
import { t } from "./labels";
import { App } from "./shell/App";
import { openGiven } from "./state/opening";
import { start } from "./state/start";
import "./styles/index.css";
import { catchDrops, withText } from "./ui/files";
import { keepFocus } from "./ui/focus";

async function main(home: HTMLElement): Promise<void> {
  const refuse = (text: string): void =>
    render(
      <p class="refusal" role="alert">
        {text}
      </p>,
      home,
    );
  if (typeof WebAssembly !== "object") return refuse(t.noWebAssembly);
  try {
    await init({ module_or_path: await compile(coreWasm) });
  } catch (thrown) {
    console.error(thrown);
    return refuse(thrown instanceof WebAssembly.CompileError ? t.noWebAssembly : t.cannotLoad);
  }
  await start();
  catchDrops(withText(openGiven));
  keepFocus(home);
  render(<App />, home);
  // Where there can be no service worker, the site just needs the network.
  if (!SINGLE_FILE) await navigator.serviceWorker?.register("offline.js").catch(() => undefined);
}

void main(document.getElementById("app") ?? document.body);
