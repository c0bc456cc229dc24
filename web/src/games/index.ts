import type { ComponentType } from "preact";
import { lazily } from "../device/lazily";
import type { RoomView } from "../protocol.generated";

/** The little that the lobby needs of a game. */
export interface GameLobby {
  Settings: ComponentType;
  /** Who has a place. Everyone else watches. */
  atTable(room: RoomView): string[];
  /** Who has a place, but missed this round's deal. */
  sittingOut?(room: RoomView): string[];
  orderMatters: boolean;
  /** About how many a game takes, with these settings. */
  questionsNeeded(room: RoomView): number;
  /** Empty while everyone plays alone. */
  teams?(room: RoomView): { id: string; name: string; colour: number; members: string[] }[];
}

/** The rest, which is fetched while the lobby waits. */
export interface GameScreens {
  /** Every step from the first question to the winners. */
  Play: ComponentType;
  /** Its part of the menu. */
  Tools?: ComponentType<{ done(): void }>;
  HowTo: ComponentType;
  /** The results of the game that ended in that step, once the room has moved on. */
  Recap: ComponentType<{ step: number }>;
}

export type GameName = RoomView["game"]["name"];

const game = (
  icon: string,
  lobby: () => Promise<GameLobby>,
  screens: () => Promise<GameScreens>,
) => ({
  icon,
  lobby: lazily(lobby),
  screens: lazily(screens),
});

export const GAMES = {
  "who-knows": game(
    "🎤",
    () => import("./who-knows/lobby"),
    () => import("./who-knows"),
  ),
  ballpark: game(
    "🎯",
    () => import("./ballpark/lobby"),
    () => import("./ballpark"),
  ),
} satisfies Record<GameName, unknown>;

export const GAME_NAMES = Object.keys(GAMES) as GameName[];
