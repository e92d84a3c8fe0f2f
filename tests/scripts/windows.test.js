// What Windows does differently, as far as it can be tried anywhere.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { output, putFirstOnPath, root } from "../../scripts/lib/shell.js";

function scratch(context) {
  const folder = mkdtempSync(join(tmpdir(), "board walk "));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("a batch file gets a path with a space as one argument", (context) => {
  const folder = scratch(context);
  // Elsewhere, a script whose name ends like a batch file's is run through the shell too.
  const [name, script] =
    process.platform === "win32" ? ["first", "@echo %~1"] : ["first.cmd", '#!/bin/sh\necho "$1"'];
  writeFileSync(join(folder, "first.cmd"), script, { mode: 0o755 });
  putFirstOnPath(folder);
  assert.equal(output([name, folder, "second"]), folder);
});

test("Git for Windows checks out LF, and the samples byte for byte", (context) => {
  const cwd = scratch(context);
  const files = {
    "code.js": "a\nb\n",
    "tests/data/lf.txt": "a\nb\n",
    "tests/data/crlf.txt": "a\r\nb\r\n",
  };
  const git = (...args) =>
    assert.notEqual(output(["git", "-c", "core.autocrlf=true", ...args], { cwd }), undefined);
  mkdirSync(join(cwd, "tests/data"), { recursive: true });
  writeFileSync(join(cwd, ".gitattributes"), readFileSync(join(root, ".gitattributes")));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  git("init");
  git("add", ".");
  git("checkout-index", "--all", "--prefix=out/");
  for (const [name, text] of Object.entries(files)) {
    assert.equal(readFileSync(join(cwd, "out", name), "utf8"), text, name);
  }
});
