import { TIMER_SECONDS } from "../../protocol.generated";
import { t } from "../../text";
import { Choice } from "../../ui/Choice";
import { Switch } from "../../ui/Switch";
import { useBallpark } from "./game";

const SECONDS = [...TIMER_SECONDS, null];

export function Pace() {
  const { game, you, name, can, send, pending } = useBallpark();
  const host = can("set-timer");
  return (
    <div class="stack">
      <Choice
        legend={t("bp.timer")}
        options={SECONDS}
        chosen={(pending("set-timer") ?? game).seconds}
        choose={host ? (seconds) => send({ kind: "set-timer", seconds }) : undefined}
        label={(count) => (count ? t("bp.seconds", { count }) : t("bp.no-timer"))}
      />
      {host && (
        <>
          <label class="picker">
            {t("bp.reader")}
            <select
              value={pending("set-reader")?.seat ?? game.reader}
              onChange={(event) => send({ kind: "set-reader", seat: event.currentTarget.value })}
            >
              {you.moves["set-reader"]?.map((id) => (
                <option key={id} value={id}>
                  {name(id)}
                </option>
              ))}
            </select>
          </label>
          <Switch
            label={t("bp.automatic")}
            on={(pending("set-automatic") ?? game).automatic}
            set={(automatic) => send({ kind: "set-automatic", automatic })}
          />
        </>
      )}
    </div>
  );
}
