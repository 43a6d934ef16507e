// Gives each question to a worker of its own, which is kept for the next of its kind.
import type { Answer, Failure, Kind, Message, Question } from "./protocol";

declare const WORKER_SOURCE: string;

export type Reply<K extends Kind> = { answer: Answer<K> } | Failure;

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
const idle = new Map<Kind, Worker[]>();
const libraries = compiled();

async function compiled(): Promise<WebAssembly.Module> {
  const base64 = document.querySelector<HTMLTemplateElement>("#wasm")?.content.textContent;
  const text = atob(base64 ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

function newWorker(module: WebAssembly.Module): Worker {
  const worker = new Worker(source);
  worker.postMessage(module);
  return worker;
}

/** Frees the memory of the workers that wait for more questions of a kind. */
export function dismiss(kind: Kind): void {
  for (const worker of idle.get(kind)?.splice(0) ?? []) worker.terminate();
}

function failure(cause: string): Failure {
  return {
    error: `Rayboard failed here, perhaps for lack of memory. Your work is safe. (${cause})`,
  };
}

interface Watch {
  /** Stops the work. The reply is then an error. */
  signal?: AbortSignal;
  onProgress?: (text: string) => void;
}

export async function ask<K extends Kind>(
  kind: K,
  question: Question<K>,
  { signal, onProgress }: Watch = {},
): Promise<Reply<K>> {
  let worker: Worker;
  try {
    const module = await libraries;
    if (signal?.aborted) return { error: "stopped" };
    worker = idle.get(kind)?.pop() ?? newWorker(module);
  } catch (error) {
    return { error: `This browser cannot run the playground: ${String(error)}` };
  }
  return new Promise((resolve) => {
    const end = (reply: Reply<K>, isSound: boolean): void => {
      signal?.removeEventListener("abort", stop);
      worker.onmessage = worker.onerror = null;
      if (isSound) idle.set(kind, [...(idle.get(kind) ?? []), worker]);
      else worker.terminate();
      resolve(reply);
    };
    const stop = (): void => end({ error: "stopped" }, false);
    signal?.addEventListener("abort", stop);
    worker.onerror = ({ message }) => end(failure(message), false);
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else if ("panic" in data) end(failure(data.panic), false);
      else end(data as Reply<K>, true);
    };
    worker.postMessage(JSON.stringify({ kind, ...question }));
  });
}
