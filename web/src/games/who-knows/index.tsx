import "./who-knows.css";
import { t } from "../../text";
import { Answering } from "./Answering";
import { Betting } from "./Betting";
import { useWhoKnows } from "./game";
import { Reveal } from "./Reveal";
import { Scores, TooFew } from "./Scores";
import { Over } from "./WhoReadWhom";

export { Recap } from "./WhoReadWhom";

export function Play() {
  const { phase } = useWhoKnows().game;
  switch (phase.kind) {
    case "answering":
      return <Answering key={`${phase.index} ${phase.question.id}`} phase={phase} />;
    case "betting":
      return <Betting key={phase.index} phase={phase} />;
    case "reveal":
    case "settled":
      return <Reveal key={phase.index} phase={phase} />;
    case "scores":
      return <Scores phase={phase} />;
    case "over":
      return <Over winners={phase.winners} />;
    default:
      return <TooFew />;
  }
}

export function HowTo() {
  return (
    <ol>
      {([1, 2, 3, 4, 5] as const).map((step) => (
        <li key={step}>{t(`wk.how.${step}`)}</li>
      ))}
    </ol>
  );
}
