import { type Key, signed, t } from "../../text/later";

/** What a question brought, line by line and then in all. */
export function Sum({ lines }: { lines: [Key, number][] }) {
  return (
    <dl class="sum">
      {lines.map(([label, points]) => (
        <div key={label}>
          <dt>{t(label)}</dt>
          <dd class={`figure ${points > 0 ? "gain" : points < 0 ? "gain loss" : ""}`}>
            {points ? signed(points) : 0}
          </dd>
        </div>
      ))}
    </dl>
  );
}
