// The usual keys for Undo and Redo. The browser's own undo knows nothing of the edits that the page
// makes, and would garble the text, so it serves only the fields inside `data-scratch`, which hold no work.
import type { Direction } from "./steps";
import { travel } from "./store";

function directionOf({ key, code, shiftKey, ctrlKey }: KeyboardEvent): Direction | undefined {
  // On a keyboard with no Latin letters, the key's place counts.
  const letter = /^[ -~]$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" && ctrlKey ? "redo" : undefined;
}

function takeOver(event: Event, direction?: Direction): void {
  const { target } = event;
  const field = target instanceof HTMLTextAreaElement ? target : undefined;
  const isTyping = field ?? target instanceof HTMLInputElement;
  if (!direction || (isTyping && (target as Element).closest("[data-scratch]"))) return;
  event.preventDefault();
  const before = field?.value ?? "";
  travel(direction);
  if (field) requestAnimationFrame(() => putCaretAfterChange(field, before));
}

function putCaretAfterChange(field: HTMLTextAreaElement, before: string): void {
  const after = field.value;
  if (after === before) return;
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  field.setSelectionRange(after.length - end, after.length - end);
}

export function listenForUndo(): void {
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && !event.altKey) takeOver(event, directionOf(event));
  });
  // A menu, or a shake of a phone, asks in this way.
  addEventListener("beforeinput", (event) => {
    if (event.inputType === "historyUndo") takeOver(event, "undo");
    if (event.inputType === "historyRedo") takeOver(event, "redo");
  });
}
