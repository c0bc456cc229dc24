import { useLayoutEffect, useState } from "preact/hooks";
import { type FileSource, type TextSource, TITLE_LIMIT } from "../protocol.generated";
import { say } from "../text/editor";
import { Action } from "../ui/Action";
import { fileSource } from "./api";
import { open } from "./draft";
import { newPack } from "./pack";
import { isPastedSafe, keepPasted, pastedText } from "./pasted";
import { useRequests } from "./requests";

/** The ways to start a pack: a file, pasted cells, or typing. */
export function Sources() {
  const { api, attempt, busy, clear } = useRequests();
  const [, redraw] = useState("");
  const pasted = pastedText();

  async function read(source: FileSource | TextSource, name = "") {
    const { title, rows, ignored } = await api.preview(source);
    const pack = newPack(title || name || say("untitled"), rows);
    open({ pack, changed: true, ignored, origin: { source, swap: false } });
  }
  const readText = (text: string) =>
    attempt(async () => {
      await read({ kind: "text", text });
      if (pastedText() === text) keepPasted("");
    });
  const readFile = (file?: File) =>
    file && attempt(async () => read(await fileSource(file), titleOf(file)));
  const dragging = useDrop(readFile);

  return (
    <section class="stack">
      <h3 class="label">{say("new")}</h3>
      <div class={dragging ? "drop over" : "drop"}>
        <label class="button gold">
          {say(busy ? "busy" : "pick")}
          <input
            type="file"
            onChange={({ currentTarget }) => {
              readFile(currentTarget.files?.[0]);
              // So that the same file can be chosen again, once mended.
              currentTarget.value = "";
            }}
          />
        </label>
        <p class="faint">{say("formats")}</p>
      </div>
      <label>
        {say("paste")}
        <textarea
          rows={2}
          wrap="off"
          value={pasted}
          spellcheck={false}
          onInput={({ currentTarget: { value }, inputType }) => {
            keepPasted(value);
            redraw(value);
            if (inputType === "insertFromPaste" && !pasted) readText(value);
          }}
        />
      </label>
      {!isPastedSafe() && (
        <p class="problem" role="alert">
          {say("paste-not-kept")}
        </p>
      )}
      {pasted && <Action plain label={say("preview")} act={() => readText(pasted)} />}
      <Action
        plain
        label={say("type")}
        act={() => {
          clear();
          open({ pack: newPack(say("untitled")), changed: false, ignored: [] });
        }}
      />
    </section>
  );
}

const titleOf = ({ name }: File) =>
  [...name.replace(/\.\w+$/, "").replaceAll("_", " ")].slice(0, TITLE_LIMIT).join("").trim();

/** Anywhere in the window, since a near miss would open the file in place of the game. */
function useDrop(take: (file?: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") take(event.dataTransfer.files[0]);
    };
    const events = ["dragover", "dragleave", "drop"] as const;
    for (const event of events) window.addEventListener(event, follow);
    return () => {
      for (const event of events) window.removeEventListener(event, follow);
    };
  }, [take]);
  return dragging;
}
