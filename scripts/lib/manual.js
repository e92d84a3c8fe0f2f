// The manual as pages of the site, so that a teacher who has only its address can read it.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { filesIn } from "./locales.js";
import { root } from "./shell.js";

/**
 * The anchor that GitHub gives a heading, since the manual's links use those.
 * @param {string} heading
 */
const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

/**
 * @param {string} markdown
 * @param {string} folder the page's own, from the top of the repository
 */
async function html(markdown, folder) {
  const { Marked } = await import("marked");
  const marked = new Marked({
    renderer: {
      heading({ tokens, text, depth }) {
        return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
      },
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        if (/^(https:|#)/.test(href)) return false;
        // The sources are not on the site.
        if (!posix.join(folder, href).startsWith("docs/")) return text;
        return `<a href="${href.replace(".md", ".html")}">${text}</a>`;
      },
    },
  });
  return marked.parse(markdown, { async: false });
}

/**
 * @param {string} staging
 * @param {string} style the manual's style sheet
 */
export async function writeManual(staging, style) {
  cpSync(join(root, "docs/images"), join(staging, "manual/images"), { recursive: true });
  writeFileSync(join(staging, "manual/manual.css"), style);
  for (const { path, text } of filesIn("docs", ".md")) {
    const top = posix.relative(posix.dirname(path), "docs") || ".";
    const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'self'; img-src 'self' data:">
<title>${text.match(/^# (.*)/)?.[1]} · Boardwalk</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${top}/manual.css">
<nav><a href="${top}/../">Boardwalk</a></nav>
<main>${await html(text, posix.dirname(path))}</main>
`;
    const file = join(staging, path.replace(/^docs(.*)\.md$/, "manual$1.html"));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, page);
  }
}
