import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  legend: string;
  options: readonly T[];
  chosen: T | undefined;
  /** Without this the choice is only shown. */
  choose?(option: T): void;
  label?(option: T): ComponentChildren;
  look?: string;
}

/** Radio buttons that look like keys. */
export function Choice<T>({ legend, options, chosen, choose, label = String, look }: Props<T>) {
  const group = useId();
  return (
    <fieldset class={`choice ${look ?? ""}`} disabled={!choose}>
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={String(option)} class="key">
            <input
              type="radio"
              name={group}
              checked={option === chosen}
              onChange={() => choose?.(option)}
            />
            <span>{label(option)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
