import { useEffect } from "preact/hooks";
import { useRedraw } from "./useRedraw";

const RETRY_MS = 2000;
const loaded = new WeakMap<object, unknown>();
const tried = new WeakSet<object>();

/** Tries once. Trying again can reload the page, which must wait until the code is needed. */
export function loadAhead(load: () => Promise<unknown>): void {
  if (tried.has(load)) return;
  tried.add(load);
  load().then(
    (value) => loaded.set(load, value),
    () => {},
  );
}

/** What `load` gives, once it has. A phone's network comes and goes, so failures are retried. */
export function useLoaded<T>(load: (() => Promise<T>) | undefined): T | undefined {
  const redraw = useRedraw();
  const found = load && (loaded.get(load) as T | undefined);
  useEffect(() => {
    // Not `loaded.has`: another component may have loaded it since this one was drawn without it.
    if (!load || found) return;
    let wanted = true;
    const attempt = async () => {
      try {
        loaded.set(load, await load());
        redraw();
      } catch {
        setTimeout(() => wanted && attempt(), RETRY_MS);
      }
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [load]);
  return found;
}
