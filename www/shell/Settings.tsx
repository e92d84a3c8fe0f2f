// The Settings dialog.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../labels";
import { changeSettings } from "../state/settings";
import { type Settings, setState, useStore } from "../state/store";
import { Button, Check, Segments, TextField } from "../ui/controls";
import { download } from "../ui/files";
import { Dialog } from "../ui/overlays";
import { isLocal, webAddress } from "./links";

export const closeDialog = (): void => setState({ dialog: undefined });

export function OpenButton(): JSX.Element {
  return <Button onClick={() => setState({ dialog: "open" })}>{t.open.name}</Button>;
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
        {t.settings.singleFile}
      </a>
      <p class="problem" role="alert">
        {failed && t.cannotLoad}
      </p>
    </>
  );
}

export function SettingsDialog(): JSX.Element {
  const { theme, notation, address } = useStore((state) => state.settings);
  const projector = useStore((state) => state.projector);
  const text = t.settings;
  return (
    <Dialog title={text.name} onClose={closeDialog}>
      <div class="stack settings">
        <Segments<Settings["theme"]>
          showLabel
          label={text.theme}
          options={text.themes}
          value={theme}
          onChange={(theme) => changeSettings({ theme })}
        />
        <Segments<Settings["notation"]>
          showLabel
          label={text.notation}
          options={text.notations}
          value={notation}
          onChange={(notation) => changeSettings({ notation })}
        />
        <Check
          label={text.projector}
          checked={projector}
          onChange={(projector) => setState({ projector, dialog: undefined })}
        />
        {isLocal() && (
          <div>
            <TextField
              code
              label={text.address}
              placeholder={PUBLIC_ADDRESS}
              value={address}
              onInput={(address) => changeSettings({ address })}
            />
            <p class={address && !webAddress(address) ? "problem" : "muted"}>
              {address && !webAddress(address) ? text.badAddress : text.addressHelp}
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
              {text.notices}
            </a>
          </>
        )}
      </div>
    </Dialog>
  );
}
