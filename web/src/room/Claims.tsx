/** Other devices asking for seats. One shows at a time, so that a flood cannot bury the game. */

import type { ClaimView } from "../protocol.generated";
import { t } from "../text";
import { Action } from "../ui/Action";
import { Alert } from "./Alert";
import { useTable } from "./table";

export function Claims() {
  const { room, you, tv, name } = useTable();
  const yours = room.claims.filter(({ id }) => you.claims.includes(id));
  const claim = yours.find(({ online }) => online) ?? yours[0];
  if (claim) return <Claim claim={claim} />;
  const hosts = [room.host, room.absent_host];
  const asking = room.claims.find((one) => one.asking_until && hosts.includes(one.seat));
  if (!asking || tv) return null;
  return <Alert text={t("table.claim-waits", { name: name(asking.seat) })} />;
}

function Claim({ claim }: { claim: ClaimView }) {
  const { me, seat, name, send } = useTable();
  const answer = (approve: boolean) => () =>
    send({ kind: "answer-claim", seat: claim.seat, claim: claim.id, approve });
  const own = claim.seat === me.id;
  const asks = t(own ? "table.claim-own" : "table.claim", {
    name: name(claim.seat),
    count: claim.id,
  });
  const doubt = !own && seat(claim.seat)?.online ? t("table.claim-online") : "";
  return (
    <Alert urgent text={`${asks} ${doubt}`} about={asks}>
      <Action plain label={t(own ? "table.approve-own" : "table.approve")} act={answer(true)} />
      <Action plain label={t("table.deny")} act={answer(false)} />
    </Alert>
  );
}
