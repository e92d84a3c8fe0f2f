// Choosing a language: the page's own, and the one that an assignment's link carries.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { chooseLanguage } from "../state/language";
import { changeSettings } from "../state/settings";
import { useStore } from "../state/store";
import { Select } from "../ui/controls";
import { catalogue, t } from "../wording";
import { languages } from "../wording/loading";
import { inAddress } from "../wording/preferred";
import { linkLanguage } from "./links";

/** Each language goes by its own name, so that anyone can find theirs. */
function named(none: string): Record<string, string> {
  const names = languages().map((code) => [code, LANGUAGES[code]?.name]);
  return { "": none, ...Object.fromEntries(names) };
}

/** A new language draws the whole page afresh, and the focus should stay where it was. */
let hadFocus = false;

export function PageLanguage(): JSX.Element {
  const saved = useStore(({ settings }) => settings.language);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hadFocus) setTimeout(() => box.current?.querySelector("select")?.focus());
    hadFocus = false;
  }, []);
  return (
    <div ref={box}>
      <Select
        ofLanguages
        label={t("settings-language")}
        options={named(t("settings-language-automatic"))}
        value={saved || inAddress() ? catalogue.code : ""}
        onChange={(choice) => {
          hadFocus = true;
          void chooseLanguage(choice);
        }}
      />
      {LANGUAGES[catalogue.code]?.modelTranslated && (
        <p class="muted">{t("settings-model-translated")}</p>
      )}
    </div>
  );
}

export function LinkLanguage(): JSX.Element {
  return (
    <Select
      ofLanguages
      label={t("share-language")}
      options={named(t("share-language-own"))}
      value={useStore(linkLanguage)}
      onChange={(linkLanguage) => changeSettings({ linkLanguage })}
    />
  );
}
