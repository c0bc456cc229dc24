/** What is being typed in a game. It outlasts a reload, a second tab and a closed browser. */
import { useEffect, useState } from "preact/hooks";
import { stored } from "./storage";
import { tab } from "./tab";

// Several people can play from one browser, a tab each.
const KEPT = 24;

const drafts = stored(() => localStorage, "hunch.drafts", {
  format: 1,
  /** Newest first. */
  kept: [] as { about: string; value: unknown }[],
});

function find<T>(about: string, initial: T): T {
  const draft = [...drafts.read().kept, tab.read().draft].find((one) => one?.about === about);
  return draft ? (draft.value as T) : initial;
}

/** Give the component a `key`, so that it starts over with `about`. */
export function useDraft<T>(about: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => find(about, initial));
  useEffect(() => {
    // A tab that slept while another had the seat must not wake with what it last knew.
    const follow = () => setValue((value) => find(about, value));
    window.addEventListener("storage", follow);
    return () => window.removeEventListener("storage", follow);
  }, [about]);
  const keep = (next: T) => {
    const draft = { about, value: next };
    const others = drafts.read().kept.filter((other) => other.about !== about);
    drafts.update({ kept: [draft, ...others].slice(0, KEPT) });
    tab.update({ draft });
    setValue(next);
  };
  return [value, keep];
}
