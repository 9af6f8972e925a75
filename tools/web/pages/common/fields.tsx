import type { ComponentChildren, JSX } from "preact";

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Choice<Value extends string>({
  label,
  value,
  onChange,
  options,
}: FieldProps<Value> & { options: Partial<Record<Value, string>> }): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {Object.entries<string | undefined>(options).map(
          ([option, name]) =>
            name && (
              <option key={option} value={option}>
                {name}
              </option>
            ),
        )}
      </select>
    </label>
  );
}

export function TextField({
  label,
  value = "",
  onChange,
  rows,
  placeholder,
}: Omit<FieldProps<string>, "value"> & {
  value?: string;
  rows?: number;
  placeholder?: string;
}): JSX.Element {
  const shared = {
    value,
    placeholder,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return rows ? (
    <label>
      {label}
      <textarea rows={rows} spellcheck={false} {...shared} />
    </label>
  ) : (
    <label>
      {label}
      <input {...shared} />
    </label>
  );
}

export function Switch({ label, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface ButtonProps {
  /** For a screen reader, if its words are not enough. */
  label?: string;
  isPrimary?: boolean;
  isIdle?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

/** The second half of a double click does nothing, even if another button has moved under it. */
export function Button({ label, isPrimary, isIdle, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={isPrimary ? "primary" : undefined}
      aria-label={label}
      aria-disabled={isIdle}
      onClick={({ detail }) => detail > 1 || isIdle || onClick()}
    >
      {children}
    </button>
  );
}

/** The handler for a form that stays on its page. */
export const submitting =
  (act: () => void) =>
  (event: Event): void => {
    event.preventDefault();
    act();
  };
