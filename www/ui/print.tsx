// Printing, even from a sandboxed frame, where `print()` does nothing.

import { mdiPrinterOutline } from "@mdi/js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../wording";
import { Button, TextField } from "./controls";

/** Says whether the browser took the request. Only a frame can be forbidden to print. */
function printHere(): boolean {
  let began = false;
  const notice = (): void => {
    began = true;
  };
  addEventListener("beforeprint", notice);
  print();
  removeEventListener("beforeprint", notice);
  return began || window.top === window;
}

function loaded(element: Element): Promise<unknown> {
  return new Promise((settle) => {
    for (const outcome of ["load", "error"]) element.addEventListener(outcome, settle);
  });
}

/** A tab that a sandboxed frame opens can be free of the sandbox, so a copy of the screen goes there. */
async function printIn(tab: Window): Promise<void> {
  const page = tab.document;
  // A blank tab has no doctype, and without one it would lay out tables differently.
  page.write("<!doctype html><title></title><body>");
  page.close();
  page.title = document.title;
  page.documentElement.lang = document.documentElement.lang;
  page.documentElement.dir = document.documentElement.dir;
  page.documentElement.dataset.theme = "light";
  const copies = (selector: string): Element[] =>
    [...document.querySelectorAll(selector)].map((part) => page.importNode(part, true));
  page.head.append(...copies("style, link[rel=stylesheet]"));
  page.body.append(...copies("main"));
  for (const control of page.querySelectorAll(".screen-only")) control.remove();
  const pictures = [...page.images].filter(({ complete }) => !complete);
  await Promise.all([...page.querySelectorAll("link"), ...pictures].map(loaded));
  tab.print();
}

/** Prints the screen, without the header and whatever has the class `screen-only`. */
export function PrintButton(): JSX.Element {
  const [forbidden, setForbidden] = useState(false);
  function onClick(): void {
    if (printHere()) return;
    const tab = open();
    setForbidden(!tab);
    if (tab) void printIn(tab);
  }
  return (
    <>
      <Button look="primary" icon={mdiPrinterOutline} onClick={onClick}>
        {t("paper-print")}
      </Button>
      {forbidden && (
        <div class="by-hand" role="alert">
          <TextField code label={t("cannot-print")} value={location.href} />
        </div>
      )}
    </>
  );
}
