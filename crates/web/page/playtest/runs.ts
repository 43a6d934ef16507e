// The last few playtests, with as much of each as has been played. All tabs share them.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Effort, Text } from "../engine/protocol";
import { type Id, loadPlaytests, savePlaytests } from "../work/storage";

/** They must leave room for the user's own work. */
const MOST_CHARACTERS = 600_000;
const MOST_RUNS = 12;

/** One version of a design, at one effort. */
export interface Subject {
  text: Text;
  effort: Effort;
}

export interface Run extends Subject {
  entry: Id;
  time: number;
  tasks: number;
  /** The numbers of the tasks that the tally has. */
  done: number[];
  tally: string;
  notes: string[];
}

/** This tab's own, which the browser may have refused to store. */
let own: Run[] = [];
const listeners = new Set<(change: object) => void>();

export function isSameText(a: Text, b: Text): boolean {
  return a.ini === b.ini && a.name === b.name;
}

function isSame(a: Subject, b: Subject): boolean {
  return isSameText(a.text, b.text) && JSON.stringify(a.effort) === JSON.stringify(b.effort);
}

function stored(): Run[] {
  try {
    return JSON.parse(loadPlaytests() ?? "[]") as Run[];
  } catch {
    return [];
  }
}

/** The newest first. Of two that tabs have played alike, the longer counts. */
export function allRuns(): Run[] {
  const runs = [...own, ...stored()].sort((a, b) => b.done.length - a.done.length);
  const different = runs.filter(
    (run, place) => runs.findIndex((other) => isSame(run, other)) === place,
  );
  return different.sort((a, b) => b.time - a.time);
}

export function runOf(subject: Subject): Run | undefined {
  return allRuns().find((run) => isSame(run, subject));
}

export function keepRun(run: Run): void {
  own = [run, ...own.filter((other) => !isSame(run, other))].slice(0, MOST_RUNS);
  const runs = allRuns().slice(0, MOST_RUNS);
  while (JSON.stringify(runs).length > MOST_CHARACTERS) runs.pop();
  savePlaytests(JSON.stringify(runs));
  announce();
}

export function announce(): void {
  for (const listener of listeners) listener({});
}

/** Draws a component again whenever a playtest has gone on. */
export function useRuns(): void {
  const [, listener] = useState({});
  useLayoutEffect(() => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
