import { t } from "../text";
import { Sheet } from "../ui/Sheet";
import { useLoaded } from "../ui/useLoaded";
import { GAME_NAMES, GAMES, type GameName } from ".";

export function Help({ game, close }: { game?: GameName; close(): void }) {
  return (
    <Sheet title={t("help")} close={close}>
      {(game ? [game] : GAME_NAMES).map((name) => (
        <Rules key={name} name={name} />
      ))}
    </Sheet>
  );
}

function Rules({ name }: { name: GameName }) {
  const screens = useLoaded(GAMES[name].screens);
  return (
    <section class="card rules">
      <h3>{t(`game.${name}`)}</h3>
      {screens && <screens.HowTo />}
    </section>
  );
}
