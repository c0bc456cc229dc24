/**
 * The pack that this tab has open. Each change goes to the pack store at once, on top of whatever
 * another tab has put there, so nothing depends on how the editor or the page is left.
 */

import { useLayoutEffect } from "preact/hooks";
import { randomId } from "../device/device";
import { stored } from "../device/storage";
import type { FileSource, TextSource } from "../protocol.generated";
import { useRedraw } from "../ui/useRedraw";
import { newForm, placeIn, typedIn } from "./forms";
import type { Form, Pack } from "./pack";
import { forget, isSafe, keep, keepTyping, keptPack } from "./packStore";

export interface Draft {
  pack: Pack;
  /** Whether it is new, or this tab has changed it. */
  changed: boolean;
  /** What Discard goes back to: null for no pack. Absent once another tab has changed it too. */
  before?: Pack | null;
  /** The form that is open. */
  form?: Form | null;
  /** The columns and sheets of its file that were not used. */
  ignored: string[];
  /** What the rows were read from, until one is edited. */
  origin?: { source: FileSource | TextSource; swap: boolean };
}

const saved = stored(() => sessionStorage, "hunch.pack-draft", {
  format: 1,
  draft: null as Draft | null,
  /** Whether the pack store had it. The first release did not say: it kept changes here alone. */
  shelved: null as boolean | null,
});

let current: Draft | null = null;
let redraw = () => {};

function set(next: Draft | null): void {
  current = next;
  redraw();
}

/** With any change that another tab has made. */
export function latest(): Draft | null {
  const pack = current && keptPack(current.pack.id);
  if (current && pack && !alike(pack, current.pack)) {
    const { form } = current;
    // A form with nothing typed in it goes with its row.
    const stale =
      form?.was && !typedIn(pack, form) && placeIn(pack.rows, form) === pack.rows.length;
    current = { ...current, pack, form: stale ? null : form, before: undefined, origin: undefined };
  }
  return current;
}

const alike = (one: Pack, other: Pack) =>
  (Object.keys(one) as (keyof Pack)[]).every((field) => one[field] === other[field]);

export function open(draft: Draft): void {
  const { pack, changed } = draft;
  if (changed) keep(pack);
  const form = pack.rows.length ? null : (pack.unfinished?.[0] ?? newForm());
  set({ ...draft, before: null, form });
}

export function openForm(form: Form | null): void {
  if (current) set({ ...current, form });
}

export function revise(change: Partial<Pack>, origin?: Draft["origin"]): void {
  const draft = latest();
  if (!draft) return;
  const before = draft.changed ? draft.before : (keptPack(draft.pack.id) ?? null);
  const whole = "rows" in change || "shuffled" in change;
  const pack = { ...draft.pack, ...change };
  if (whole || "title" in change) pack.revised = true;
  (whole ? keep : keepTyping)(pack);
  set({ ...draft, pack, changed: true, before, origin });
}

export const leave = () => set(null);

export function discard(): void {
  const draft = latest();
  if (draft?.before) keep(draft.before);
  else if (draft?.before === null) forget(draft.pack);
}

export function usePackDraft(): Draft | null {
  const draw = useRedraw();
  useLayoutEffect(() => {
    redraw = draw;
    window.addEventListener("storage", draw);
    return () => window.removeEventListener("storage", draw);
  }, []);
  return latest();
}

function remember(): void {
  const draft = latest();
  const form = draft?.form && typedIn(draft.pack, draft.form);
  saved.update({
    // The file stays behind: it could fill the store, which the tab's seat needs too.
    draft: draft && { ...draft, form, origin: undefined },
    shelved: !!draft && isSafe(draft.pack),
  });
}

function resume(): void {
  const { draft, shelved } = saved.read();
  if (!draft) return;
  const kept = keptPack(draft.pack.id);
  if (kept && JSON.stringify(kept) === JSON.stringify(draft.pack)) set({ ...draft, pack: kept });
  else if (shelved ?? !draft.changed) set(draft);
  else {
    // There is no telling whether the pack store's is the newer, so both are kept.
    open({ ...draft, pack: kept ? { ...draft.pack, id: randomId() } : draft.pack });
    if (draft.form) openForm(draft.form);
    remember();
  }
}

resume();
for (const event of ["visibilitychange", "pagehide"]) window.addEventListener(event, remember);
