// What Undo and Redo would do. Each tab has steps of its own, and keeps them by the entry that it shows.
import { holds, isStored } from "./entries";
import type { Fields } from "./fields";
import type { Id } from "./storage";

export type Direction = "undo" | "redo";

/** A change to some fields of an entry. `null` stands for no entry at all. */
export interface Step {
  id: Id;
  from: Fields | null;
  to: Fields | null;
  /** What is shown after it. */
  shown: Id;
}

const MOST_STEPS = 200;

const stacks = new Map<`${Direction} ${Id}`, Step[]>();

export function stack(direction: Direction, shown: Id): Step[] {
  const steps = stacks.get(`${direction} ${shown}`) ?? [];
  stacks.set(`${direction} ${shown}`, steps);
  return steps;
}

/** Keeps the way back from a step that was taken while `shown` was shown. */
export function remember(direction: Direction, step: Step, shown: Id): void {
  const steps = stack(direction, step.shown);
  steps.push({ id: step.id, from: step.to, to: step.from, shown });
  if (steps.length > MOST_STEPS) steps.shift();
}

/** A step is passed over once another tab has changed its fields, since it would destroy that work. */
export function nextStep(direction: Direction, shown: Id): Step | undefined {
  return stack(direction, shown).findLast(({ id, from }) =>
    from ? holds(id, from) : !isStored(id),
  );
}
