import "./teams.css";
import { useState } from "preact/hooks";
import { FEWEST_SIDES, MOST_SIDES, type SideView, TEAM_SIZE } from "../../protocol.generated";
import { t } from "../../text";
import { Action } from "../../ui/Action";
import { NameForm } from "../../ui/NameForm";
import { useBallpark } from "./game";
import { SideAvatar } from "./pieces";

const TEAM_COUNTS = Array.from({ length: MOST_SIDES + 1 }, (_, teams) => teams).slice(FEWEST_SIDES);

export function Teams() {
  const { room, sides, own, can } = useBallpark();
  const placed = sides.flatMap((side) => side.members);
  const unplaced = room.seats.filter(
    (seat) => seat.playing && !seat.left && !placed.includes(seat.id),
  );
  const wanted = unplaced.length > 0 || sides.some((side) => side.is_team);
  return (
    <details class="teams" open={wanted || undefined}>
      <summary>{t("bp.teams")}</summary>
      <div class="stack">
        <p class="faint">{t("bp.teams.help")}</p>
        {can("split") && <Split players={placed.length + unplaced.length} />}
        {sides.map((side) => (
          <Side key={side.id} side={side} named={side.is_team || side === own} />
        ))}
        {unplaced.map((seat) => (
          <TeamPicker key={seat.id} seat={seat.id} />
        ))}
      </div>
    </details>
  );
}

function Split({ players }: { players: number }) {
  const { sides, send } = useBallpark();
  const counts = TEAM_COUNTS.filter((teams) => teams < players && players <= teams * TEAM_SIZE);
  const [wish, setWish] = useState(0);
  const teams = counts.includes(wish) ? wish : counts.at(-1);
  return (
    <div class="cluster">
      {teams && (
        <>
          <select
            aria-label={t("bp.split")}
            value={teams}
            onChange={(event) => setWish(Number(event.currentTarget.value))}
          >
            {counts.map((count) => (
              <option key={count} value={count}>
                {t("bp.team-count", { count })}
              </option>
            ))}
          </select>
          <Action plain label={t("bp.split-now")} act={() => send({ kind: "split", teams })} />
        </>
      )}
      {sides.some((side) => side.is_team) && (
        <Action plain label={t("bp.no-teams")} act={() => send({ kind: "split", teams: 0 })} />
      )}
    </div>
  );
}

function Side({ side, named }: { side: SideView; named: boolean }) {
  const { name, can, send } = useBallpark();
  const namer = side.members.find((member) => can("name-team", member));
  return (
    <section class="side stack" aria-label={side.name}>
      <h3 class="cluster">
        <SideAvatar side={side} />
        <bdi>{side.name}</bdi>
      </h3>
      {side.members.map(
        (seat) => (side.is_team || can("team-up", seat)) && <TeamPicker key={seat} seat={seat} />,
      )}
      {named && namer && (
        <NameForm
          label={t("bp.team-name", { name: name(namer) })}
          name={side.is_team ? side.name : ""}
          save={(typed) => send({ kind: "name-team", seat: namer, name: typed.trim() || null })}
        />
      )}
    </section>
  );
}

export function TeamPicker({ seat, label }: { seat: string; label?: string }) {
  const { game, sides, name, can, send } = useBallpark();
  if (!can("team-up", seat)) return <bdi class="faint">{name(seat)}</bdi>;
  const current = sides.find((side) => side.members.includes(seat));
  const alone = current?.members.length === 1;
  const wanted = sides.find(({ id }) => id === (game.asking[seat] ?? game.joining[seat]));
  const others = sides.filter((side) =>
    side === current ? !alone : side === wanted || side.members.length < TEAM_SIZE,
  );
  return (
    <label class="picker">
      {label ?? t("bp.team-of", { name: name(seat) })}
      <select
        value={wanted?.id ?? (alone ? "" : (current?.id ?? ""))}
        onChange={(event) =>
          send({ kind: "team-up", seat, side: event.currentTarget.value || null })
        }
      >
        <option value="">
          {t(current || sides.length < MOST_SIDES ? "bp.alone" : "bp.no-side")}
        </option>
        {others.map((side) => (
          <option key={side.id} value={side.id}>
            {side.name}
          </option>
        ))}
      </select>
    </label>
  );
}
