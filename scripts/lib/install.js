// What lets the site be previewed in a chat, and installed on a home screen.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/** @typedef {Record<"name" | "description" | "picture", string>} Words */

export const PREVIEW = { file: "preview.png", width: 1200, height: 630 };
export const ICONS = [192, 512].map((side) => ({ file: `icon-${side}.png`, side }));
const MANIFEST = "manifest.webmanifest";
const ACCENT = "#1a5cc8";

/** The files that an installed copy needs offline. */
export const INSTALLED = [MANIFEST, ...ICONS.map(({ file }) => file)];

/**
 * Writes the manifest and the pictures to `folder`, and returns the tags that name them.
 * @param {string} folder
 * @param {Words} words
 * @param {string} address where the site is published, since most chats need the picture's in full
 */
export function writeInstallable(folder, { name, description, picture }, address) {
  for (const { file } of [PREVIEW, ...ICONS])
    copyFileSync(join(root, "www/pictures", file), join(folder, file));
  const icons = ICONS.map(({ file, side }) => ({
    src: file,
    sizes: `${side}x${side}`,
    type: "image/png",
    purpose: "any maskable",
  }));
  const looks = { display: "standalone", theme_color: ACCENT, background_color: "#f6f5f1" };
  const manifest = { name, short_name: name, description, start_url: "./", ...looks, icons };
  writeFileSync(join(folder, MANIFEST), JSON.stringify(manifest));
  const preview = {
    type: "website",
    title: name,
    description,
    image: address ? new URL(PREVIEW.file, address.replace(/\/?$/, "/")).href : PREVIEW.file,
    "image:width": PREVIEW.width,
    "image:height": PREVIEW.height,
    "image:alt": picture,
  };
  const quoted = (/** @type {string | number} */ text) =>
    `"${String(text).replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;
  return [
    `<meta name="description" content=${quoted(description)}>`,
    ...Object.entries(preview).map(
      ([key, value]) => `<meta property="og:${key}" content=${quoted(value)}>`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
    `<link rel="manifest" href="${MANIFEST}">`,
    `<link rel="apple-touch-icon" href="${ICONS[0]?.file}">`,
  ];
}
