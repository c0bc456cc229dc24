/** What the room needs of a game, which the app hands to it. */
import type { ComponentType } from "preact";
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

/** A game's part of the menu. */
export type GameMenu = ComponentType<{ done(): void }>;
