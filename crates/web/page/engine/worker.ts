// Runs the libraries. Its first message is their compiled module, and each later one a question.
import { answer, initSync } from "../../generated/web.js";
import type { Message } from "./protocol";

const PROGRESS_INTERVAL_MS = 100;

let lastReport = 0;

function say(message: Message): void {
  postMessage(message);
}

Object.assign(globalThis, {
  reportProgress(progress: string): void {
    if (performance.now() - lastReport < PROGRESS_INTERVAL_MS) return;
    lastReport = performance.now();
    say({ progress });
  },
  reportPanic: (panic: string): void => say({ panic }),
});

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  try {
    if (typeof data !== "string") return void initSync({ module: data });
    lastReport = performance.now();
    say(JSON.parse(answer(data)) as Message);
  } catch (error) {
    say({ panic: String(error) });
  }
});
