import { t } from "../text";
import { Sheet } from "../ui/Sheet";
import { GAME_NAMES, GAMES, type GameName } from "./index";

interface Props {
  game?: GameName;
  inAudience?: boolean;
  close(): void;
}

export function Help({ game, inAudience, close }: Props) {
  return (
    <Sheet title={t("help")} close={close}>
      {game && inAudience && (
        <section class="card rules">
          <h3>{t("audience.you")}</h3>
          <p>{t(`audience.how.${game}`)}</p>
        </section>
      )}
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
