// What opens on demand: dialogs, menus, folded sections, and the code behind them.

import { mdiChevronDown, mdiClose } from "@mdi/js";
import type { ComponentChildren, ComponentType, JSX, Ref, RefObject } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { catalogue, t } from "../wording";
import { Icon, IconButton } from "./controls";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  wide?: boolean;
}

/** Shows a dialog for as long as its view exists, and then gives the focus back. */
function useModal(onClose: () => void): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  const closed = useRef(onClose);
  closed.current = onClose;
  useLayoutEffect(() => {
    const [element, opener, events] = [
      dialog.current,
      document.activeElement,
      new AbortController(),
    ];
    element?.addEventListener("close", () => closed.current(), events);
    element?.showModal();
    return () => {
      events.abort();
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);
  return dialog;
}

export function Dialog({ title, onClose, children, wide }: DialogProps): JSX.Element {
  const id = useId();
  return (
    <dialog ref={useModal(onClose)} class={wide ? "wide" : undefined} aria-labelledby={id}>
      <div class="dialog-head">
        <h2 id={id} dir="auto">
          {title}
        </h2>
        <IconButton icon={mdiClose} label={t("close")} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

interface DropdownProps {
  label: string;
  /** Where its button is. */
  anchor: DOMRect;
  onClose: () => void;
  children: ComponentChildren;
}

/** A menu opens toward the middle of the screen, and a press outside it closes it. */
function Dropdown({ label, anchor, onClose, children }: DropdownProps): JSX.Element {
  const { clientWidth, clientHeight } = document.documentElement;
  const below = anchor.top < clientHeight / 2;
  const offset = below ? anchor.bottom : clientHeight - anchor.top;
  const end = catalogue.direction === "rtl" ? anchor.left : clientWidth - anchor.right;
  const place = { "--offset": `${offset}px`, "--end": `${end}px` };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes any dialog
    <dialog
      ref={useModal(onClose)}
      class={below ? "dropped below" : "dropped above"}
      style={place}
      aria-label={label}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <div>{children}</div>
    </dialog>
  );
}

interface MenuProps {
  label: string;
  /** What a screen reader says before the label. */
  prefix?: string;
  /** Makes it one of a keypad's keys, which shows this icon or else its label alone. */
  asKey?: string | true;
  children: (close: () => void) => ComponentChildren;
}

export function Menu({ label, prefix, asKey, children }: MenuProps): JSX.Element {
  const [anchor, setAnchor] = useState<DOMRect>();
  const close = (): void => setAnchor(undefined);
  return (
    <div class="menu">
      <button
        type="button"
        class="quiet"
        aria-haspopup="dialog"
        onClick={(event) => setAnchor(event.currentTarget.getBoundingClientRect())}
      >
        {prefix && <span class="unseen">{prefix} </span>}
        <span class={typeof asKey === "string" ? "unseen" : undefined}>{label}</span>
        {asKey !== true && <Icon path={asKey ?? mdiChevronDown} />}
      </button>
      {anchor && (
        <Dropdown label={prefix ?? label} anchor={anchor} onClose={close}>
          {children(close)}
        </Dropdown>
      )}
    </div>
  );
}

const SETTLE_MS = 150;

/** Scrolls a panel to what has just opened in it, once that has loaded. The board stays put. */
export function useRevealing<T extends HTMLElement>(opened: unknown): Ref<T> {
  const part = useRef<T>(null);
  useEffect(() => {
    if (!opened || !part.current?.closest(".panel")) return;
    const timer = setTimeout(() => part.current?.scrollIntoView({ block: "nearest" }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [opened]);
  return part;
}

interface FoldProps {
  title: string;
  open: boolean;
  onToggle: (open: boolean) => void;
  children: ComponentChildren;
}

export function Fold({ title, open, onToggle, children }: FoldProps): JSX.Element {
  return (
    <section class="fold" ref={useRevealing<HTMLElement>(open)}>
      <h2>
        <button type="button" class="quiet" aria-expanded={open} onClick={() => onToggle(!open)}>
          <Icon path={mdiChevronDown} />
          {title}
        </button>
      </h2>
      {open && <div class="stack">{children}</div>}
    </section>
  );
}

/** A view whose code is fetched when it is first shown, or sooner by `preload`. */
export interface Lazy<Props> {
  (props: Props): JSX.Element | null;
  preload(): Promise<boolean>;
}

export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  async function preload(): Promise<boolean> {
    Loaded ??= await load().catch(() => undefined);
    return !!Loaded;
  }
  function View(props: Props): JSX.Element | null {
    const [isThere, setThere] = useState<boolean>();
    useLayoutEffect(() => void (Loaded || preload().then(setThere)), []);
    if (Loaded) return <Loaded {...props} />;
    return isThere === false ? <p role="alert">{t("cannot-load")}</p> : null;
  }
  return Object.assign(View, { preload });
}
