// What this tab shows, kept in step with its address, its history and the other tabs.
// Back and Forward move between views and entries, and never change one.
import { useLayoutEffect, useState } from "preact/hooks";
import { entryFor, fieldsOf, holds, isLink, isStored, usualEntry, write } from "./entries";
import {
  type Fields,
  joined,
  nameOf,
  type Outlook,
  read,
  split,
  type View,
  VIEWS,
  type Work,
  written,
} from "./fields";
import { type Direction, nextStep, remember, stack, type Step } from "./steps";
import { type Id, lastEditedView, migrate, newId, save, viewOf } from "./storage";

/** A pause of this length ends a burst of typing, which is one step for Undo. */
const BURST_MS = 1500;

export interface State {
  view: View;
  /** The entry that each view shows. */
  shown: Record<View, Id>;
  outlook: Outlook;
  /** What the last action did, if that is not plain to see. */
  notice?: string;
  fault?: string;
}

type Change<V extends View> = Partial<Omit<Work[V], keyof Outlook>> & { title?: string };

let state: State = {
  outlook: migrate() ?? split({}).outlook,
  view: lastEditedView() ?? "piece",
  shown: { piece: usualEntry("piece"), route: usualEntry("route"), variant: usualEntry("variant") },
};
let listener: ((state: State) => void) | undefined;
let burst = { gesture: "", time: 0 };
let rewriting: number | undefined;

function writeAddress(how: "pushState" | "replaceState"): void {
  const { view, shown } = state;
  try {
    history[how]({ id: shown[view] }, "", `#${written(view, current(view))}`);
  } catch {
    // Browsers refuse too many changes in a row. The next write makes up for it.
  }
}

function set(change: Partial<State>, how: "pushState" | "replaceState" = "replaceState"): void {
  state = { ...state, ...change };
  for (const view of VIEWS) {
    if (!fieldsOf(state.shown[view])) state.shown = { ...state.shown, [view]: usualEntry(view) };
  }
  listener?.(state);
  writeAddress(how);
  clearTimeout(rewriting);
  rewriting = setTimeout(() => writeAddress("replaceState"), BURST_MS);
}

function showing(id: Id): Partial<State> {
  const view = viewOf(id);
  return { view, shown: { ...state.shown, [view]: id }, notice: undefined, fault: undefined };
}

export function shownIn(view: View): Id {
  return state.shown[view];
}

/** The fields of the entry that a view shows, or of another of its entries. */
export function current<V extends View>(view: V, id = shownIn(view)): Work[V] {
  return joined(view, fieldsOf(id) ?? {}, state.outlook);
}

/** Shows an entry in its view. Whatever is new to see is a step for Back. */
export function show(id: Id, change: Partial<Outlook> = {}): void {
  const outlook = { ...state.outlook, ...change };
  const isNew = id !== shownIn(state.view) || outlook.tab !== state.outlook.tab;
  burst = { gesture: "", time: 0 };
  set({ ...showing(id), outlook }, isNew ? "pushState" : "replaceState");
}

function take(step: Step): void {
  remember("undo", step, shownIn(viewOf(step.id)));
  stack("redo", step.shown).length = 0;
  write(step.id, step.to);
  show(step.shown);
}

/** Changes some fields of an entry. Changes in a row with the same `gesture` are one step for Undo. */
export function edit(id: Id, change: Fields, gesture = ""): void {
  const fields = fieldsOf(id);
  if (!fields || holds(id, change)) return;
  const from = Object.fromEntries(Object.keys(change).map((name) => [name, fields[name] ?? ""]));
  const goesOn = gesture !== "" && gesture === burst.gesture && Date.now() - burst.time < BURST_MS;
  const last = stack("undo", id).at(-1);
  if (goesOn && last?.from && holds(id, last.from)) {
    last.from = { ...last.from, ...change };
    last.to = { ...from, ...last.to };
  } else {
    remember("undo", { id, from, to: change, shown: id }, id);
  }
  stack("redo", id).length = 0;
  write(id, change);
  burst = { gesture, time: Date.now() };
  set({});
}

/** Adds the computer's move. Undo takes it back with the move that it answered, or it would be made again. */
export function answerWith(id: Id, moves: string): void {
  const last = stack("undo", id).at(-1);
  if (last?.from && "moves" in last.from && holds(id, last.from))
    last.from = { ...last.from, moves };
  write(id, { moves });
  set({});
}

/** Edits what a view shows. */
export function update<V extends View>(view: V, change: Change<V>, gesture?: string): void {
  edit(shownIn(view), change, gesture);
}

/** Adds an entry to a view's list, and shows it. */
export function add<V extends View>(view: V, given: Change<V>): void {
  const id = newId(view);
  take({ id, from: null, to: { title: "", ...given }, shown: id });
}

export function copy(id: Id): void {
  const [view, fields] = [viewOf(id), fieldsOf(id) ?? {}];
  add(view, { ...fields, title: `${nameOf(view, fields)} copy` });
}

export function remove(id: Id): void {
  const [view, from] = [viewOf(id), fieldsOf(id)];
  if (!from || !isStored(id)) return;
  // What is shown next is known only once this is gone.
  save(id, null);
  take({ id, from, to: null, shown: usualEntry(view) });
  set({ notice: `“${nameOf(view, from)}” is deleted. Undo brings it back.` });
}

/** Adds a link to the user's list. */
export function keep(id: Id): void {
  write(id, { title: "" });
  show(id);
}

/** The entry that a view shows, unless that is someone else's. */
export function ownEntry(view: View): Id {
  return isLink(shownIn(view)) ? usualEntry(view) : shownIn(view);
}

export function travel(direction: Direction): void {
  const shown = shownIn(state.view);
  const [step, steps] = [nextStep(direction, shown), stack(direction, shown)];
  if (!step) return;
  steps.length = steps.indexOf(step);
  remember(direction === "undo" ? "redo" : "undo", step, shown);
  write(step.id, step.to);
  show(step.shown);
}

function followAddress(): void {
  burst = { gesture: "", time: 0 };
  const link = read(location.hash.slice(1));
  if (!link) {
    const isDamaged = location.hash !== "";
    const fault = "That link is damaged or cut short, so it was not opened.";
    return set({ fault: isDamaged ? fault : undefined });
  }
  const { fields, outlook } = split(link.fields);
  // An address that this page wrote may be out of date, and so its entry counts.
  const known = (history.state as { id?: Id } | null)?.id;
  const isKnown = known && viewOf(known) === link.view && (isStored(known) || isLink(known));
  const id = isKnown ? known : entryFor(link.view, fields);
  set({ ...showing(id), ...(link.view === "variant" && { outlook }) });
}

export function useStore(): State {
  const [, setState] = useState(state);
  useLayoutEffect(() => void (listener = setState), []);
  return state;
}

addEventListener("popstate", followAddress);
// A page that the browser kept for Back has missed what the other tabs did meanwhile.
for (const event of ["storage", "pageshow"]) addEventListener(event, () => set({}));
followAddress();
