// Where a variant's text comes from, and goes to.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../engine/hooks";
import { type Catalogue, Choice, Fault, once } from "../parts/controls";
import { download } from "../parts/download";
import { add } from "../work/store";

/** An address must hold it, with each character in up to three. */
const MOST_BYTES = 500_000;

export function Sources({ ini, catalogue }: { ini: string; catalogue?: Catalogue }): JSX.Element {
  const [parent, setParent] = useState("chess");
  const [act, error] = useAction();
  const [fileError, setFileError] = useState<string>();
  const begin = (ini: string): void => add("variant", { ini });

  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    if (!file) return;
    setFileError(undefined);
    if (file.size > MOST_BYTES)
      return setFileError(`${file.name} is past the limit of ${MOST_BYTES / 1000} kB.`);
    // Unlike `file.text()`, this heeds the byte-order mark of UTF-16.
    const reader = new FileReader();
    reader.onload = () => {
      const text = reader.result as string;
      if (/[\0\ufffd]/.test(text)) setFileError(`${file.name} is not UTF-8: save it as that.`);
      else begin(text.replace(/\r\n?/g, "\n"));
    };
    reader.onerror = () => setFileError(`${file.name} cannot be read.`);
    reader.readAsText(file);
    input.value = "";
  }

  return (
    <>
      <div class="row">
        <Choice label="Built-in variant" value={parent} onChange={setParent}>
          {catalogue?.variants.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Choice>
        <button onClick={once(() => act("derive", () => ({ parent }), begin))}>
          Start from it
        </button>
        <label class="button">
          Open an ini
          <input class="unseen" type="file" onChange={(event) => open(event.currentTarget)} />
        </label>
        <button onClick={() => download("variants.ini", ini)}>Download the ini</button>
      </div>
      <Fault text={fileError ?? error} />
    </>
  );
}
