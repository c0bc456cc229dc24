/** What every part of the editor works with: the API, and one request at a time. */
import { createContext } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { useTable } from "../room/table";
import { apiFor, Problem } from "./api";

export function useRequestState() {
  const { room, connection } = useTable();
  const working = useRef(false);
  const [{ busy, problem }, setState] = useState({ busy: false, problem: "" });

  /** Resolves with whether the work was done. If it was refused, `problem` says why. */
  async function attempt(work: () => Promise<void>): Promise<boolean> {
    if (working.current) return false;
    working.current = true;
    setState({ busy: true, problem: "" });
    let problem = "";
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      problem = error.message;
    } finally {
      working.current = false;
      setState({ busy: false, problem });
    }
    return !problem;
  }

  const clear = () => setState(({ busy }) => ({ busy, problem: "" }));
  return { api: apiFor(room.code, connection.secret), attempt, busy, problem, clear };
}

type Requests = ReturnType<typeof useRequestState>;

export const RequestsContext = createContext<Requests | null>(null);
export const useRequests = () => useContext(RequestsContext) as Requests;
