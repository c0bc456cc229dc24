import { useTable } from "../room/table";
import { t } from "../text";
import { say } from "../text/editor";
import { Action } from "../ui/Action";
import { NotKept } from "./Downloads";
import type { Pack } from "./pack";

export function Added({ pack, close }: { pack: Pack; close(): void }) {
  const { me, send } = useTable();
  const sitOut = async () => {
    if (await send({ kind: "set-playing", seat: me.id, playing: false })) close();
  };
  return (
    <>
      <h3>{say("added", { title: pack.title })}</h3>
      <NotKept pack={pack} />
      {me.playing ? (
        <div class="stack">
          <p>{say("sit-out")}</p>
          <Action label={t("seat.sit-out")} act={sitOut} />
          <Action plain label={say("play-on")} act={close} />
        </div>
      ) : (
        <Action label={say("done")} act={close} />
      )}
    </>
  );
}
