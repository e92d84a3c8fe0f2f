// An assignment as a SCORM 1.2 package: the single file with the assignment in it, and a manifest.

import { type Assignment, assignmentId, savedCode } from "boardwalk-core";
import { strToU8, zipSync } from "fflate";
import { linkLanguage } from "../shell/links";
import { withoutAnswers } from "../state/opening";
import { t } from "../wording";
import { PACKAGED_LANGUAGE } from "../wording/preferred";
import { PACKAGED } from "./api";

/** The single file is still whole in its own page, but for what it has added since it started. */
function thisFile(): string {
  const head = document.head.cloneNode(true) as HTMLElement;
  const added = `[http-equiv] ~ [http-equiv], style[nonce], [name=${PACKAGED}], [name=${PACKAGED_LANGUAGE}]`;
  for (const element of head.querySelectorAll(added)) element.remove();
  const licences = document.lastChild instanceof Comment ? document.lastChild.data : "";
  return `<!doctype html>\n<html lang="en">${head.outerHTML}<body><div id="app"></div></body></html>\n<!--${licences}-->\n`;
}

async function singleFile(): Promise<string> {
  if (SINGLE_FILE) return thisFile();
  const response = await fetch("boardwalk.html").catch(() => undefined);
  if (!response?.ok) throw { message: t("cannot-load") };
  return response.text();
}

/** The schema allows a title 200 characters, and XML allows no control characters. */
function asXml(title: string): string {
  const text = [...title.replace(/[\p{Cc}\ufffe\uffff]/gu, " ")].slice(0, 200).join("");
  return new XMLSerializer().serializeToString(new Text(text));
}

function manifest(id: string, title: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="boardwalk-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="assignment">
    <organization identifier="assignment">
      <title>${title}</title>
      <item identifier="tasks" identifierref="page">
        <title>${title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

export async function scormPackage(assignment: Assignment, title: string): Promise<Uint8Array> {
  const code = savedCode({ assignment: withoutAnswers(assignment) });
  const language = `<meta name="${PACKAGED_LANGUAGE}" content="${linkLanguage()}">`;
  const page = (await singleFile()).replace(
    "<title>",
    `<meta name="${PACKAGED}" content="${code}">${language}<title>`,
  );
  // Offline, the single file has only the languages that have been used.
  const address = LANGUAGES[linkLanguage()]?.files.first;
  if (address && !page.includes(`id="${address}">{`)) throw { message: t("cannot-load") };
  return zipSync({
    "imsmanifest.xml": strToU8(manifest(assignmentId(assignment), asXml(title))),
    "index.html": strToU8(page),
  });
}
