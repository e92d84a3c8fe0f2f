// What floats above the page: a passing message, and warnings about work that may be lost.

import { mdiClose } from "@mdi/js";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { hasUnsavedWork, watchSaving } from "../state/saved";
import { mayForget, read, write } from "../state/storage";
import { setState, useStore, useSubscription } from "../state/store";
import { Button, IconButton } from "../ui/controls";
import { showError } from "../ui/files";
import { t } from "../wording";

const TOAST_MS = 10_000;

function Toast(): JSX.Element | null {
  const toast = useStore((state) => state.toast);
  const dismiss = (): void => setState({ toast: undefined });
  useEffect(() => {
    // What has to be read or acted on stays until it is dismissed.
    if (!toast || toast.problem || toast.action) return;
    const timer = setTimeout(dismiss, TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  if (!toast) return null;
  return (
    <div class={toast.problem ? "message problem" : "message"}>
      <p>{toast.text}</p>
      {toast.action && (
        <Button
          onClick={() => {
            dismiss();
            toast.action?.run();
          }}
        >
          {toast.action.label}
        </Button>
      )}
      <IconButton icon={mdiClose} label={t("dismiss")} onClick={dismiss} />
    </div>
  );
}

function saveFile(): void {
  import("./workFile").then(({ saveOpenWork }) => saveOpenWork()).catch(showError);
}

function StorageWarning(): JSX.Element | null {
  const refused = useSubscription(watchSaving, hasUnsavedWork);
  const working = useStore((state) => state.working);
  const pupil = useStore((state) => state.screen.name === "pupil");
  const [warned, setWarned] = useState(() => read<boolean>("warned"));
  // In a school's system, that is what keeps the work.
  if (useStore((state) => state.lms)) return null;
  if (!refused && (warned || !working || !mayForget())) return null;
  function dismiss(): void {
    write("warned", true);
    setWarned(true);
  }
  return (
    <div class={refused ? "message problem" : "message"}>
      <p>{refused ? (pupil ? t("pupil-unsaved") : t("unsaved")) : t("may-forget")}</p>
      <Button onClick={saveFile}>{t("save-copy")}</Button>
      {!refused && <IconButton icon={mdiClose} label={t("dismiss")} onClick={dismiss} />}
    </div>
  );
}

export function Messages(): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // The page leaves this much room at its foot, since a warning may have to stay.
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) =>
      document.documentElement.style.setProperty("--messages", `${entry?.contentRect.height}px`),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class="messages" role="alert" ref={box}>
      <StorageWarning />
      <Toast />
    </div>
  );
}
