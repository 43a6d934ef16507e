import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/hooks";
import type { Answer, Frame } from "../engine/protocol";
import { Board } from "../parts/Board";
import { Fading, Fault, Progress, TextField } from "../parts/controls";
import { update } from "../work/store";

interface Props {
  piece: string;
  partner: string;
  frame: Frame;
}

export function Mate({ piece, partner, frame }: Props): JSX.Element {
  const asked = useAnswer("mate", { pieces: partner.trim() ? [piece, partner] : [piece], frame });
  const error = asked.isBusy ? undefined : asked.error;
  const mate = error ? undefined : asked.answer;
  return (
    <section aria-label="Mate" aria-busy={asked.isBusy}>
      <h2>Can it mate?</h2>
      {mate && (
        <Fading of={asked}>
          <p>
            <strong>{mate.verdict}</strong> {mate.details.join(" ")}
          </p>
        </Fading>
      )}
      <Fault text={error} />
      <Progress of={asked} />
      <TextField
        label="With a second piece"
        placeholder="none"
        value={partner}
        onChange={(partner) => update("piece", { partner }, "partner")}
      />
      {mate && mate.line.length > 0 && (
        <details>
          <summary>Step through the longest mate</summary>
          <Fading of={asked}>
            <Steps key={mate.line.join()} mate={mate} />
          </Fading>
        </details>
      )}
    </section>
  );
}

function Steps({ mate: { line, steps } }: { mate: Answer<"mate"> }): JSX.Element {
  const [ply, setPly] = useState(0);
  const move = `${Math.ceil(ply / 2)}${ply % 2 === 1 ? "." : "…"} ${line[ply - 1]}`;
  const caption = ply === 0 ? "The start" : ply === line.length ? `${move}, checkmate` : move;
  return (
    <>
      <div class="row">
        <button aria-disabled={ply === 0} onClick={() => setPly(Math.max(ply - 1, 0))}>
          Previous
        </button>
        <input
          type="range"
          aria-label="Move"
          aria-valuetext={caption}
          min={0}
          max={line.length}
          value={ply}
          onInput={(event) => setPly(event.currentTarget.valueAsNumber)}
        />
        <button
          aria-disabled={ply === line.length}
          onClick={() => setPly(Math.min(ply + 1, line.length))}
        >
          Next
        </button>
      </div>
      <p aria-live="polite">{caption}</p>
      <Board drawing={steps[ply]} name="mate" />
    </>
  );
}
