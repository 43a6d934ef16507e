import type { JSX } from "preact";
import { useAnswer } from "../engine/hooks";
import type { Frame } from "../engine/protocol";
import { Fading, Fault, Progress } from "../parts/controls";

interface Props {
  piece: string;
  frame: Frame;
  betza?: string | null;
}

export const ABOUT_MOVES =
  "Moves are counted on an empty board. “In a crowd” is their mean when 30% of the squares have men on them.";
export const NEEDS_A_CROWD = "It needs other men to move at all.";

export function Figures({ piece, frame, betza }: Props): JSX.Element {
  const asked = useAnswer("figures", { piece, frame });
  const error = asked.isBusy ? undefined : asked.error;
  const figures = error ? undefined : asked.answer;
  return (
    <section aria-label="Figures" aria-busy={asked.isBusy}>
      {figures && (
        <Fading of={asked}>
          <dl class="figures">
            <div>
              <dt>Value</dt>
              <dd>{figures.value} pawns</dd>
            </div>
            <div>
              <dt>Mean moves</dt>
              <dd>{figures.meanMoves.toFixed(1)}</dd>
            </div>
            <div>
              <dt>Most moves</dt>
              <dd>{figures.mostMoves}</dd>
            </div>
            <div>
              <dt>In a crowd</dt>
              <dd>{figures.crowdedMoves?.toFixed(1) ?? "unknown"}</dd>
            </div>
          </dl>
          <p class="faint">
            {betza && (
              <>
                Its notation is <code>{betza}</code>.{" "}
              </>
            )}
            {figures.isColourbound && "It keeps to one colour. "}
            {figures.caveat}
          </p>
          <p class="faint">
            {ABOUT_MOVES}
            {figures.meanMoves === 0 && !!figures.crowdedMoves && ` ${NEEDS_A_CROWD}`}
          </p>
        </Fading>
      )}
      <Fault text={error} />
      <Progress of={asked} />
    </section>
  );
}
