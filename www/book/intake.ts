// The texts in what a school's system gives: plain files, spreadsheets, and zips of both.

import { longestText, type Source } from "boardwalk-core";
import { type Unzipped, unzipSync, zipSync } from "fflate";
import { messageOf } from "../core/useJob";
import { decode } from "../ui/files";
import { t } from "../wording";

/** As on the command line. They hold for all that is inside one file. */
const MOST_UNPACKED = 256 << 20;
const MOST_FILES = 10_000;
const DEEPEST = 3;

interface Room {
  bytes: number;
  files: number;
}

/** A file that could not be read has an empty text, and the `problem`. */
export type Taken = Source & { problem?: string };

function isWanted(path: string): boolean {
  return !/(^|\/)(\.[^./]|__MACOSX\/)|\/$/.test(path);
}

/** Each file gets only as many bytes as it declares, so the limits are checked before it unpacks. */
function unpack(name: string, zip: Uint8Array, room: Room): Unzipped {
  const tooLarge = {
    message: t("grade-zip-too-large", { name, mebibytes: MOST_UNPACKED >> 20, files: MOST_FILES }),
  };
  try {
    return unzipSync(zip, {
      filter({ size, originalSize }) {
        room.bytes -= Math.max(size, originalSize);
        room.files -= 1;
        if (room.bytes < 0 || room.files < 0) throw tooLarge;
        return true;
      },
    });
  } catch (thrown) {
    throw thrown === tooLarge ? thrown : { message: t("grade-zip-damaged", { name }) };
  }
}

function cellText(cell: unknown): string {
  if (cell instanceof Date)
    return new Date(Math.round(+cell / 1000) * 1000).toISOString().slice(0, 19).replace("T", " ");
  return `${cell ?? ""}`.replace(/[\t\r\n"]+/g, " ");
}

/** A text for each sheet, with a line for each row. */
async function sheetsIn(name: string, files: Unzipped): Promise<Source[]> {
  const { default: readXlsx } = await import("read-excel-file/universal");
  // The library gets what has been unpacked within the limits, and has nothing left to inflate.
  const sheets = await readXlsx(new Blob([zipSync(files, { level: 0 })])).catch(() =>
    Promise.reject({ message: t("grade-zip-damaged", { name }) }),
  );
  const filled = sheets.filter(({ data }) => data.length > 0);
  if (filled.length === 0) return [{ name, text: "" }];
  return filled.map(({ sheet, data }) => ({
    name: filled.length > 1 ? `${name}/${sheet}` : name,
    text: data.map((row) => row.map(cellText).join("\t")).join("\n"),
  }));
}

async function textsIn(
  name: string,
  bytes: Uint8Array,
  room: Room,
  depth: number,
): Promise<Taken[]> {
  if (!["80,75,3,4", "80,75,5,6"].includes(bytes.subarray(0, 4).join()))
    return [{ name, text: decode(bytes) }];
  if (depth === DEEPEST) throw { message: t("grade-zip-too-deep", { name }) };
  const files = unpack(name, bytes, room);
  if ("xl/workbook.xml" in files) return sheetsIn(name, files);
  if ("[Content_Types].xml" in files || "mimetype" in files)
    throw { message: t("grade-not-text", { name }) };
  const texts: Taken[] = [];
  for (const [path, inner] of Object.entries(files).filter(([path]) => isWanted(path))) {
    const whole = `${name}/${path}`;
    texts.push(...(await textsIn(whole, inner, room, depth + 1).catch(unread(whole))));
  }
  return texts.length > 0 ? texts : [{ name, text: "" }];
}

function unread(name: string): (thrown: unknown) => Taken[] {
  return (thrown) => [{ name, text: "", problem: messageOf(thrown) }];
}

async function textsOf(file: File): Promise<Taken[]> {
  if (file.size > longestText())
    throw { message: t("file-too-large", { name: file.name, mebibytes: longestText() >> 20 }) };
  const room = { bytes: MOST_UNPACKED, files: MOST_FILES };
  return textsIn(file.name, new Uint8Array(await file.arrayBuffer()), room, 0);
}

/** One file that cannot be read loses none of the others. */
export async function takeIn(files: File[]): Promise<Taken[]> {
  const texts: Taken[] = [];
  for (const file of files) texts.push(...(await textsOf(file).catch(unread(file.name))));
  return texts;
}
