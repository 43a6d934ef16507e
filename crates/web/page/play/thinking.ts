import { useMemo } from "preact/hooks";
import { useAnswer } from "../engine/hooks";
import type { LegalMove, Level, Line } from "../engine/protocol";

export interface Thought {
  move?: LegalMove;
  isBusy: boolean;
  error?: string;
}

/** The computer's move in a game. With no game it stops thinking. */
export function useThought(line: Line | undefined, level: Level): Thought {
  const dice = useMemo(() => Math.floor(Math.random() * 2 ** 31), [JSON.stringify(line)]);
  const { answer, isBusy, error } = useAnswer("think", line && { line, level, dice });
  return { move: isBusy || error ? undefined : (answer ?? undefined), isBusy, error };
}
