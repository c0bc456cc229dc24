import { t } from "../text";
import { Sheet } from "../ui/Sheet";
import { GAME_NAMES, GAMES, type GameName } from "./index";

export function Help({ game, close }: { game?: GameName; close(): void }) {
  return (
    <Sheet title={t("help")} close={close}>
      {(game ? [game] : GAME_NAMES).map((name) => (
        <section key={name} class="card rules">
          <h3>{t(`game.${name}`)}</h3>
          <ol>
            {([1, 2, 3, 4, 5] as const).map((step) => (
              <li key={step}>{GAMES[name].howTo(step)}</li>
            ))}
          </ol>
        </section>
      ))}
    </Sheet>
  );
}
