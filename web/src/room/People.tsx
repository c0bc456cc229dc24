import type { SeatView } from "../protocol.generated";
import { t } from "../text";
import { Action } from "../ui/Action";
import { Avatar } from "../ui/Avatar";
import { useSlides } from "../ui/motion";
import { RoundButton } from "../ui/RoundButton";
import { broughtQuestions } from "./HasAnswers";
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

export function People() {
  const { room, lobby, can } = useTable();
  const area = useSlides<HTMLElement>();
  const atTable = lobby.atTable(room);
  const here = room.seats.filter((seat) => !seat.left);
  const rows = (seats: SeatView[]) => (
    <ul class="rows people">
      {seats.map((seat) => (
        <Person key={seat.id} seat={seat} />
      ))}
    </ul>
  );
  const watching = here.filter((seat) => !atTable.includes(seat.id));
  // They are still on the scoreboard, until the host bans them.
  const left = room.seats.filter((seat) => seat.left && can("remove", seat.id));
  return (
    <section class="stack" ref={area}>
      <h2 class="label">{t("lobby.players")}</h2>
      {rows(here.filter((seat) => atTable.includes(seat.id)))}
      {lobby.orderMatters && can("reorder") && atTable.length > 2 && (
        <p class="faint">{t("lobby.order")}</p>
      )}
      {can("add-practice") && !(room.short_of && room.stage === "lobby") && (
        <AddPractice count={1} />
      )}
      {watching.length > 0 && <h2 class="label">{t("lobby.watching")}</h2>}
      {watching.length > 0 && rows(watching)}
      {left.length > 0 && <h2 class="label">{t("seat.left")}</h2>}
      {left.length > 0 && rows(left)}
    </section>
  );
}

function Person({ seat }: { seat: SeatView }) {
  const table = useTable();
  const { you, lobby, can, send, show } = table;
  const position = you.moves.reorder?.indexOf(seat.id) ?? 0;
  const name = seat.kind === "tv" ? t("seat.tv") : seat.name;
  return (
    <li class={seat.id === you.seat ? "row yours" : "row"} data-slide={seat.id}>
      <Avatar seat={seat} />
      <span class="who">
        <bdi>{name}</bdi>
        <small>{tags(table, seat)}</small>
      </span>
      {lobby.orderMatters && position > 0 && (
        <RoundButton
          sign="↑"
          label={t("lobby.move-up", { name })}
          act={() => send({ kind: "reorder", seat: seat.id, position: position - 1 })}
        />
      )}
      {(can("rename", seat.id) || can("remove", seat.id)) && (
        <RoundButton
          sign="⋯"
          label={t("seat.options", { name })}
          act={() => show({ seat: seat.id })}
        />
      )}
    </li>
  );
}

export function AddPractice({ count, main }: { count: number; main?: boolean }) {
  const { room, send } = useTable();
  const playing = room.seats.filter((seat) => seat.playing && !seat.left).length;
  const players = playing + count;
  const add = () => send({ kind: "add-practice", players });
  return <Action label={t("lobby.add-practice", { count })} act={add} plain={!main} />;
}
