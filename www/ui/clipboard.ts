// Copying. No one way works everywhere, so each is tried in turn.

/** The older way, and the only one in a sandboxed frame or on a school's plain-HTTP server. */
function copyByCommand(text: string): boolean {
  let filled = false;
  const events = new AbortController();
  const options = { capture: true, signal: events.signal };
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
    filled = true;
  };
  addEventListener("copy", fill, options);
  // With nothing selected, Safari copies only if this event is cancelled.
  addEventListener("beforecopy", (event) => event.preventDefault(), options);
  const allowed = document.execCommand("copy");
  events.abort();
  return allowed && filled;
}

async function succeeds(write: () => Promise<void>): Promise<boolean> {
  try {
    await write();
    return true;
  } catch {
    return false;
  }
}

/** Safari copies only during the click itself, but will take a promise of the text. */
function copyPromised(text: Promise<string>): Promise<void> {
  const blob = text.then((text) => new Blob([text], { type: "text/plain" }));
  // If there is no text after all, the caller hears of it from `text`.
  blob.catch(() => undefined);
  // Above the floor: where it is missing, this throws and the next way is tried.
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** Says whether the text was copied. Call it straight from a click, before any `await`. */
export async function copy(text: string | Promise<string>): Promise<boolean> {
  if (typeof text === "string") {
    return copyByCommand(text) || succeeds(() => navigator.clipboard.writeText(text));
  }
  return (await succeeds(() => copyPromised(text))) || copy(await text);
}
