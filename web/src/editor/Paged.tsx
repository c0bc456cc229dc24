import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CheckedRow } from "../protocol.generated";
import { type EditorKey, say } from "../text/editor";
import { Action } from "../ui/Action";

const SHOWN_AT_FIRST = 3;
const SHOWN_NEXT = 50;

/** A row and its place in the pack. */
export type Placed = [number, CheckedRow];

interface Props {
  look: string;
  heading: EditorKey;
  rows: Placed[];
  item(row: Placed): ComponentChildren;
  /** Rows from this place on were typed just now, and always show. */
  typedFrom: number;
  /** So does the row whose form is open. */
  editing: number | null;
}

/** A phone cannot draw two thousand rows at once, and nobody would scroll past them. */
export function Paged({ look, heading, rows, item, typedFrom, editing }: Props) {
  const [shown, show] = useState(SHOWN_AT_FIRST);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    list.current?.children[shown - SHOWN_NEXT]?.querySelector("button")?.focus();
  }, [shown]);
  if (!rows.length) return null;
  const visible = rows.filter(([at], index) => index < shown || at >= typedFrom || at === editing);
  const count = rows.length - visible.length;
  return (
    <section class={`stack ${look}`}>
      <h3 class="label">{say(heading, { count: rows.length })}</h3>
      <ul class="rows" ref={list}>
        {visible.map(item)}
      </ul>
      {count > 0 && (
        <Action plain label={say("more", { count })} act={() => show(shown + SHOWN_NEXT)} />
      )}
    </section>
  );
}
