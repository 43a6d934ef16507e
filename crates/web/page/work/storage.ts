// The user's entries in the browser's storage. Each has a key of its own, `rayboard.<id>`, and its
// fields as JSON. All tabs share the storage, so it is read afresh each time.
import { type Fields, type Outlook, read, split, type View, VIEWS } from "./fields";

/** `<view>.<time>`, so that a view's entries sort by their age. */
export type Id = `${View}.${string}`;

const PREFIX = "rayboard.";

/** What the browser has refused to store. It lasts as long as this tab does. */
const refused = new Map<string, string | null>();

function get(key: string): string | null {
  if (refused.has(key)) return refused.get(key) ?? null;
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function put(key: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
}

function storedKeys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function isAllStored(): boolean {
  return [...refused.values()].every((text) => text === null);
}

export function newId(view: View): Id {
  return `${view}.${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
}

export function viewOf(id: Id): View {
  return id.split(".")[0] as View;
}

export function load(id: Id): Fields | null {
  try {
    return JSON.parse(get(id) ?? "null") as Fields | null;
  } catch {
    return null;
  }
}

/** `null` deletes the entry. */
export function save(id: Id, fields: Fields | null): void {
  put(id, fields && JSON.stringify(fields));
  if (!fields) return;
  put("view", viewOf(id));
  put(`last.${viewOf(id)}`, id);
}

/** A view's entries, oldest first. */
export function storedIds(view: View): Id[] {
  const keys = [...new Set([...storedKeys(), ...refused.keys()])];
  const ids = keys.filter((key): key is Id => key.startsWith(`${view}.`));
  return ids.filter((id) => load(id)).sort();
}

export function lastEditedView(): View | undefined {
  return VIEWS.find((view) => view === get("view"));
}

export function lastEdited(view: View): Id | undefined {
  const ids = storedIds(view);
  return ids.find((id) => id === get(`last.${view}`)) ?? ids.at(-1);
}

/**
 * Format version 3 kept one entry for each view, under the view's name and written as a link is.
 * This moves each into the list, and tells how its variant was being looked at.
 */
export function migrate(): Outlook | undefined {
  const lastView = get("view");
  let outlook: Outlook | undefined;
  for (const view of VIEWS) {
    const old = read(get(view) ?? "");
    if (old?.view !== view) continue;
    const [id, parts] = [newId(view), split(old.fields)];
    save(id, parts.fields);
    if (!refused.has(id)) put(view, null);
    put("view", lastView);
    if (view === "variant") outlook = parts.outlook;
  }
  return outlook;
}

/** The results of playtests can be made again, so they give way when the browser's storage is full. */
export function savePlaytests(text: string): void {
  try {
    localStorage.setItem(`${PREFIX}playtests`, text);
  } catch {
    // They last as long as this tab does.
  }
}

export function loadPlaytests(): string | null {
  return get("playtests");
}
