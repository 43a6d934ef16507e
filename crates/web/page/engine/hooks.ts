// Answers that follow their questions, and changes that need an answer first.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Answer, Failure, Kind, Question } from "./protocol";
import { ask } from "./workers";

/** Work that is younger than this may finish, since a new worker would cost more. */
const GRACE_MS = 80;

export interface Asked<K extends Kind> {
  /** The last good answer, and its question. */
  answer?: Answer<K>;
  question?: Question<K>;
  /** Why the newest question has none, and which field is at fault. */
  error?: string;
  field?: string | null;
  progress?: string;
  isBusy: boolean;
}

/** Runs one job at a time. A newer one replaces any that waits, and stops any that is slow. */
class Lane {
  private waiting?: (signal: AbortSignal) => Promise<void>;
  private running?: { stopper: AbortController; since: number };

  run(job?: (signal: AbortSignal) => Promise<void>): void {
    this.waiting = job;
    if (!this.running) return void this.drain();
    const { stopper, since } = this.running;
    setTimeout(() => stopper.abort(), since + GRACE_MS - performance.now());
  }

  private async drain(): Promise<void> {
    for (let job; (job = this.waiting);) {
      this.waiting = undefined;
      this.running = { stopper: new AbortController(), since: performance.now() };
      await job(this.running.stopper.signal);
    }
    this.running = undefined;
  }
}

/** With no question, any work is stopped and there is no answer. */
export function useAnswer<K extends Kind>(kind: K, question?: Question<K>): Asked<K> {
  const [lane] = useState(() => new Lane());
  const [state, setState] = useState<Omit<Asked<K>, "isBusy"> & { settled?: string }>({});
  const key = JSON.stringify(question);
  useLayoutEffect(() => {
    if (!question) {
      setState({});
      return lane.run();
    }
    let isNewest = true;
    const merge = (change: typeof state): void => setState((old) => ({ ...old, ...change }));
    lane.run(async (signal) => {
      const reply = await ask(kind, question, {
        signal,
        onProgress: (progress) => merge({ progress }),
      });
      const { error, field }: Partial<Failure> = "error" in reply ? reply : {};
      merge({
        progress: undefined,
        ...("answer" in reply && { answer: reply.answer, question }),
        ...(isNewest ? { error, field, settled: key } : { settled: undefined }),
      });
    });
    return () => void (isNewest = false);
  }, [key]);
  useEffect(() => () => lane.run(), []);
  if (!question) return { isBusy: false };
  return { ...state, isBusy: state.settled !== key };
}

/** The fault of an answer, if it is in one of these fields; with none, if it is in no field. */
export function faultIn(asked: Partial<Failure>, ...fields: string[]): string | undefined {
  return (asked.field ? fields.includes(asked.field) : fields.length === 0)
    ? asked.error
    : undefined;
}

/** A message that lasts only while `context`, which is what it was about, stays as it is. */
export function useMessage(context: unknown): [string | undefined, (text?: string) => void] {
  const [text, setText] = useState<string>();
  useLayoutEffect(() => setText(undefined), [JSON.stringify(context)]);
  return [text, setText];
}

let lastAction = Promise.resolve();

type Act = <K extends Kind>(
  kind: K,
  question: () => Question<K>,
  apply: (answer: Answer<K>) => void,
) => void;

/**
 * Actions run in turn, and each makes its question only then, so that it sees what the last one changed.
 * If the work changes meanwhile it asks again, since its answer would undo that change.
 * An error is shown until `context` changes.
 */
export function useAction(context: unknown): [Act, string | undefined] {
  const [error, setError] = useMessage(context);
  const act: Act = (kind, question, apply) => {
    lastAction = lastAction.then(async () => {
      let asked, reply;
      do {
        asked = question();
        reply = await ask(kind, asked);
      } while (JSON.stringify(question()) !== JSON.stringify(asked));
      setError("error" in reply ? reply.error : undefined);
      if ("answer" in reply) apply(reply.answer);
    });
  };
  return [act, error];
}
