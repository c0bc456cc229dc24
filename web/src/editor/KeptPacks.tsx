import { useTable } from "../room/table";
import { say } from "../text/editor";
import { NotKept } from "./Downloads";
import { type Pack, playable, titled } from "./pack";
import { keptPacks } from "./packStore";

interface Props {
  add(pack: Pack): void;
  edit(pack: Pack): void;
}

export function KeptPacks(props: Props) {
  const packs = keptPacks();
  if (!packs.length) return null;
  return (
    <section class="stack">
      <h3 class="label">{say("kept")}</h3>
      <ul class="rows kept">
        {packs.map((pack) => (
          <KeptPack key={pack.id} pack={pack} {...props} />
        ))}
      </ul>
    </section>
  );
}

function KeptPack({ pack, add, edit }: Props & { pack: Pack }) {
  const inRoom = useTable().room.imported.some(({ id }) => id === pack.sentAs);
  const upToDate = inRoom && !pack.revised;
  const { title } = titled(pack);
  const unfinished = pack.unfinished?.length ?? 0;
  const count = playable(pack.rows).length;
  const button = (label: string, act: (pack: Pack) => void) => (
    <button type="button" aria-label={`${label}: ${title}`} onClick={() => act(pack)}>
      {label}
    </button>
  );
  return (
    <li class="stack">
      <div class="row">
        <span class="who">
          <bdi>{title}</bdi>
          <small>
            {say("count", { count })}
            {unfinished > 0 && ` · ${say("unfinished", { count: unfinished })}`}
            {upToDate && ` · ✓ ${say("in-room")}`}
          </small>
        </span>
        {button(say("edit"), edit)}
        {!upToDate && count > 0 && button(say(inRoom ? "update" : "use"), add)}
      </div>
      <NotKept pack={titled(pack)} />
    </li>
  );
}
