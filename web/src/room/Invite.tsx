import { useState } from "preact/hooks";
import { pathTo } from "../device/address";
import { phonesCanJoin, publicOrigin } from "../net/config";
import { t } from "../text";
import { Qr } from "../ui/Qr";
import { useTable } from "./table";

export function Invite() {
  const { room, me, config } = useTable();
  const link = publicOrigin(config) + pathTo(room.code);
  return (
    <section class="card invite">
      <div>
        <h2 class="label">{t("lobby.invite")}</h2>
        {room.code_hidden ? (
          <p class="faint">{t("lobby.code-hidden")}</p>
        ) : (
          <>
            <p class="code figure">{room.code}</p>
            <p class="link">{link}</p>
          </>
        )}
        <Share link={link} />
      </div>
      {!room.code_hidden && phonesCanJoin(config) && <Qr link={link} />}
      {room.stage === "lobby" &&
        !room.seats.some((seat) => seat.kind === "tv") &&
        room.host === me.id &&
        phonesCanJoin(config) && (
          <p class="big-screen">{t("lobby.tv", { site: new URL(link).host })}</p>
        )}
      {!phonesCanJoin(config) && <p class="no-phones">{t("lobby.no-phones")}</p>}
    </section>
  );
}

/** On a laptop's plain http there is no sharing and no clipboard, so the link is there to select. */
export function Share({ link }: { link: string }) {
  const [copied, setCopied] = useState(false);
  const sharing = !!navigator.share && matchMedia("(pointer: coarse)").matches;
  if (!sharing && !navigator.clipboard) return null;
  const share = () =>
    sharing
      ? navigator.share({ url: link })
      : navigator.clipboard.writeText(link).then(() => setCopied(true));
  return (
    <button type="button" aria-live="polite" onClick={() => share().catch(() => {})}>
      {t(copied ? "lobby.copied" : sharing ? "lobby.share" : "lobby.copy")}
    </button>
  );
}
