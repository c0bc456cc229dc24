import { useEffect } from "preact/hooks";
import { loadAhead } from "./useLoaded";

const AFTER_MS = 500;

/** Fetches what may come next, once the lobby has had the network to itself. */
export function useAhead(...loads: (() => Promise<unknown>)[]): void {
  useEffect(() => {
    const timer = setTimeout(() => loads.forEach(loadAhead), AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
}
