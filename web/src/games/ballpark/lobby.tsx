import type { BallparkView, RoomView } from "../../protocol.generated";
import { Pace } from "./Pace";
import { Teams } from "./Teams";

export const orderMatters = false;

export const atTable = (room: RoomView) =>
  (room.game as BallparkView).sides.flatMap((side) => side.members);

export const questionsNeeded = (room: RoomView) => (room.game as BallparkView).questions;

export function teams(room: RoomView) {
  const { sides } = room.game as BallparkView;
  return sides.some((side) => side.is_team) ? sides : [];
}

export function Settings() {
  return (
    <>
      <Pace />
      <Teams />
    </>
  );
}
