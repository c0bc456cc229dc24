/** This player's draft and their side's board, kept in step without either overwriting the other. */
import { useEffect, useRef } from "preact/hooks";
import { useDraft } from "../../device/drafts";
import type { AnsweringView } from "../../protocol.generated";
import { askForCount, type Draft } from "./AnswerForm";
import { useWhoKnows } from "./game";

const PAUSE_MS = 600;

export function useAnswer(phase: AnsweringView) {
  const { connection, room, me, yours, can, send } = useWhoKnows();
  const onBoard = yours.board[phase.index] ?? undefined;
  const own = onBoard && (onBoard.by ?? me.id) === me.id ? onBoard : undefined;
  const [kept, setDraft] = useDraft<Draft>(
    `${room.code} ${me.id} ${room.step}`,
    own ?? { typed: "" },
  );
  const tapped = connection.pending
    .filter(({ step, move }) => step === room.step && /^(lock-in|unlock)$/.test(move.kind))
    .at(-1)?.move;
  const locked = tapped ? tapped.kind === "lock-in" : phase.locked.includes(yours.side);
  const teammates = locked && !tapped && !own ? onBoard : undefined;
  const lockedHere = locked && !teammates;
  // Another tab or device may have locked it in, so what shows as locked is the server's copy.
  const draft = lockedHere && !tapped && own ? own : kept;
  const count = draft.count ?? teammates?.count;

  const shared = useRef<string>(undefined);
  const sharing = can("draft") && !lockedHere;
  const text = draft.typed && JSON.stringify([draft.typed, count]);
  useEffect(() => {
    // Locking in withdraws a draft.
    if (lockedHere) shared.current = "";
    if (!sharing || text === (shared.current ?? "")) return;
    const share = () => {
      shared.current = text;
      send({ kind: "draft", typed: draft.typed, count: count ?? null }, { quietly: true });
    };
    const timer = setTimeout(share, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [sharing, text]);

  const typed = draft.typed || (teammates?.typed ?? "");
  return {
    draft: { typed: draft.typed, count },
    tapped,
    locked,
    teammates,
    /** What this player locked in, which stands although they are editing it. */
    unlocked: can("lock-in") && !locked ? own : undefined,
    differs: !!teammates && (typed !== teammates.typed || count !== teammates.count),
    edit(change: Partial<Draft>) {
      // At once, so that the question cannot close under their thumbs.
      if (lockedHere) send({ kind: "unlock" }, { quietly: can("draft") });
      setDraft({ typed: draft.typed, count: draft.count, ...change });
    },
    lockIn() {
      if (count === undefined) askForCount();
      else if (!lockedHere) send({ kind: "lock-in", typed, count });
    },
  };
}
