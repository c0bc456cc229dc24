interface Props {
  label: string;
  act(): void;
  /** Stays the same while the label follows the player's own choices, so as to raise no guard. */
  does?: string;
  plain?: boolean;
  disabled?: boolean;
}

export function Action({ label, act, does, plain, disabled }: Props) {
  return (
    <button
      type="button"
      class={plain ? "" : "gold"}
      data-does={does}
      disabled={disabled}
      onClick={act}
    >
      {label}
    </button>
  );
}
