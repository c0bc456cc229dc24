import type { BallparkView, RoomView } from "../../protocol.generated";

export { Pace as Settings } from "./Pace";

export const orderMatters = false;

export const leader = (room: RoomView) => (room.game as BallparkView).reader;

/** More guesses make a better mat. */
export const evenTeams = (_: number, room: RoomView) => room.most_sides;

export const questionsNeeded = (room: RoomView) => (room.game as BallparkView).questions;
