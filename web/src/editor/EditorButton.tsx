/** All of the editor that the first download holds. */
import { useState } from "preact/hooks";
import { lazily } from "../device/lazily";
import { useTable } from "../room/table";
import { t } from "../text";
import { useAhead } from "../ui/useAhead";
import { useLoaded } from "../ui/useLoaded";

const loadEditor = lazily(() => import("./Editor"));

export function EditorButton() {
  const { can } = useTable();
  const [open, setOpen] = useState(false);
  useAhead(loadEditor);
  const editor = useLoaded(open ? loadEditor : undefined);
  return (
    <>
      {can("import") && (
        <button
          type="button"
          class={open && !editor ? "bring pending" : "bring"}
          onClick={() => setOpen(true)}
        >
          {t("own.bring")}
        </button>
      )}
      {/* It stays open when the room's last place for a pack is taken. */}
      {editor && <editor.Editor close={() => setOpen(false)} />}
    </>
  );
}
