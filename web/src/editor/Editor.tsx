import "./editor.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../room/table";
import { t } from "../text";
import { say } from "../text/editor";
import { Sheet } from "../ui/Sheet";
import { Added } from "./Added";
import { leave, open, usePackDraft } from "./draft";
import { KeptPacks } from "./KeptPacks";
import { Preview } from "./Preview";
import { type Pack, titled } from "./pack";
import { isSafe, keep, keptPack } from "./packStore";
import { RequestsContext, useRequestState } from "./requests";
import { Sources } from "./Sources";

const DEALT_FROM = ["title", "shuffled", "rows"] as const;

export function Editor({ close }: { close(): void }) {
  const { room, me, send } = useTable();
  const requests = useRequestState();
  const draft = usePackDraft();
  const [added, setAdded] = useState<Pack>();
  const top = useFocusOnChange(added ? "added" : draft ? "preview" : "start");

  const add = (pack: Pack) =>
    requests.attempt(async () => {
      const { id } = await requests.api.store(titled(pack));
      const outdated = room.imported.find((other) => other.id === pack.sentAs && other.id !== id);
      if (outdated) send({ kind: "drop-import", pack: outdated.id });
      // It may have been edited while it was on its way.
      const now = keptPack(pack.id) ?? pack;
      const revised = DEALT_FROM.some((field) => now[field] !== pack[field]);
      keep({ ...now, sentAs: id, revised });
      leave();
      if (me.playing || !isSafe(pack)) setAdded(titled(pack));
      else close();
    });

  return (
    <Sheet title={t("own.title")} close={close}>
      <RequestsContext.Provider value={requests}>
        <div class="editor" ref={top} tabIndex={-1} data-busy={requests.busy}>
          <p class="problem" role="alert">
            {requests.problem}
          </p>
          <p class="unseen" role="status">
            {requests.busy && say("busy")}
          </p>
          {added ? (
            <Added pack={added} close={close} />
          ) : draft ? (
            <Preview key={draft.pack.id} draft={draft} add={add} />
          ) : (
            <>
              <KeptPacks add={add} edit={(pack) => open({ pack, changed: false, ignored: [] })} />
              <Sources />
            </>
          )}
        </div>
      </RequestsContext.Provider>
    </Sheet>
  );
}

/** Whatever had the focus went with the last step. */
function useFocusOnChange(step: string) {
  const top = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (top.current?.contains(document.activeElement)) return;
    top.current?.focus({ preventScroll: true });
    top.current?.parentElement?.scrollTo(0, 0);
  }, [step]);
  return top;
}
