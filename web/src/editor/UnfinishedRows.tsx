import { say } from "../text/editor";
import { openForm } from "./draft";
import type { Unfinished } from "./pack";

/** Forms that were left with typing in them. */
export function UnfinishedRows({ forms }: { forms: Unfinished[] }) {
  if (!forms.length) return null;
  return (
    <section class="stack unfinished">
      <h3 class="label">{say("unfinished", { count: forms.length })}</h3>
      <p class="faint">{say("unfinished-why")}</p>
      <ul class="rows">
        {forms.map(({ row, ...form }) => (
          <li key={form.id} class="card read">
            <div>
              <p class="asked" dir="auto">
                {row.text || "…"}
              </p>
              <p class="answered" dir="auto">
                <b>{row.answer || "…"}</b>
              </p>
            </div>
            <button
              type="button"
              aria-label={`${say("finish")}: ${row.text || row.answer}`}
              onClick={() => openForm(form)}
            >
              {say("finish")}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
