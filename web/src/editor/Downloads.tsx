import { download } from "../device/download";
import { say } from "../text/editor";
import { Action } from "../ui/Action";
import { type Pack, playable } from "./pack";
import { isSafe } from "./packStore";
import { useRequests } from "./requests";

const FORMATS = ["csv", "json"] as const;

export function Downloads({ pack }: { pack: Pack }) {
  const { api, attempt } = useRequests();
  const save = (format: (typeof FORMATS)[number]) =>
    attempt(async () => {
      const { content, media_type } = await api.export(pack, format);
      download(`${pack.title}.${format}`, content, media_type);
    });
  return (
    <div class="buttons">
      {FORMATS.map((format) => (
        <Action
          key={format}
          plain
          label={say("download", { format: format.toUpperCase() })}
          disabled={!playable(pack.rows).length}
          act={() => save(format)}
        />
      ))}
    </div>
  );
}

export function StorageWarning({ pack }: { pack: Pack }) {
  if (isSafe(pack)) return null;
  return (
    <p class="problem" role="alert">
      {say("not-kept")}
    </p>
  );
}

export function NotKept({ pack }: { pack: Pack }) {
  if (isSafe(pack)) return null;
  return (
    <div class="stack boxed">
      <p role="alert">{say("not-kept")}</p>
      <Downloads pack={pack} />
    </div>
  );
}
