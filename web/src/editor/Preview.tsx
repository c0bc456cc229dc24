import { TITLE_LIMIT } from "../protocol.generated";
import { useTable } from "../room/table";
import { listed } from "../text";
import { say } from "../text/editor";
import { Action } from "../ui/Action";
import { Choice } from "../ui/Choice";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Downloads, StorageWarning } from "./Downloads";
import { type Draft, discard, leave, revise } from "./draft";
import { type Pack, playable, titled } from "./pack";
import { forget, keep, keptPack } from "./packStore";
import { Rows } from "./Rows";
import { useRequests } from "./requests";

export function Preview({ draft, add }: { draft: Draft; add(pack: Pack): void }) {
  const { busy, clear } = useRequests();
  const { pack, origin, ignored, changed, before, form } = draft;
  const inRoom = useTable().room.imported.some(({ id }) => id === pack.sentAs);
  const leaveAfter = (act?: (pack: Pack) => void) => () => {
    act?.(pack);
    clear();
    leave();
  };

  return (
    <>
      <label>
        {say("title")}
        <input
          value={pack.title}
          maxLength={TITLE_LIMIT}
          autocomplete="off"
          dir="auto"
          onInput={(event) => revise({ title: event.currentTarget.value }, origin)}
        />
      </label>
      {!form && <StorageWarning pack={pack} />}
      <Rows draft={draft} />
      {ignored.length > 0 && <p class="faint">{say("ignored", { names: listed(ignored) })}</p>}
      <Choice
        legend={say("order")}
        options={[true, false]}
        chosen={pack.shuffled}
        choose={(shuffled) => revise({ shuffled }, origin)}
        label={(shuffled) => say(shuffled ? "shuffled" : "in-order")}
      />
      <div class="stack">
        <Downloads pack={titled(pack)} />
        <div class="buttons">
          <Action
            plain
            label={say(changed ? "keep" : "back")}
            // A question on its way to be saved would be left unfinished.
            disabled={busy}
            act={leaveAfter(changed ? keep : undefined)}
          />
          {changed && before !== undefined ? (
            <ConfirmButton key="discard" label={say("discard")} act={leaveAfter(discard)} />
          ) : (
            keptPack(pack.id) && <ConfirmButton label={say("delete")} act={leaveAfter(forget)} />
          )}
        </div>
      </div>
      {!form && (
        <div class="finish">
          <Action
            label={say(busy ? "busy" : inRoom ? "update" : "add")}
            disabled={!playable(pack.rows).length}
            act={() => add(pack)}
          />
        </div>
      )}
    </>
  );
}
