import { t } from "../text/later";

/** It does not say so until the server has, since a phone that is offline may never get through. */
export function LockedIn({ pending }: { pending: unknown }) {
  return (
    <p class={pending ? "locked pending" : "locked"}>
      {t(pending ? "table.sending" : "table.locked-in")}
    </p>
  );
}
