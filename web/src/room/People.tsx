import type { ComponentChildren } from "preact";
import { FEWEST_SIDES, type SeatView, type SideView } from "../protocol.generated";
import { listed, t } from "../text";
import { Action } from "../ui/Action";
import { Avatar } from "../ui/Avatar";
import { Guarded } from "../ui/Guard";
import { useSlides } from "../ui/motion";
import { RoundButton } from "../ui/RoundButton";
import { broughtQuestions } from "./HasAnswers";
import { SideAvatar } from "./SideAvatar";
import { type Table, useTable } from "./table";

function tags({ room, me }: Table, seat: SeatView): string {
  const states = {
    you: seat.id === me.id,
    host: seat.id === room.host,
    practice: seat.kind === "practice",
    "has-answers": seat.playing && broughtQuestions(room, seat.id),
    left: seat.left,
    away: seat.away && !seat.left,
    offline: !seat.online && !seat.left,
  };
  const held = (Object.keys(states) as (keyof typeof states)[]).filter((state) => states[state]);
  return held.map((state) => t(`seat.${state}`)).join(" · ");
}

// Of those with no place. The rest are behind one row, so that a crowd takes no more of a screen.
const LISTED = 3;

export function People() {
  const { room, me, lobby, placed, unplaced, seat, can, send, show } = useTable();
  const area = useSlides<HTMLElement>();
  // They are still on the scoreboard, until the host bans them.
  const left = room.seats.filter((seat) => seat.left && can("remove", seat.id));
  const tvs = room.seats.filter((seat) => seat.kind === "tv" && !seat.left);
  const inLobby = room.stage === "lobby";
  const canBreakUp = ({ is_team, members: [first = "", second] }: SideView) =>
    is_team && (second || !room.companions[first]);
  return (
    <section class="stack" ref={area}>
      <h2 class="label">{t("lobby.players")}</h2>
      <ul class="rows people">
        {placed.map((side) => {
          const alone = seat(side.members[0] ?? null);
          if (side.is_team) return <Team key={side.id} team={side} />;
          return alone && !alone.left && <Person key={alone.id} seat={alone} movable />;
        })}
      </ul>
      {lobby.orderMatters && can("reorder") && placed.length > 2 && (
        <p class="faint">{t("lobby.order")}</p>
      )}
      <Guarded expected class="beside">
        {can("share-phone", me.id) && (
          <Action plain label={t("share.title")} act={() => show("share")} />
        )}
        {inLobby && can("team-up") && placed.length + unplaced.length > FEWEST_SIDES && (
          <Action plain label={t("teams")} act={() => show({ team: null })} />
        )}
        {can("split") && placed.some(canBreakUp) && (
          <Action plain label={t("teams.none")} act={() => send({ kind: "split", teams: 0 })} />
        )}
      </Guarded>
      {can("add-practice") && !(inLobby && (room.short_of || placed.length >= room.most_sides)) && (
        <AddPractice count={1} />
      )}
      <Audience />
      {left.length > 0 && <h2 class="label">{t("seat.left")}</h2>}
      <Rows seats={left} />
      <Rows seats={tvs} />
    </section>
  );
}

function Rows({ seats, children }: { seats: SeatView[]; children?: ComponentChildren }) {
  if (!seats.length && !children) return null;
  return (
    <ul class="rows people">
      {seats.map((seat) => (
        <Person key={seat.id} seat={seat} movable />
      ))}
      {children}
    </ul>
  );
}

function Audience() {
  const { me, unplaced, seatless, can, show } = useTable();
  const yoursFirst = [...unplaced].sort((a, b) => +(b === me) - +(a === me));
  const named = yoursFirst.slice(0, LISTED);
  const more = seatless + unplaced.length - named.length;
  if (!named.length && !more) return null;
  return (
    <>
      <h2 class="label">{t("audience")}</h2>
      <Rows seats={named}>
        {more > 0 && (
          <li class="row">
            <span class="crowd-sign" aria-hidden="true">
              🙌
            </span>
            <span class="who">{t(named.length ? "more" : "audience.size", { count: more })}</span>
            {(can("remove-member") || unplaced.length > LISTED) && (
              <RoundButton sign="⋯" label={t("audience.list")} act={() => show("audience")} />
            )}
          </li>
        )}
      </Rows>
    </>
  );
}

function Team({ team }: { team: SideView }) {
  const table = useTable();
  const { room, own, namesOn, show } = table;
  const members = room.seats.filter((seat) => team.members.includes(seat.id));
  const tagged = (seat: SeatView) => {
    const [name, ...companions] = namesOn([seat.id]);
    const said = tags(table, seat);
    return [said ? `${name} (${said})` : (name as string), ...companions];
  };
  return (
    <li class={team.id === own?.id ? "row yours" : "row"} data-slide={team.id}>
      <SideAvatar id={team.id} />
      <span class="who">
        <bdi>{team.name}</bdi>
        <small>{listed(members.flatMap(tagged))}</small>
      </span>
      <MoveUp seat={members[0]?.id ?? ""} name={team.name} />
      <RoundButton
        sign="⋯"
        label={t("seat.options", { name: team.name })}
        act={() => show({ team: team.id })}
      />
    </li>
  );
}

export function Person({ seat, movable }: { seat: SeatView; movable?: boolean }) {
  const table = useTable();
  const { you, namesOn, can, show } = table;
  const name = seat.kind === "tv" ? t("seat.tv") : seat.name;
  return (
    <li class={seat.id === you.seat ? "row yours" : "row"} data-slide={seat.id}>
      <Avatar seat={seat} />
      <span class="who">
        <bdi>{seat.kind === "tv" ? name : listed(namesOn([seat.id]))}</bdi>
        <small>{tags(table, seat)}</small>
      </span>
      {movable && <MoveUp seat={seat.id} name={name} />}
      {(can("set-playing", seat.id) || can("remove", seat.id)) && (
        <RoundButton
          sign="⋯"
          label={t("seat.options", { name })}
          act={() => show({ seat: seat.id })}
        />
      )}
    </li>
  );
}

/** A side sits where its first member does, so it passes the side before by passing that one's. */
function MoveUp({ seat, name }: { seat: string; name: string }) {
  const { you, lobby, placed, hasTeams, sideOf, send } = useTable();
  const order = you.moves.reorder ?? [];
  const ahead = placed[placed.indexOf(sideOf(seat) as SideView) - 1];
  const position = hasTeams
    ? order.findIndex((other) => ahead?.members.includes(other))
    : order.indexOf(seat) - 1;
  if (!lobby.orderMatters || position < 0) return null;
  return (
    <RoundButton
      sign="↑"
      label={t("lobby.move-up", { name })}
      act={() => send({ kind: "reorder", seat, position })}
    />
  );
}

export function AddPractice({ count, main }: { count: number; main?: boolean }) {
  const { room, send } = useTable();
  const playing = room.seats.filter((seat) => seat.playing && !seat.left).length;
  const players = playing + count;
  const add = () => send({ kind: "add-practice", players });
  return <Action label={t("lobby.add-practice", { count })} act={add} plain={!main} />;
}
