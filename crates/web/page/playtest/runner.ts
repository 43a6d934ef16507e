// Plays playtests on every core. It goes on while other views are shown.
import type { Answer, Failure, Kind, Question } from "../engine/protocol";
import { ask, dismiss } from "../engine/workers";
import type { Id } from "../work/storage";
import { announce, keepRun, type Run, runOf, type Subject } from "./runs";

const UPDATE_MS = 1500;

let stopper: AbortController | undefined;
let failure: Failure | undefined;
let playing: Subject[] = [];

/** What is being played, if anything; and why the last playtest failed, if it did. */
export function runnerState(): { isRunning: boolean; playing: Subject[]; failure?: Failure } {
  return { isRunning: stopper !== undefined, playing, failure };
}

export function stop(): void {
  stopper?.abort();
}

/** `undefined` once the work has been stopped. A failure stops it. */
async function answerTo<K extends Kind>(
  kind: K,
  question: Question<K>,
  signal?: AbortSignal,
): Promise<Answer<K> | undefined> {
  const reply = await ask(kind, question, { signal });
  if ("answer" in reply) return reply.answer;
  if (!signal?.aborted) failure = reply;
  stop();
  return undefined;
}

interface Job {
  run: Run;
  /** The tasks that are done, but not yet in its tally. */
  finished: [number, string][];
}

async function addUp(job: Job): Promise<void> {
  const finished = job.finished.splice(0);
  if (finished.length === 0) return;
  const tallies = [job.run.tally, ...finished.map(([, tally]) => tally)];
  const tally = await answerTo("addTallies", { tallies });
  if (!tally) return;
  job.run = { ...job.run, tally, done: [...job.run.done, ...finished.map(([task]) => task)] };
  keepRun(job.run);
}

async function playAll(jobs: Job[], signal: AbortSignal): Promise<void> {
  const waiting = jobs.flatMap((job) => {
    const done = new Set(job.run.done);
    const tasks = Array.from({ length: job.run.tasks }, (_, task) => task);
    return tasks.filter((task) => !done.has(task)).map((task) => ({ job, task }));
  });
  // The versions take turns, so that they fill in together.
  waiting.sort((a, b) => b.task - a.task);
  const work = async (): Promise<void> => {
    for (let next; !signal.aborted && (next = waiting.pop());) {
      const { text, effort } = next.job.run;
      const tally = await answerTo("runTask", { text, effort, task: next.task }, signal);
      if (tally) next.job.finished.push([next.task, tally]);
    }
  };
  const cores = Array.from({ length: navigator.hardwareConcurrency || 1 }, work);
  const end = Promise.all(cores).then(() => true);
  for (let isOver = false; !isOver;) {
    isOver = await Promise.race([
      end,
      new Promise<false>((wake) => setTimeout(wake, UPDATE_MS, false)),
    ]);
    for (const job of jobs) await addUp(job);
  }
}

/** Plays what each version still lacks. */
export async function start(versions: (Subject & { entry: Id })[]): Promise<void> {
  if (stopper) return;
  [stopper, failure, playing] = [new AbortController(), undefined, versions];
  const [{ signal }, jobs] = [stopper, [] as Job[]];
  announce();
  for (const { text, effort, entry } of versions) {
    const plan = await answerTo("planPlaytest", { text, effort }, signal);
    const fresh = plan && { text, effort, entry, time: Date.now(), done: [], tally: "{}", ...plan };
    const run = runOf({ text, effort }) ?? fresh;
    if (run) jobs.push({ run, finished: [] });
  }
  await playAll(jobs, signal);
  dismiss("runTask");
  stopper = undefined;
  announce();
}
