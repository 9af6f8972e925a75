import type { JSX } from "preact";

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
