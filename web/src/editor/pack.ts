/** A host's pack as their browser holds it, answers and skipped rows included. */
import { randomId } from "../device/device";
import { BLANK_ROW, type CheckedRow, type RowProblem } from "../protocol.generated";
import { say } from "../text/editor";

export interface Pack {
  id: string;
  title: string;
  shuffled: boolean;
  rows: CheckedRow[];
  /** Its id in the last room that it was added to. */
  sentAs: string | null;
  /** Whether it has changed since then. */
  revised?: boolean;
  /** Apart from the rows, so that they are never checked, dealt or exported. */
  unfinished?: Unfinished[];
}

export interface Form {
  id: string;
  /** The row that it was opened on. A new question has none. */
  was: CheckedRow | null;
}

export interface Unfinished extends Form {
  row: CheckedRow;
}

// Only the file showed these. Checked again without it, such a row would pass.
const SEEN_IN_THE_FILE: RowProblem["code"][] = ["needs-media", "not-a-question", "too-many-cells"];

export function newPack(title: string, rows: CheckedRow[] = []): Pack {
  return { id: randomId(), title, shuffled: true, rows, sentAs: null };
}

/** A title is kept as it was typed, which may be blank. */
export const titled = (pack: Pack) => ({ ...pack, title: pack.title.trim() || say("untitled") });

export const playable = (rows: CheckedRow[]) => rows.filter((row) => !row.skipped);

export function nextRow(rows: CheckedRow[]): CheckedRow {
  return { ...(BLANK_ROW as CheckedRow), row: Math.max(0, ...rows.map(({ row }) => row)) + 1 };
}

/** All the rows go to `check` together, since a change to one can make another a repeat. */
export async function rechecked(
  rows: CheckedRow[],
  check: (rows: CheckedRow[]) => Promise<CheckedRow[]>,
): Promise<CheckedRow[]> {
  const held = ({ skipped }: CheckedRow) => skipped && SEEN_IN_THE_FILE.includes(skipped.code);
  const open = rows.filter((row) => !held(row));
  const checked = (open.length ? await check(open) : []).values();
  return rows.map((row) => (held(row) ? row : (checked.next().value as CheckedRow)));
}
