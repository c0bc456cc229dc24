/** What the host can do to the rows of the open pack. */
import type { CheckedRow, ReadingOptions } from "../protocol.generated";
import { type Draft, latest, openForm, revise } from "./draft";
import { newForm, placeIn, readAlike, typedIn } from "./forms";
import { type Form, nextRow, type Unfinished } from "./pack";
import { useRequests } from "./requests";

const allBut = (form: Form) => latest()?.pack.unfinished?.filter(({ id }) => id !== form.id) ?? [];

export function type(form: Form, row: CheckedRow): void {
  const untouched = readAlike(row, form.was ?? nextRow([]));
  const typed: Unfinished[] = untouched ? [] : [{ ...form, row }];
  revise({ unfinished: [...allBut(form), ...typed] }, latest()?.origin);
}

export function cancel(form: Form): void {
  if (typedIn(latest()?.pack, form)) revise({ unfinished: allBut(form) }, latest()?.origin);
  follow(form, null);
}

/** The host may have opened another while the server was thinking. */
function follow(form: Form, next: Form | null): void {
  if (latest()?.form?.id === form.id) openForm(next);
}

export function useRowChanges({ pack: { id } }: Draft) {
  const { api, attempt } = useRequests();

  /** Asks again if another tab changes the rows meanwhile, and gives up if the pack is closed. */
  const change = (
    ask: (draft: Draft) => Promise<CheckedRow[]>,
    apply: (rows: CheckedRow[], from: Draft) => void,
  ) =>
    attempt(async () => {
      for (let draft = latest(); draft?.pack.id === id; draft = latest()) {
        const rows = await ask(draft);
        if (latest()?.pack.rows === draft.pack.rows) return apply(rows, draft);
      }
    });

  function replace(rows: CheckedRow[], form: Form, others: CheckedRow[]) {
    const at = placeIn(rows, form);
    return api.check([...rows.slice(0, at), ...others, ...rows.slice(at + 1)]);
  }

  return {
    save: (form: Form, row: CheckedRow) =>
      change(
        ({ pack: { rows } }) => {
          const place = rows[placeIn(rows, form)] ?? nextRow(rows);
          return replace(rows, form, [{ ...row, row: place.row, sheet: place.sheet }]);
        },
        (rows, { pack }) => {
          const typed = typedIn(latest()?.pack, form);
          const was = rows[placeIn(pack.rows, form)] ?? null;
          // What was typed after the tap on Save goes on as an edit of the saved row.
          const more = typed && !readAlike(typed.row, row) ? [{ ...typed, was }] : [];
          revise({ rows, unfinished: [...allBut(form), ...more] });
          follow(form, more[0] ?? (form.was ? null : newForm()));
        },
      ),
    remove: (form: Form) =>
      change(
        ({ pack }) => replace(pack.rows, form, []),
        (rows) => {
          revise({ rows, unfinished: allBut(form) });
          follow(form, null);
        },
      ),
    settle: (options: ReadingOptions) =>
      change(
        ({ pack }) => api.check(pack.rows, options),
        (rows, { origin }) => revise({ rows }, origin),
      ),
    /** The file is read again if it can be, since checking rewrites some answers, such as dates. */
    swap: () =>
      change(
        async ({ pack, origin }) =>
          origin
            ? (await api.preview(origin.source, { swap: !origin.swap })).rows
            : api.check(pack.rows, { swap: true }),
        (rows, { origin }) => revise({ rows }, origin && { ...origin, swap: !origin.swap }),
      ),
  };
}
