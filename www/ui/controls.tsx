// Small controls that the whole page uses.

import { mdiArrowLeft, mdiArrowRight } from "@mdi/js";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { messageOf } from "../core/useJob";
import { showToast } from "../state/store";
import { catalogue, t } from "../wording";
import { copy } from "./clipboard";

export function Icon({ path }: { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  icon: string;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}

/** It stays focusable while disabled, so that pressing it to its end does not lose the focus. */
export function IconButton({ icon, label, onClick, disabled }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="quiet square"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon path={icon} />
    </button>
  );
}

interface ButtonProps {
  children: ComponentChildren;
  onClick: () => void;
  look?: "primary" | "quiet" | "link";
  icon?: string;
  disabled?: boolean;
}

/** Like `IconButton`, it stays focusable while disabled. */
export function Button({ children, onClick, look, icon, disabled }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={look}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  /** Each value's label. */
  options: Partial<Record<T, string>>;
  value: T;
  onChange: (value: T) => void;
}

function entries<T extends string>(options: Partial<Record<T, string>>): [T, string][] {
  return Object.entries(options) as [T, string][];
}

/** A few options side by side. */
export function Segments<T extends string>(
  props: ChoiceProps<T> & { showLabel?: boolean },
): JSX.Element {
  const name = useId();
  return (
    <div class="field" role="radiogroup" aria-label={props.label}>
      {props.showLabel && <span aria-hidden="true">{props.label}</span>}
      <div class="segments">
        {entries(props.options).map(([value, text]) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Select<T extends string>(
  props: ChoiceProps<T> & { hideLabel?: boolean; ofLanguages?: boolean },
): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={props.hideLabel ? "unseen" : undefined}>
        {props.label}
      </label>
      <select
        id={id}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as T)}
      >
        {entries(props.options).map(([value, text]) => (
          <option key={value} value={value} lang={(props.ofLanguages && value) || undefined}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ label, checked, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

interface TextProps {
  label: string;
  value: string;
  /** Without it, the text is there to be copied. */
  onInput?: (value: string) => void;
  /** With it, the text may have several lines. */
  rows?: number;
  placeholder?: string;
  code?: boolean;
}

export function TextField({
  label,
  value,
  onInput,
  rows,
  placeholder,
  code,
}: TextProps): JSX.Element {
  const id = useId();
  type Event = { currentTarget: HTMLInputElement | HTMLTextAreaElement };
  const shared = {
    id,
    value,
    placeholder,
    class: code ? "code" : undefined,
    dir: code ? ("ltr" as const) : ("auto" as const),
    readOnly: !onInput,
    spellcheck: !code,
    autocomplete: "off",
    onInput: (event: Event) => onInput?.(event.currentTarget.value),
    onFocus: (event: Event) => onInput || event.currentTarget.select(),
  };
  return (
    <div class="text-field">
      <label for={id}>{label}</label>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
    </div>
  );
}

export function SeedField({
  seed,
  onChange,
}: {
  seed: number | undefined;
  onChange: (seed: number) => void;
}): JSX.Element {
  return (
    <label class="field">
      {t("seed")}
      <input
        type="number"
        min={0}
        max={2 ** 32 - 1}
        value={seed ?? ""}
        onInput={({ currentTarget: { value } }) => value && onChange(Math.abs(Number(value)) >>> 0)}
      />
    </label>
  );
}

interface CopyProps {
  children: ComponentChildren;
  text: () => string | Promise<string>;
  look?: ButtonProps["look"];
}

export function CopyButton({ children, text, look }: CopyProps): JSX.Element {
  const [copied, setCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string>();
  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  async function onClick(): Promise<void> {
    setUncopied(undefined);
    try {
      const wanted = text();
      if (await copy(wanted)) setCopied(true);
      else setUncopied(await wanted);
    } catch (thrown) {
      showToast({ text: messageOf(thrown), problem: true });
    }
  }
  return (
    <>
      <span class="copy">
        <Button look={look} onClick={onClick}>
          {children}
        </Button>
        <span role="status">{copied && t("copied")}</span>
      </span>
      {uncopied !== undefined && (
        <div class="by-hand" role="alert">
          <TextField code rows={3} label={t("cannot-copy")} value={uncopied} />
        </div>
      )}
    </>
  );
}

/** The arrow that points back, to where a line of text starts. */
export function backArrow(): string {
  return catalogue.direction === "rtl" ? mdiArrowRight : mdiArrowLeft;
}
