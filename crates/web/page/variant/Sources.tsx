// Where a variant's text comes from, and goes to.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction, useMessage } from "../engine/hooks";
import { type Catalogue, Choice, Fault, once } from "../parts/controls";
import { download } from "../parts/download";
import { OpenFile } from "../parts/OpenFile";
import { add } from "../work/store";

export function Sources({ ini, catalogue }: { ini: string; catalogue?: Catalogue }): JSX.Element {
  const [parent, setParent] = useState("chess");
  const [act, error] = useAction(ini);
  const [fileError, setFileError] = useMessage(ini);
  const begin = (ini: string): void => add("variant", { ini });

  function open(text: string, name: string): void {
    if (/[\0\ufffd]/.test(text)) setFileError(`${name} is not UTF-8: save it as that.`);
    else begin(text);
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
        <OpenFile label="Open an ini" onText={open} onFault={setFileError} />
        <button onClick={() => download("variants.ini", ini)}>Download the ini</button>
      </div>
      <Fault text={fileError ?? error} />
    </>
  );
}
