/** The big screen. In a game it shows a watcher's view of each step, laid out by tv.css. */
import "./tv.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { pathTo } from "../device/address";
import { GAMES } from "../games";
import { phonesCanJoin, publicOrigin } from "../net/config";
import { useSoundOnMore } from "../room/cues";
import { lobbyStatus } from "../room/lobbyStatus";
import { Screen } from "../room/Screen";
import { useTable } from "../room/table";
import { listed, t } from "../text";
import { Avatar } from "../ui/Avatar";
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
  const { room, lobby, seat, name } = useTable();
  const here = room.seats.filter((seat) => seat.playing && !seat.left);
  const teams = lobby.teams?.(room) ?? [];
  useSoundOnMore("join", here.length);
  if (teams.length) {
    return (
      <ul class="guest-teams">
        {teams.map((team) => (
          <li key={team.id} class="row">
            <Avatar seat={seat(team.members[0] ?? null)} colour={team.colour} />
            <span class="who">
              <bdi>{team.name}</bdi>
              {team.name !== name(team.members[0] ?? null) && (
                <small>{listed(team.members.map(name))}</small>
              )}
            </span>
          </li>
        ))}
      </ul>
    );
  }
  return (
    <ul class={here.length > 8 ? "guests crowd" : "guests"}>
      {here.map((seat) => (
        <li key={seat.id}>
          <Avatar seat={seat} />
          <bdi>{seat.name}</bdi>
        </li>
      ))}
    </ul>
  );
}
