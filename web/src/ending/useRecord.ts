import { useEffect, useState } from "preact/hooks";
import type { GameRecord } from "../games/story";
import { useTable } from "../room/table";

/**
 * The record of the game that ended in that step, fetched again whenever `edition` changes. It
 * comes a round at a time, since it can outgrow a message.
 */
export function useRecord(step: number, edition = ""): GameRecord | undefined {
  const { connection, room } = useTable();
  const [record, setRecord] = useState<GameRecord>();

  useEffect(() => {
    let wanted = true;
    const fetchAll = async () => {
      const head = await connection.recordPart(room.code, step, 0);
      if (head?.type !== "record") return;
      const rounds = [];
      for (let part = 1; part < head.parts && wanted; part++) {
        const round = await connection.recordPart(room.code, step, part);
        if (round?.type !== "record") return;
        rounds.push(round.content);
      }
      if (wanted) setRecord({ ...head.content, [head.key]: rounds } as GameRecord);
    };
    fetchAll();
    return () => {
      wanted = false;
    };
  }, [step, edition]);
  return record;
}
