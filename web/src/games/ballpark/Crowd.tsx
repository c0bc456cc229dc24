import type { AudienceView, Prompt } from "../../protocol.generated";
import { t } from "../../text/later";
import { figure, withUnit } from "./game";

export function Crowd({
  audience: { crowd },
  question,
}: {
  audience: AudienceView;
  question: Prompt;
}) {
  if (crowd?.name !== "ballpark") return null;
  const [low, high] = [figure(crowd.low, question), figure(crowd.high, question)];
  return (
    <section class="crowd-did">
      <p>
        <span>🙌 {t("audience.middle", { count: crowd.played })}</span>
        <strong>{withUnit(crowd.middle, question)}</strong>
      </p>
      {low !== high && <p class="faint">{t("audience.spread", { low, high })}</p>}
    </section>
  );
}
