import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { GAME_NAMES, GAMES } from "../games";
import type { CheckedRow } from "../protocol.generated";
import { language, t } from "../text";
import { say } from "../text/editor";
import { Action } from "../ui/Action";
import { Ambiguities } from "./Ambiguities";
import { cancel, type, useRowChanges } from "./changes";
import { StorageWarning } from "./Downloads";
import { type Draft, latest, openForm } from "./draft";
import { isFormOf, newForm, placeIn } from "./forms";
import { Paged, type Placed } from "./Paged";
import { type Form, nextRow, playable } from "./pack";
import { Row } from "./Row";
import { RowForm } from "./RowForm";
import { UnfinishedRows } from "./UnfinishedRows";

const SEARCHABLE_FROM = 20;

export function Rows({ draft }: { draft: Draft }) {
  const { rows, unfinished = [] } = draft.pack;
  const typed = unfinished.find(({ id }) => id === draft.form?.id);
  const form = draft.form && (typed ?? draft.form);
  const editing = form ? placeIn(rows, form) : null;
  const { save, remove, settle, swap } = useRowChanges(draft);
  const [sought, seek] = useState("");
  const [typedFrom] = useState(rows.length);
  const area = useFocusAfterEditing(editing);
  const matching = [...rows.entries()].filter(
    ([at, row]) => !sought || at === editing || has(row, sought),
  );
  const skipped = matching.filter(([, row]) => row.skipped);
  const questions = matching.filter(([, row]) => !row.skipped);

  const formFor = (form: Form, row?: CheckedRow) => (
    <RowForm
      key={form.id}
      before={row ?? nextRow(rows)}
      row={typed?.row ?? form.was ?? nextRow(rows)}
      typed={!!typed}
      warning={<StorageWarning pack={draft.pack} />}
      type={(row) => type(form, row)}
      save={(row) => save(form, row)}
      remove={row && (() => remove(form))}
      cancel={() => cancel(form)}
    />
  );
  const item = ([at, row]: Placed) => (
    <li key={at} data-at={at}>
      {form && at === editing ? formFor(form, row) : <ListedRow row={row} />}
    </li>
  );

  const listing = { item, typedFrom, editing };

  return (
    <div class="preview" ref={area} tabIndex={-1}>
      <Summary questions={playable(rows)} />
      <UnfinishedRows forms={unfinished.filter((other) => other !== typed)} />
      <Ambiguities rows={playable(rows)} settle={settle} />
      {(rows.length >= SEARCHABLE_FROM || sought) && (
        <label>
          {say("search")}
          <input
            type="search"
            disabled={editing !== null}
            value={sought}
            onInput={(event) => seek(event.currentTarget.value)}
          />
        </label>
      )}
      {sought && !matching.length && <p class="faint">{say("no-match")}</p>}
      <Paged look="skipped" heading="skipped" rows={skipped} {...listing} />
      <Paged look="questions" heading="count" rows={questions} {...listing} />
      {form && editing === rows.length ? (
        formFor(form)
      ) : (
        <div class="buttons" data-at={rows.length}>
          <Action plain label={say("new-row")} act={() => openForm(newForm())} />
          {rows.length > 0 && editing === null && <Action plain label={say("swap")} act={swap} />}
        </div>
      )}
    </div>
  );
}

/** Drawn once, since every keystroke redraws the list. */
function ListedRow({ row }: { row: CheckedRow }) {
  const edit = () =>
    openForm(latest()?.pack.unfinished?.find((form) => isFormOf(form, row)) ?? newForm(row));
  return useMemo(() => <Row row={row} edit={edit} />, [row, language]);
}

const has = ({ row, text, answer }: CheckedRow, sought: string) =>
  `${row} ${text} ${answer}`.toLowerCase().includes(sought.trim().toLowerCase());

function Summary({ questions }: { questions: CheckedRow[] }) {
  return (
    <div class="suits" role="status">
      <h3 class="label">{say("suits")}</h3>
      {GAME_NAMES.map((game) => (
        <p key={game}>
          <b class="figure">{questions.filter(({ games }) => games.includes(game)).length}</b>{" "}
          <span>
            <span aria-hidden="true">{GAMES[game].icon}</span> {t(`game.${game}`)}
          </span>
        </p>
      ))}
    </div>
  );
}

/** Back to the button that opened the form, unless its row has gone out of sight. */
function useFocusAfterEditing(editing: number | null) {
  const area = useRef<HTMLDivElement>(null);
  const last = useRef(editing);
  useLayoutEffect(() => {
    if (editing === null && last.current !== null) {
      const opener = area.current?.querySelector<HTMLElement>(`[data-at="${last.current}"] button`);
      (opener ?? area.current)?.focus({ preventScroll: !opener });
    }
    last.current = editing;
  }, [editing]);
  return area;
}
