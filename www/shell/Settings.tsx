// The Settings dialog.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { changeSettings } from "../state/settings";
import { type Settings, setState, useStore } from "../state/store";
import { Button, Check, Segments, TextField } from "../ui/controls";
import { download } from "../ui/files";
import { Dialog } from "../ui/overlays";
import { t } from "../wording";
import { PageLanguage } from "./LanguageChoice";
import { isLocal, webAddress } from "./links";

export const closeDialog = (): void => setState({ dialog: undefined });

export function OpenButton(): JSX.Element {
  return <Button onClick={() => setState({ dialog: "open" })}>{t("open-name")}</Button>;
}

const SINGLE = "boardwalk.html";

/** A link's own download passes the service worker by, and so would fail offline. */
function SingleFileLink(): JSX.Element {
  const [failed, setFailed] = useState(false);
  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const file = await fetch(SINGLE)
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(() => undefined);
    setFailed(!file);
    if (file) download(SINGLE, "text/html", file);
  }
  return (
    <>
      <a href={SINGLE} download={SINGLE} onClick={save}>
        {t("settings-single-file")}
      </a>
      <p class="problem" role="alert">
        {failed && t("cannot-load")}
      </p>
    </>
  );
}

export function SettingsDialog(): JSX.Element {
  const { theme, notation, address } = useStore((state) => state.settings);
  const projector = useStore((state) => state.projector);
  return (
    <Dialog title={t("settings-name")} onClose={closeDialog}>
      <div class="stack settings">
        <PageLanguage />
        <Segments<Settings["theme"]>
          showLabel
          label={t("settings-theme")}
          options={{
            system: t("settings-theme-system"),
            light: t("settings-theme-light"),
            dark: t("settings-theme-dark"),
          }}
          value={theme}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Segments<Settings["notation"]>
          showLabel
          label={t("settings-notation")}
          options={{
            source: t("settings-notation-source"),
            chess: t("settings-notation-chess"),
            rowColumn: t("settings-notation-row-column"),
          }}
          value={notation}
          onChange={(notation) => changeSettings({ notation })}
        />
        <Check
          label={t("settings-projector")}
          checked={projector}
          onChange={(projector) => setState({ projector, dialog: undefined })}
        />
        {isLocal() && (
          <div>
            <TextField
              code
              label={t("settings-address")}
              placeholder={PUBLIC_ADDRESS}
              value={address}
              onInput={(address) => changeSettings({ address })}
            />
            <p class={address && !webAddress(address) ? "problem" : "muted"}>
              {address && !webAddress(address)
                ? t("settings-bad-address")
                : t("settings-address-help")}
            </p>
          </div>
        )}
      </div>
      <div class="row dialog-foot">
        <OpenButton />
        {!SINGLE_FILE && (
          <>
            <SingleFileLink />
            <a href="notices.txt" target="_blank" rel="noopener">
              {t("settings-notices")}
            </a>
          </>
        )}
      </div>
    </Dialog>
  );
}
