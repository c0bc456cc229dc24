/** The big screen. In a game it shows a watcher's view of each step, laid out by tv.css. */
import "./tv.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { pathTo } from "../device/address";
import { GAMES } from "../games";
import { phonesCanJoin, publicOrigin } from "../net/config";
import { useSoundOnMore } from "../room/cues";
import { lobbyStatus } from "../room/lobbyStatus";
import { Screen } from "../room/Screen";
import { SideAvatar } from "../room/SideAvatar";
import { useTable } from "../room/table";
import { few, listed, t } from "../text/later";
import { Qr } from "../ui/Qr";
import { useFit } from "./useFit";

export function Tv() {
  const [clicked, setClicked] = useState(false);
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
  useFit();
  const begin = () => {
    setClicked(true);
    document.documentElement.requestFullscreen?.().catch(() => {});
  };
  return clicked ? null : (
    <aside class="first-click">
      <button type="button" onClick={begin}>
        🔊 {t("tv.start")}
      </button>
    </aside>
  );
}

export function TvLobby() {
  const table = useTable();
  const { room, config } = table;
  const origin = publicOrigin(config);
  return (
    <Screen
      step="tv-lobby"
      progress="Hunch"
      status={lobbyStatus(table)}
      aside={
        <>
          <h2>
            <span aria-hidden="true">{GAMES[room.game.name].icon}</span>{" "}
            {t(`game.${room.game.name}`)}
          </h2>
          <p class="faint">{t(`game.${room.game.name}.pitch`)}</p>
          <Guests />
        </>
      }
    >
      <section class="card">
        {room.code_hidden ? (
          <p>{t("lobby.code-hidden")}</p>
        ) : (
          <>
            <p>
              {t("tv.join-at")} <strong>{origin.replace(/^https?:\/\//, "")}</strong>
            </p>
            <p class="code figure">{room.code}</p>
            {phonesCanJoin(config) ? (
              <Qr link={origin + pathTo(room.code)} />
            ) : (
              <p class="no-phones">{t("lobby.no-phones")}</p>
            )}
          </>
        )}
      </section>
    </Screen>
  );
}

function Guests() {
  const { placed, unplaced, hasTeams, audienceSize, namesOn, along } = useTable();
  useSoundOnMore("join", placed.flatMap((side) => side.members).length + unplaced.length);
  const names = along.map((seat) => seat.name);
  return (
    <>
      <ul class={hasTeams ? "guest-teams" : "guests"}>
        {placed.map((side) => (
          <li key={side.id} class={hasTeams ? "row" : ""}>
            <SideAvatar id={side.id} />
            <span class="who">
              <bdi>{side.name}</bdi>
              {side.is_team && <small>{listed(namesOn(side.members))}</small>}
            </span>
          </li>
        ))}
      </ul>
      {audienceSize > 0 && (
        <p class="in-audience">
          🙌{" "}
          {names.length
            ? `${t("audience")}: ${few(names, audienceSize)}`
            : t("audience.size", { count: audienceSize })}
        </p>
      )}
    </>
  );
}
