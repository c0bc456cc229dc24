/** Who plays with whom, and who has no place. */
import type { SideView, View } from "../protocol.generated";
import type { GameLobby } from "./game";

export function sidesOf({ room, you }: View, lobby: GameLobby) {
  /** Where a game lists no sides, each seat is one. */
  const side = (id: string | null): SideView | undefined => {
    const seat = room.seats.find((seat) => seat.id === id);
    if (!seat) return room.game.sides.find((side) => side.id === id);
    const { name, look: colour } = seat;
    return { id: seat.id, name, colour, is_team: false, members: [seat.id], points: 0 };
  };
  const placed = room.at_table.flatMap((id) => side(id) ?? []);
  const sideOf = (seat: string) => placed.find((side) => side.members.includes(seat));
  const people = room.seats.filter((seat) => !seat.left && seat.kind !== "tv");
  const unplaced = people.filter((seat) => !sideOf(seat.id));
  const running = [room.host, lobby.leader?.(room)];
  const along = unplaced.filter((seat) => seat.kind === "person" && !running.includes(seat.id));
  /** Everyone who plays on those seats' phones. */
  const namesOn = (seats: string[]) =>
    seats.flatMap((id) => [
      room.seats.find((seat) => seat.id === id)?.name ?? "",
      ...(room.companions[id] ?? []),
    ]);
  // Those seats are counted as members only once a game is on.
  const seatless = Math.max(0, room.audience.size - (room.stage === "lobby" ? 0 : along.length));

  return {
    side,
    sideOf,
    placed,
    own: sideOf(you.seat),
    hasTeams: placed.some((side) => side.is_team),
    unplaced,
    namesOn,
    /** The seats that are in the audience. */
    along,
    playsAlong: along.some((seat) => seat.id === you.seat),
    /** How many members have no seat. */
    seatless,
    audienceSize: seatless + along.length,
  };
}
