// Keeps the work in step with the address, the browser's history and its storage.
import { useLayoutEffect, useState } from "preact/hooks";
import { EXAMPLES, read, type View, VIEWS, type Work, written } from "./fields";

/** A pause of this length ends a burst of typing, which is one step for Back. */
const BURST_MS = 1500;

export interface State {
  view: View;
  work: Work;
  /** The views that show someone's link. They are not stored, so the user's own work is safe. */
  shared: View[];
  notice?: string;
}

let state: State = {
  view: VIEWS.find((view) => view === stored("view")) ?? "piece",
  work: { piece: own("piece"), route: own("route"), variant: own("variant") },
  shared: [],
};
let listener: ((state: State) => void) | undefined;
let last = { gesture: "", time: 0 };
let rewriting: number | undefined;

function stored(key: string): string | null {
  try {
    return localStorage.getItem(`rayboard.${key}`);
  } catch {
    return null;
  }
}

function store(key: string, value: string): void {
  try {
    localStorage.setItem(`rayboard.${key}`, value);
  } catch {
    set({ notice: "This browser will not store your work. Keep the address, or download it." });
  }
}

function own<V extends View>(view: V): Work[V] {
  const saved = read(stored(view) ?? "");
  return saved?.view === view ? (saved.fields as Work[V]) : EXAMPLES[view];
}

function set(change: Partial<State>): void {
  state = { ...state, ...change };
  listener?.(state);
}

function writeAddress(how: "pushState" | "replaceState"): void {
  const { view, work, shared } = state;
  try {
    history[how]({ isShared: shared.includes(view) }, "", `#${written(view, work[view])}`);
  } catch {
    // Browsers refuse too many changes in a row. The next write makes up for it.
  }
}

function commit(change: Partial<State>, gesture = ""): void {
  set({ notice: undefined, ...change });
  const goesOn = gesture !== "" && gesture === last.gesture && Date.now() - last.time < BURST_MS;
  last = { gesture, time: Date.now() };
  writeAddress(goesOn ? "replaceState" : "pushState");
  clearTimeout(rewriting);
  rewriting = setTimeout(() => writeAddress("replaceState"), BURST_MS);
  store("view", state.view);
}

/** Changes some fields, and shows their view. Changes in a row with the same `gesture` are one step for Back. */
export function update<V extends View>(view: V, change: Partial<Work[V]>, gesture?: string): void {
  const fields = { ...state.work[view], ...change };
  commit({ view, work: { ...state.work, [view]: fields } }, gesture);
  if (!state.shared.includes(view)) store(view, written(view, fields));
}

export function show(view: View): void {
  if (view !== state.view) commit({ view });
}

/** Ends the visit to a link, and keeps either what it shows or the user's own work. */
export function leaveShared(kept: "link" | "own"): void {
  const { view, work, shared } = state;
  set({ shared: shared.filter((other) => other !== view) });
  update(view, kept === "link" ? work[view] : own(view));
}

function followAddress(): void {
  last = { gesture: "", time: 0 };
  const link = read(location.hash.slice(1));
  if (link) {
    const { view, fields } = link;
    const isNew = stored(view) !== null && written(view, fields) !== written(view, own(view));
    // Only an entry that this page has written has a state.
    const isShared = (history.state as { isShared: boolean } | null)?.isShared ?? isNew;
    const shared = VIEWS.filter((other) =>
      other === view ? isShared : state.shared.includes(other),
    );
    set({ view, work: { ...state.work, [view]: fields }, shared, notice: undefined });
  } else if (location.hash !== "") {
    set({ notice: "That link is damaged or cut short, so it was not opened." });
  }
  writeAddress("replaceState");
}

export function current(): Work {
  return state.work;
}

export function useStore(): State {
  const [, setState] = useState(state);
  useLayoutEffect(() => void (listener = setState), []);
  return state;
}

addEventListener("popstate", followAddress);
followAddress();
