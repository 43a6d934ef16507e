// The entries that a view can show: the user's own, its example, and those that came from links.
import { completed, EXAMPLES, type Fields, isAuthored, nameOf, split, type View } from "./fields";
import { type Id, lastEdited, load, newId, save, storedIds, viewOf } from "./storage";

/** They are kept apart, in this tab and its address. */
const links = new Map<Id, Fields>();

/** It is the same in every tab, so they follow each other from the first edit on. */
function exampleId(view: View): Id {
  return `${view}.0`;
}

export function isStored(id: Id): boolean {
  return load(id) !== null;
}

export function cameFromLink(id: Id): boolean {
  return links.has(id);
}

/** Whether it is someone's link, which the user has not kept. */
export function isLink(id: Id): boolean {
  return cameFromLink(id) && !isStored(id);
}

/** `undefined` if the entry has been deleted. */
export function fieldsOf(id: Id): Fields | undefined {
  const view = viewOf(id);
  const example = id === exampleId(view) ? split(EXAMPLES[view]).fields : undefined;
  const fields = load(id) ?? links.get(id) ?? example;
  return fields && completed(view, fields);
}

/** What a view opens with. */
export function usualEntry(view: View): Id {
  return lastEdited(view) ?? exampleId(view);
}

/** Whether an entry has all these values. */
export function holds(id: Id, values: Fields): boolean {
  const fields = fieldsOf(id);
  return Object.entries(values).every(([name, value]) => (fields?.[name] ?? "") === value);
}

/** The user's own entry that an address shows, or else a new one that is kept apart. */
export function entryFor(view: View, fields: Fields): Id {
  const own = [usualEntry(view), ...storedIds(view), exampleId(view)];
  const found = own.find((id) => holds(id, fields));
  if (found) return found;
  const id = newId(view);
  links.set(id, fields);
  return id;
}

/** Changes just these fields, or with `null` deletes the entry. A link that is edited joins the list. */
export function write(id: Id, change: Fields | null): void {
  const fields = change && { ...fieldsOf(id), ...change };
  if (!fields) links.delete(id);
  if (fields && isLink(id) && !isAuthored(viewOf(id), change)) links.set(id, fields);
  else save(id, fields);
}

/** The list that an entry stands in, with a different label for each. */
export function listAround(shown: Id): { id: Id; label: string }[] {
  const view = viewOf(shown);
  const seen = new Map<string, number>();
  return [...new Set([...storedIds(view), shown])].map((id) => {
    const name = nameOf(view, fieldsOf(id) ?? {});
    if (isLink(id)) return { id, label: `${name} (from a link)` };
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return { id, label: number === 1 ? name : `${name} (${number})` };
  });
}
