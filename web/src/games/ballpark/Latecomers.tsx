/** Joining a side in mid-game: the latecomer asks, and the side or the host answers. */

import { useEffect, useRef } from "preact/hooks";
import { Alert } from "../../room/Alert";
import { t } from "../../text";
import { Action } from "../../ui/Action";
import { toast } from "../../ui/Toast";
import { useBallpark } from "./game";
import { TeamPicker } from "./Teams";

export function Latecomers() {
  const { game, me, can } = useBallpark();
  const asker = Object.keys(game.asking).find((seat) => seat !== me.id && can("team-up", seat));
  return (
    <>
      {can("team-up", me.id) && <Ask />}
      {asker && <Answer seat={asker} />}
    </>
  );
}

function Ask() {
  const { game, you, me, side } = useBallpark();
  const asked = side(game.asking[me.id] ?? null);
  const before = useRef({ asked, seq: you.last_seq });
  useEffect(() => {
    const { asked: last, seq } = before.current;
    // With a move of their own in between, it was they who changed their mind.
    if (last && !asked && !game.joining[me.id] && seq === you.last_seq) {
      toast(t("bp.turned-down", { side: last.name }));
    }
    before.current = { asked, seq: you.last_seq };
  });
  return (
    <>
      <TeamPicker seat={me.id} label={t("bp.join-team")} />
      {asked && (
        <p class="notice" role="status">
          {t("bp.asked", { side: asked.name })}
        </p>
      )}
    </>
  );
}

function Answer({ seat }: { seat: string }) {
  const { game, side, name, send } = useBallpark();
  const asked = side(game.asking[seat] ?? null);
  if (!asked) return null;
  const answer = (side: string | null) => () => send({ kind: "team-up", seat, side });
  return (
    <Alert urgent text={t("bp.asks", { name: name(seat), side: asked.name })}>
      <Action plain label={t("table.approve")} act={answer(asked.id)} />
      <Action plain label={t("table.deny")} act={answer(null)} />
    </Alert>
  );
}
