/**
 * The packs that this browser keeps. Each has an entry of its own, so that one which does not fit,
 * or which another tab or a later release wrote, never costs the others.
 */
import { keys, read, remove, write } from "./entries";
import type { Pack } from "./pack";

const PACK = "hunch.pack.";
// What was typed since the pack was last written whole.
const TYPING = "hunch.pack-typing.";

interface Entry {
  keptAt: number;
  pack: Pack;
}

/** Those that the store would not take, which last as long as the page. */
const inMemory = new Map<string, Entry>();

/** Newest first. */
export function keptPacks(): Pack[] {
  const stored = keys().flatMap((key) => (key.startsWith(PACK) ? key.slice(PACK.length) : []));
  return [...new Set([...stored, ...inMemory.keys()])]
    .flatMap((id) => entryOf(id) ?? [])
    .sort((one, other) => other.keptAt - one.keptAt)
    .map(({ pack }) => pack);
}

export const keptPack = (id: string) => entryOf(id)?.pack;

/** Whether the pack, as last kept, will outlive the page. */
export const isSafe = (pack: Pack) => !inMemory.has(pack.id);

export function keep(pack: Pack): void {
  const entry = { keptAt: Date.now(), pack };
  if (write(PACK + pack.id, entry)) {
    remove(TYPING + pack.id);
    inMemory.delete(pack.id);
  } else inMemory.set(pack.id, entry);
}

/** Leaves the rows as they were kept, since writing two thousand at each keystroke would lag. */
export function keepTyping(pack: Pack): void {
  const { id, title, unfinished, revised } = pack;
  if (!keptPack(id)) keep(pack);
  else if (!isSafe(pack) || !write(TYPING + id, { typing: { title, unfinished, revised } })) {
    inMemory.set(id, { keptAt: Date.now(), pack });
  }
}

export function forget({ id }: Pack): void {
  inMemory.delete(id);
  remove(PACK + id);
  remove(TYPING + id);
}

function entryOf(id: string): Entry | undefined {
  if (inMemory.has(id)) return inMemory.get(id);
  const entry = read<Entry>(PACK + id);
  if (!entry || !Array.isArray(entry.pack?.rows)) return undefined;
  const typing = read<{ typing: Partial<Pack> }>(TYPING + id)?.typing;
  return { keptAt: entry.keptAt, pack: { ...entry.pack, ...typing } };
}
