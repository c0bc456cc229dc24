/** A question's form, and the typing in it that has not been saved as a row. */
import { randomId } from "../device/device";
import type { CheckedRow } from "../protocol.generated";
import type { Form, Pack } from "./pack";

export const newForm = (was: CheckedRow | null = null): Form => ({ id: randomId(), was });

export const typedIn = (pack: Pack | undefined, form: Form) =>
  pack?.unfinished?.find(({ id }) => id === form.id);

const wording = ({ text, answer, accept, choices, show_choices, unit, note }: CheckedRow) =>
  JSON.stringify([text, answer, accept, choices, choices.length > 0 && show_choices, unit, note]);

export const readAlike = (one: CheckedRow, other: CheckedRow) => wording(one) === wording(other);

export const isFormOf = ({ was }: Form, row: CheckedRow) =>
  was?.row === row.row && was.sheet === row.sheet && readAlike(was, row);

/**
 * One past the last row for a new question. An edit becomes one if its row has since been changed
 * or deleted, so that saving it overwrites nothing.
 */
export function placeIn(rows: CheckedRow[], form: Form): number {
  const at = rows.findIndex((row) => isFormOf(form, row));
  return at < 0 ? rows.length : at;
}
