// A puzzle's full statement.

import type { Kind } from "boardwalk-core";
import type { JSX } from "preact";
import { entryOf } from "../core/kinds";

export function Problem({ kind }: { kind: Kind }): JSX.Element {
  const { words, Glossary } = entryOf(kind);
  const { rules, source } = words();
  return (
    <div class="stack">
      {rules.split("\n").map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {Glossary && <Glossary />}
      <p class="muted">{source}</p>
    </div>
  );
}
