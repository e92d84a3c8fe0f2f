// Files in and out.

import { longestText } from "boardwalk-core";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messageOf } from "../core/useJob";
import { showToast } from "../state/store";
import { t, unmarked } from "../wording";
import { Button } from "./controls";

export function download(name: string, type: string, contents: string | Uint8Array | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  link.download = unmarked(name)
    .replace(/[\\/:*?"<>|\p{Cc}]+/gu, " ")
    .trim();
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** As on the command line: UTF-16 shows in the first two bytes, and what is not UTF-8 is legacy. */
export function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export async function readFile(file: File): Promise<string> {
  if (file.size > longestText()) {
    throw { message: t("file-too-large", { name: file.name, mebibytes: longestText() >> 20 }) };
  }
  return decode(new Uint8Array(await file.arrayBuffer()));
}

/** Hands on the first file's text, or says why it cannot be read. */
export function withText(use: (text: string) => unknown): (files: File[]) => void {
  return ([file]) => file && readFile(file).then(use).catch(showError);
}

export function showError(thrown: unknown): void {
  showToast({ text: messageOf(thrown), problem: true });
}

interface FileButtonProps {
  children: ComponentChildren;
  onFiles: (files: File[]) => void;
  multiple?: boolean;
}

export function FileButton({ children, onFiles, multiple }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    onFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  }
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input ref={input} type="file" hidden multiple={multiple} onChange={take} />
    </>
  );
}

const dropTargets: { current: (files: File[]) => void }[] = [];

/** Takes the files that are dropped anywhere on the page, unless a view shown later wants them. */
export function useDrop(onFiles: (files: File[]) => void): void {
  const target = useRef(onFiles);
  target.current = onFiles;
  useLayoutEffect(() => {
    dropTargets.push(target);
    return () => void dropTargets.splice(dropTargets.indexOf(target), 1);
  }, []);
}

/** Left alone, the browser would leave the page to show a dropped file. */
export function catchDrops(otherwise: (files: File[]) => void): void {
  const catching = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop")
      (dropTargets.at(-1)?.current ?? otherwise)([...event.dataTransfer.files]);
  };
  addEventListener("dragover", catching, true);
  addEventListener("drop", catching, true);
}
