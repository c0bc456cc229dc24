import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CheckedRow } from "../protocol.generated";
import { say } from "../text/editor";
import { t } from "../text/later";
import { Action } from "../ui/Action";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Switch } from "../ui/Switch";
import { placeOf, Trouble } from "./Row";

interface Props {
  /** As it is in the pack. */
  before: CheckedRow;
  /** As it is in the form. */
  row: CheckedRow;
  /** Whether cancelling throws anything away. */
  typed: boolean;
  warning: ComponentChildren;
  type(row: CheckedRow): void;
  save(row: CheckedRow): void;
  /** A new row has nothing to remove. */
  remove?(): void;
  cancel(): void;
}

export function RowForm({ before, row, typed, warning, type, save, remove, cancel }: Props) {
  const change = (change: Partial<CheckedRow>) => type({ ...row, ...change });
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const first = row.text && !row.answer ? "input" : "textarea";
    form.current?.scrollIntoView({ block: "nearest" });
    form.current?.querySelector(first)?.focus();
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    const reread = row.answer === before.answer ? {} : { number: null, ambiguity: null };
    save({ ...row, ...reread, skipped: null });
  }

  return (
    <form class="card stack" ref={form} aria-label={placeOf(before)} onSubmit={submit}>
      <p class="place">{placeOf(before)}</p>
      <Trouble row={before} />
      <Field
        label={say("question")}
        long
        required
        value={row.text}
        set={(text) => change({ text })}
      />
      <Field
        label={say("answer")}
        required
        value={row.answer}
        set={(answer) => change({ answer })}
      />
      <Extras row={row} change={change} />
      {warning}
      <div class="buttons">
        <button type="submit" class="gold">
          {t("save")}
        </button>
        {typed ? (
          <ConfirmButton label={say("cancel")} act={cancel} />
        ) : (
          <Action plain label={say(remove ? "cancel" : "done")} act={cancel} />
        )}
        {remove && <ConfirmButton label={say("delete")} act={remove} />}
      </div>
    </form>
  );
}

function Extras({ row, change }: { row: CheckedRow; change(change: Partial<CheckedRow>): void }) {
  const [open] = useState(
    () => !!(row.note || row.accept.length || row.choices.length || row.unit),
  );
  const split = (text: string) => (text ? text.split("\n") : []);
  // Whoever gives a question its first options means them to be seen.
  const setChoices = (text: string) =>
    change({ choices: split(text), show_choices: row.show_choices || !row.choices.length });
  return (
    <details open={open}>
      <summary>{say("extras")}</summary>
      <div class="stack">
        <Field label={say("choices")} long value={row.choices.join("\n")} set={setChoices} />
        {row.choices.length > 0 && (
          <Switch
            label={say("show-choices")}
            on={row.show_choices}
            set={(on) => change({ show_choices: on })}
          />
        )}
        <Field
          label={say("accept")}
          long
          value={row.accept.join("\n")}
          set={(text) => change({ accept: split(text) })}
        />
        <Field label={say("unit")} value={row.unit} set={(unit) => change({ unit })} />
        <Field label={say("note")} long value={row.note} set={(note) => change({ note })} />
      </div>
    </details>
  );
}

interface FieldProps {
  label: string;
  value: string;
  set(value: string): void;
  long?: boolean;
  required?: boolean;
}

function Field({ label, value, set, long, required }: FieldProps) {
  const shared = {
    value,
    required,
    dir: "auto",
    autocomplete: "off",
    onInput: (event: { currentTarget: { value: string } }) => set(event.currentTarget.value),
  } as const;
  const rows = Math.min(Math.max(2, value.split("\n").length), 6);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is one.
    <label>
      {label}
      {long ? <textarea rows={rows} {...shared} /> : <input {...shared} />}
    </label>
  );
}
