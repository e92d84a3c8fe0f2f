// The whole class book as one file: the browser's records of it, each with its text.

import { save, savedAt, savedUnder, textOf } from "../state/saved";
import { partOf } from "../state/slots";
import { setState, showToast } from "../state/store";
import { download } from "../ui/files";
import { t } from "../wording";

const FORMAT = "boardwalk-class-book";
const VERSION = 1;

interface BookRecord {
  key: string;
  label: string;
  time: number;
  text: string;
}

export async function saveBook(): Promise<void> {
  const records: BookRecord[] = [];
  for (const saved of [...savedUnder("work/sent/"), ...savedUnder("grading/")]) {
    const [{ key, label, time }, text] = [saved, await textOf(saved)];
    if (text === undefined) showToast({ text: t("saved-lost"), problem: true });
    else records.push({ key, label, time, text });
  }
  const file = JSON.stringify({ format: FORMAT, version: VERSION, records }, null, 1);
  download(`${t("term-book-file", { time: new Date() })}.json`, "application/json", `${file}\n`);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isBatch(text: string): boolean {
  const sources = parsed(text);
  const isSource = (it: Record<string, unknown> | null): boolean =>
    typeof it?.name === "string" && typeof it.text === "string";
  return Array.isArray(sources) && sources.every(isSource);
}

/** A file can put nothing in the browser but what a class book holds. */
function isRecord(entry: Partial<BookRecord> | null): entry is BookRecord {
  const { key = "", label, time, text } = entry ?? {};
  if (typeof label !== "string" || typeof time !== "number" || typeof text !== "string")
    return false;
  if (Number.isNaN(+new Date(time))) return false;
  if (/^work\/sent\/\w+$/.test(key)) return !!partOf(text, "assignment");
  if (/^grading\/\w+\/batch\//.test(key)) return isBatch(text);
  return /^grading\/(\w+\/comment|joined|parted|counted)\//.test(key);
}

/** Adds a book to the one in this browser. Of two versions of a record, the later one stays. */
export function openBook(file: string): void {
  const { version, records } = (parsed(file) ?? {}) as { version?: number; records?: BookRecord[] };
  if (Number(version) > VERSION) throw { message: t("term-book-newer") };
  if (!Array.isArray(records)) throw { message: t("term-book-damaged") };
  const damaged = records.findIndex((record) => !isRecord(record));
  if (damaged >= 0) throw { message: t("term-book-damaged-at", { record: `${damaged + 1}` }) };
  for (const { key, label, time, text } of records)
    if ((savedAt(key)?.time ?? Number.NEGATIVE_INFINITY) < time)
      save(key, text, { label, time }, false);
  setState({ screen: { name: "teach", page: "term" } });
  const count = records.filter(({ key }) => key.startsWith("work/")).length;
  showToast({ text: t("term-book-opened", { count }) });
}
