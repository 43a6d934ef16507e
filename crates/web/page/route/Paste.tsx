import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../engine/hooks";
import { Fault, TextField } from "../parts/controls";
import { edit, shownIn } from "../work/store";

export function Paste(): JSX.Element {
  const [text, setText] = useState("");
  const [wallCharacters, setWallCharacters] = useState("");
  const [freeCharacters, setFreeCharacters] = useState("");
  const [notes, setNotes] = useState<string[]>([]);
  const [act, error] = useAction([text, wallCharacters, freeCharacters]);

  function use(): void {
    const id = shownIn("route");
    setNotes([]);
    act(
      "paste",
      () => ({ text, wallCharacters, freeCharacters }),
      ({ files, ranks, painted, notes }) => {
        edit(id, { cells: "square", wrap: "none", files, ranks, ...painted });
        setNotes(notes);
      },
    );
  }

  return (
    <details data-scratch>
      <summary>Paste a grid or a FEN</summary>
      <label class="field">
        Grid or FEN
        <textarea
          rows={6}
          wrap="off"
          spellcheck={false}
          placeholder={"S..#\n.#..\n...G"}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="faint">
        In a grid, S or A is the start, and G or B the target, in either case. In a FEN, the mover's
        own men are walls. It moves as the side of the man on its start.
      </p>
      <div class="row">
        <TextField
          label="Wall characters"
          class="short"
          placeholder="#"
          value={wallCharacters}
          onChange={setWallCharacters}
        />
        <TextField
          label="Free characters"
          class="short"
          placeholder="."
          value={freeCharacters}
          onChange={setFreeCharacters}
        />
        <button onClick={use}>Use it</button>
      </div>
      <Fault text={error} />
      <div role="status">
        {notes.map((note) => (
          <p key={note}>Note: {note}</p>
        ))}
      </div>
    </details>
  );
}
