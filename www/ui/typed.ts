// Text in a field that outlasts a change of language, which starts every view afresh.

import { useLayoutEffect, useState } from "preact/hooks";
import { catalogue } from "../wording";

const typed = new Map<string, string>();

/** Leaving the view in any other way forgets the text. */
export function useTyped(field: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => typed.get(field) ?? "");
  typed.set(field, text);
  useLayoutEffect(() => {
    const { code } = catalogue;
    return () => void (code === catalogue.code && typed.delete(field));
  }, []);
  return [text, setText];
}
