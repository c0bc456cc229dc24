/** What this tab keeps through a reload: its seat, and what was being typed. */
import { stored } from "./storage";

export interface TabSeat {
  room: string;
  /** The seat's secret. */
  token: string;
  tv: boolean;
  /** No view has come yet, so the address may not name the room. */
  knocking?: boolean;
}

/** The history entry outlives a reload even where storage is barred. */
const inHistory = {
  getItem: () => history.state,
  setItem: (_: string, text: string) => history.replaceState(text, ""),
};

function area() {
  try {
    sessionStorage.getItem("");
    return sessionStorage;
  } catch {
    return inHistory;
  }
}

export const tab = stored(area, "hunch.tab", {
  format: 1,
  seat: null as TabSeat | null,
  /** The secret of a room that was asked for and has yet to be seen. */
  making: null as string | null,
  /** The latest typing, for where local storage is barred. */
  draft: null as { about: string; value: unknown } | null,
});
