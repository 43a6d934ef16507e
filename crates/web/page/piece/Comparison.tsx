import type { JSX } from "preact";
import { useAnswer } from "../engine/hooks";
import type { Frame } from "../engine/protocol";
import { Board } from "../parts/Board";
import { Fading, Fault, Progress } from "../parts/controls";
import { update } from "../work/store";
import { ABOUT_MOVES, NEEDS_A_CROWD } from "./Figures";

interface Props {
  pieces: string[];
  frame: Frame;
}

export function Comparison({ pieces, frame }: Props): JSX.Element {
  const asked = useAnswer("compare", { pieces, frame });
  const mates = useAnswer("compareMates", { pieces, frame });
  const matesOf = (piece: string): string =>
    mates.isBusy ? "working" : (mates.answer?.[pieces.indexOf(piece)] ?? "unknown");
  const remove = (piece: string): void =>
    update("piece", { kept: pieces.filter((other) => other !== piece).join("\n") });
  return (
    <section aria-label="Side by side" aria-busy={asked.isBusy || mates.isBusy}>
      <h2>Side by side</h2>
      <Fault text={asked.error} />
      <Progress of={asked.isBusy ? asked : mates} />
      <Fading of={asked}>
        <ul class="cards">
          {asked.answer?.map(({ piece, drawing, sentence, value, meanMoves, crowdedMoves }) => (
            <li key={piece}>
              <h3>{piece}</h3>
              {drawing && (
                <>
                  <Board drawing={drawing} name={piece} />
                  <dl class="figures">
                    <div>
                      <dt>Value</dt>
                      <dd>{value ?? "unknown"}</dd>
                    </div>
                    <div>
                      <dt>Moves</dt>
                      <dd>
                        {meanMoves === 0 && crowdedMoves ? "none alone" : meanMoves?.toFixed(1)}
                      </dd>
                    </div>
                    <div>
                      <dt>In a crowd</dt>
                      <dd>{crowdedMoves?.toFixed(1) ?? "unknown"}</dd>
                    </div>
                    <div>
                      <dt>Mates</dt>
                      <dd>{matesOf(piece)}</dd>
                    </div>
                  </dl>
                </>
              )}
              <p>
                {sentence} {meanMoves === 0 && !!crowdedMoves && NEEDS_A_CROWD}
              </p>
              <div class="row">
                <button
                  aria-label={`Edit ${piece}`}
                  onClick={() => {
                    update("piece", { piece });
                    scrollTo(0, 0);
                  }}
                >
                  Edit
                </button>
                <button aria-label={`Remove ${piece}`} onClick={() => remove(piece)}>
                  Remove
                </button>
              </div>
            </li>
          ))}
        </ul>
      </Fading>
      <p class="faint">{ABOUT_MOVES}</p>
      {asked.answer?.some(({ value }) => value?.endsWith("?")) && (
        <p class="faint">A value with a ? is untested, and may be far off.</p>
      )}
    </section>
  );
}
