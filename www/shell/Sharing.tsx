// A puzzle, a challenge or an assignment as a link, a file, a QR code and a snippet for a course page.

import { type Document, forPupils } from "boardwalk-core";
import { generate } from "lean-qr";
import { toSvgDataURL } from "lean-qr/extras/svg";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useJob } from "../core/useJob";
import { ask } from "../core/workers";
import { quickCode } from "../state/codes";
import { useStore } from "../state/store";
import { Button, CopyButton, TextField } from "../ui/controls";
import { download, showError } from "../ui/files";
import { Outcome } from "../ui/Outcome";
import { Fold } from "../ui/overlays";
import { t } from "../wording";
import { LinkLanguage } from "./LanguageChoice";
import { linkLanguage, linkTo } from "./links";

/** A QR code can hold more, but is then too fine for a phone to read off a screen. */
const LONGEST_SCANNED = 1500;

/** The blank modules on each side of a QR code. */
const QUIET_ZONE = 4;

function qrCode(url: string): { picture: string; modules: number } {
  const code = generate(url);
  return {
    picture: toSvgDataURL(code, { on: "black", off: "white", scale: 4, pad: QUIET_ZONE }),
    modules: code.size + 2 * QUIET_ZONE,
  };
}

export function QrCode({ url }: { url: string }): JSX.Element | null {
  const code = useMemo(() => url.length <= LONGEST_SCANNED && qrCode(url), [url]);
  if (!code) return null;
  return (
    <img class="qr" style={{ "--modules": code.modules }} src={code.picture} alt={t("share-qr")} />
  );
}

function iframe(url: string, title: string): string {
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: url, title, width: "100%", height: "680", allow: "clipboard-write" });
  return frame.outerHTML;
}

interface SharingProps {
  document: Document;
  title: string;
  /** A shorter code that opens the same document. */
  code?: string;
  /** What follows the code in the link. */
  suffix?: string;
}

export function Sharing({ document, title, suffix = "", ...given }: SharingProps): JSX.Element {
  const quick = useMemo(() => given.code ?? quickCode(document), [document, given.code]);
  const job = useJob([document], !quick && ((ask) => ask("code", document)));
  const [open, setOpen] = useState<"qr" | "embed">();
  const sealed = quick ?? job.value;
  const code = sealed && sealed + suffix;
  const isForClass = "assignment" in document;
  const isResult = "challenge" in document && !!document.challenge.rival;
  const language = useStore(linkLanguage);
  const { url, local } = code
    ? linkTo(code, isForClass ? language : "")
    : { url: undefined, local: false };
  const save = (): unknown =>
    ask("file", [forPupils(document)]).then(
      (text) => download(`${title}.json`, "application/json", text),
      showError,
    );
  const fold = (name: "qr" | "embed") => ({
    open: open === name,
    onToggle: (opening: boolean) => setOpen(opening ? name : undefined),
  });
  return (
    <div class="stack">
      {!code && <Outcome job={job} />}
      {code && !url && <p class="note">{t("share-too-long")}</p>}
      {url && <TextField code label={t("share-link")} value={url} />}
      {url && isForClass && <LinkLanguage />}
      {url && local && <p class="note">{t("share-local")}</p>}
      <div class="row">
        {url && (
          <CopyButton look="primary" text={() => url}>
            {t("share-copy-link")}
          </CopyButton>
        )}
        {url && code && local && <CopyButton text={() => code}>{t("share-copy-code")}</CopyButton>}
        <Button look={url ? undefined : "primary"} onClick={save}>
          {t("share-save-file")}
        </Button>
      </div>
      {url && (
        <div>
          {!local && url.length <= LONGEST_SCANNED && (
            <Fold title={t("share-qr")} {...fold("qr")}>
              <QrCode url={url} />
            </Fold>
          )}
          {!isResult && (
            <Fold title={t("share-embed")} {...fold("embed")}>
              <TextField code rows={3} label={t("share-snippet")} value={iframe(url, title)} />
            </Fold>
          )}
        </div>
      )}
    </div>
  );
}
