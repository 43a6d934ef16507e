// The list of the user's work in a view, with Undo and Redo.
import type { JSX } from "preact";
import { cameFromLink, fieldsOf, isLink, isStored, listAround, usualEntry } from "../work/entries";
import { nameOf, type View } from "../work/fields";
import { type Direction, nextStep } from "../work/steps";
import { type Id, isAllStored } from "../work/storage";
import { copy, edit, keep, remove, show, type State, travel } from "../work/store";
import { Choice, Fault, once, TextField } from "./controls";

const LISTS: Record<View, string> = {
  piece: "My pieces",
  route: "My routes",
  variant: "My variants",
};
const NOT_STORED = "This browser will not store your work. Keep the address, or download it.";

export function WorkBar({ view, shown, outlook, notice, fault }: State): JSX.Element {
  const id = shown[view];
  const list = listAround(id);
  // Most users have one piece and one route, and need no list of those.
  const hasList = view === "variant" || list.length > 1;
  const canManage = hasList && (view !== "variant" || outlook.tab === "edit");
  const stepper = (direction: Direction, text: string, keys: string): JSX.Element => (
    <button title={keys} aria-disabled={!nextStep(direction, id)} onClick={() => travel(direction)}>
      {text}
    </button>
  );
  return (
    <>
      <div class="work">
        {hasList && (
          <Choice label={LISTS[view]} value={id} onChange={(id) => show(id as Id)}>
            {list.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </Choice>
        )}
        {canManage && <Management id={id} view={view} />}
        <div class="row steps">
          {stepper("undo", "Undo", "Ctrl+Z")}
          {stepper("redo", "Redo", "Ctrl+Shift+Z")}
        </div>
      </div>
      <Fault text={fault ?? (isAllStored() ? undefined : NOT_STORED)} />
      <div role="status">
        {notice && <p class="notice">{notice}</p>}
        {cameFromLink(id) && <LinkNotice id={id} view={view} />}
      </div>
    </>
  );
}

/** It stays once the link is kept, or the board would move under the stroke that kept it. */
function LinkNotice({ id, view }: { id: Id; view: View }): JSX.Element {
  return (
    <div class="row notice">
      <span>This came from a link, and is {isLink(id) ? "not" : "now"} in your list.</span>
      <span class={isLink(id) ? "row" : "row spent"}>
        <button onClick={() => keep(id)}>Keep it</button>
        <button onClick={() => show(usualEntry(view))}>Back to my work</button>
      </span>
    </div>
  );
}

function Management({ id, view }: { id: Id; view: View }): JSX.Element {
  const fields = fieldsOf(id) ?? {};
  return (
    <div class="row management">
      <TextField
        label="Name in the list"
        value={fields.title ?? ""}
        placeholder={nameOf(view, fields)}
        onChange={(title) => edit(id, { title }, "title")}
      />
      <button onClick={once(() => copy(id))}>Copy</button>
      <button aria-disabled={!isStored(id)} onClick={once(() => remove(id))}>
        Delete
      </button>
    </div>
  );
}
