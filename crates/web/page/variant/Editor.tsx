// An ini's text, with each remark on its line.
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import type { Remark } from "../engine/protocol";
import { Pointed } from "../parts/controls";
import { update } from "../work/store";

const LEAST_LINES = 12;
const MOST_TOLD = 20;
const SIGNS = { error: "✖", note: "!" };

export function Editor({ ini, remarks }: { ini: string; remarks: Remark[] }): JSX.Element {
  const [id, remarksId] = [useId(), useId()];
  const area = useRef<HTMLTextAreaElement>(null);
  const lines = ini.split("\n");
  const rows = Math.max(lines.length + 1, LEAST_LINES);
  const width = lines.reduce((most, line) => Math.max(most, line.length), 0);

  function goTo(line: number): void {
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    area.current?.focus({ preventScroll: true });
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.current?.parentElement
      ?.querySelector(`[data-line="${line}"]`)
      ?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <label class="field" for={id}>
        variants.ini
      </label>
      <div class="editor">
        <div class="sheet" style={{ width: `${width + 10}ch` }}>
          <pre aria-hidden>{lines.map((_, index) => index + 1).join("\n")}</pre>
          {remarks.map(
            ({ kind, line }, index) =>
              line !== null && (
                <div
                  key={index}
                  class={`stripe ${kind}`}
                  data-line={line}
                  style={{ top: `${line - 1}lh` }}
                  aria-hidden
                >
                  {SIGNS[kind]}
                </div>
              ),
          )}
          <textarea
            id={id}
            ref={area}
            rows={rows}
            wrap="off"
            spellcheck={false}
            autocapitalize="none"
            value={ini}
            aria-invalid={remarks.some(({ kind }) => kind === "error")}
            aria-describedby={remarksId}
            onInput={(event) => update("variant", { ini: event.currentTarget.value }, "ini")}
          />
        </div>
      </div>
      <div id={remarksId} role="status">
        {remarks.slice(0, MOST_TOLD).map(({ kind, line, text }, index) => (
          <div key={index} class={`remark ${kind}`}>
            {line !== null && (
              <button onClick={() => goTo(line)}>
                {SIGNS[kind]} Line {line}
              </button>
            )}
            <pre>
              <Pointed text={text} />
            </pre>
          </div>
        ))}
        {remarks.length > MOST_TOLD && <p>{remarks.length - MOST_TOLD} more lines are marked.</p>}
      </div>
    </>
  );
}
