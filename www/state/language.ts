// Changing the language while the page is open.

import { savedCode } from "boardwalk-core";
import { kinds } from "../core/kinds";
import { catalogue, t } from "../wording";
import { fetchCatalogue, install, languages } from "../wording/loading";
import { automatic } from "../wording/preferred";
import { saveNow } from "./autosave";
import { examples } from "./library";
import { changeSettings } from "./settings";
import { getState, setState, showToast } from "./store";

/** Asks for a copy of the site for use offline, with the language in use. */
export async function keepOffline(): Promise<void> {
  // Where there can be no service worker, the site just needs the network.
  if (SINGLE_FILE) return;
  await navigator.serviceWorker?.register(`offline.js?${catalogue.code}`).catch(() => undefined);
}

/** For each puzzle, the place among its examples of the board that is open, if nobody has touched it. */
function untouchedExamples(): number[] {
  return kinds().map((kind) => {
    const { value, edited } = getState().boards[kind].present;
    const open = !edited && savedCode({ puzzle: value });
    return examples(kind).findIndex(({ puzzle }) => savedCode({ puzzle }) === open);
  });
}

let latest: string | undefined;

/** An empty `choice` follows the browser. Examples follow the language, and the user's work does not. */
export async function chooseLanguage(choice: string): Promise<void> {
  latest = choice;
  const code = choice || (automatic(languages())[0] ?? "en");
  const fresh = await fetchCatalogue(code).catch(() => undefined);
  if (latest !== choice) return;
  if (!fresh) return showToast({ text: t("cannot-load"), problem: true });
  saveNow();
  const places = untouchedExamples();
  install(fresh);
  const boards = { ...getState().boards };
  for (const [at, kind] of kinds().entries()) {
    const [value, { slot }] = [examples(kind)[places[at] ?? -1]?.puzzle, boards[kind].present];
    if (!value) continue;
    boards[kind] = { ...boards[kind], present: { value, slot: { ...slot, value }, edited: false } };
  }
  const url = new URL(location.href);
  // With no storage, the address keeps the choice through a reload.
  if (changeSettings({ language: choice }) || !choice) url.searchParams.delete("lang");
  else url.searchParams.set("lang", choice);
  history.replaceState(history.state, "", url);
  setState({ boards, toast: undefined });
  void keepOffline();
}
