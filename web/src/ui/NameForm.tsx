import { useState } from "preact/hooks";
import { NAME_LIMIT } from "../protocol.generated";
import { t } from "../text/later";

interface Props {
  label: string;
  name: string;
  action?: string;
  /** Resolves with whether it was accepted. If not, the typing stays. */
  save(name: string): Promise<boolean>;
}

export function NameForm({ label, name, action = t("save"), save }: Props) {
  const [typed, setTyped] = useState<string | null>(null);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (typed !== null && (await save(typed))) setTyped(null);
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <label>
        {label}
        <input
          value={typed ?? name}
          onInput={(event) => setTyped(event.currentTarget.value)}
          maxLength={NAME_LIMIT * 2}
          autocomplete="off"
          dir="auto"
        />
      </label>
      <button type="submit">{action}</button>
    </form>
  );
}
