import { useState } from "preact/hooks";
import type { BettingView, PlaceToken } from "../../protocol.generated";
import { useSoundOnMore, useYourTurn } from "../../room/cues";
import { Screen } from "../../room/Screen";
import { SideAvatar } from "../../room/SideAvatar";
import { Teammates } from "../../room/Teammates";
import { hint, t } from "../../text/later";
import { Action } from "../../ui/Action";
import { useSlides } from "../../ui/motion";
import { Switch } from "../../ui/Switch";
import { QuestionCard } from "../QuestionCard";
import { progress, useWhoKnows, written } from "./game";
import { Name, TokenPiece } from "./pieces";

const KINDS = ["knows", "doesnt-know"] as const;

export function Betting({ phase }: { phase: BettingView }) {
  const { me, yours, side, name, can, send, pending } = useWhoKnows();
  // Bets are final, so a tap only picks one and the main action places it.
  const [picked, pick] = useState<PlaceToken>();
  const ring = useSlides<HTMLUListElement>();
  const yourTurn = can("skip");
  const own = yours.board[phase.index];
  useYourTurn(yourTurn);
  useSoundOnMore("chip", phase.bets.length);

  const action = picked ? (
    <Action
      label={t("wk.bet", { bet: t(`wk.target.${picked.token}`, { name: name(picked.on) }) })}
      does="your-turn"
      act={() => send(picked)}
    />
  ) : (
    <Action plain label={t("wk.skip")} does="your-turn" act={() => send({ kind: "skip" })} />
  );
  return (
    <Screen
      step="betting"
      progress={progress(phase)}
      status={
        yourTurn
          ? t("wk.your-turn")
          : t(side(phase.turn)?.is_team ? "wk.their-turn.team" : "wk.their-turn", {
              name: name(phase.turn),
            })
      }
      news={phase.question.text}
      hint={hint("wk.betting.hint")}
      action={yourTurn && action}
      aside={
        <>
          <ul class="rows" ref={ring}>
            {phase.order.map((id) => (
              <Player key={id} id={id} phase={phase} picked={picked} pick={pick} />
            ))}
          </ul>
          {can("skip-ahead") && !yourTurn && (
            <Switch
              label={
                t("wk.skip-ahead") +
                (yours.skipper && yours.skipper !== me.id ? ` (${name(yours.skipper)})` : "")
              }
              on={pending("skip-ahead")?.skip ?? yours.skipping}
              set={(skip) => send({ kind: "skip-ahead", question: phase.question.id, skip })}
            />
          )}
        </>
      }
    >
      <QuestionCard question={phase.question} again aloud />
      {own && (
        <p class="faint">
          {t("wk.you-wrote")}: <bdi class="own">{written(own)}</bdi>
        </p>
      )}
    </Screen>
  );
}

interface PlayerProps {
  id: string;
  phase: BettingView;
  picked?: PlaceToken;
  pick(bet?: PlaceToken): void;
}

function Player({ id, phase, picked, pick }: PlayerProps) {
  const { yours, side, name, can, absent } = useWhoKnows();
  const bet = phase.bets.find((bet) => bet.on === id);
  const gone = absent(id);
  const inHand = (owner: string) => phase.tokens[owner] ?? [];
  const playable = KINDS.flatMap(
    (kind) => inHand(yours.side).find((token) => token.kind === kind) ?? [],
  );
  return (
    <li class={`row bettor ${id === phase.turn ? "turn" : ""} ${id === yours.side ? "yours" : ""}`}>
      <SideAvatar id={id} />
      <span class="who">
        <Name id={id} card={phase.card} totem={phase.order[0]} />
        <Teammates of={id} />
        <span class="hand">
          {inHand(id).map((token) => (
            <TokenPiece key={token.kind + token.silver} token={token} owner={id} slides />
          ))}
          {!phase.answered.includes(id) && <small>{t("wk.missing")}</small>}
          {gone && <small>{gone}</small>}
        </span>
      </span>
      {bet && (
        <span class="placed">
          <small>
            {t(`wk.bet.${bet.token.kind}`, { name: name(bet.by) })}
            {bet.by === yours.side && side(bet.by)?.is_team && ` (${name(bet.placed_by)})`}
          </small>
          <TokenPiece token={bet.token} owner={bet.by} slides />
        </span>
      )}
      {can("bet", id) && (
        <span class="playable">
          {playable.map((token) => {
            const chosen = picked?.on === id && picked.token === token.kind;
            return (
              <button
                key={token.kind}
                type="button"
                class="play-token"
                aria-label={t(`wk.target.${token.kind}`, { name: name(id) })}
                aria-pressed={chosen}
                onClick={() =>
                  pick(chosen ? undefined : { kind: "bet", on: id, token: token.kind })
                }
              >
                <TokenPiece token={token} owner={yours.side} />
                {t(`wk.${token.kind}`)}
              </button>
            );
          })}
        </span>
      )}
    </li>
  );
}
