import type { JSX } from "preact";
import { useAnswer } from "../engine/hooks";
import type { ArmyPiece, Text } from "../engine/protocol";
import { Drawn, Fading, Fault, Progress } from "../parts/controls";

export function Review({ text, army }: { text: Text; army: ArmyPiece[] }): JSX.Element {
  const asked = useAnswer("review", { text });
  return (
    <div aria-busy={asked.isBusy}>
      <Fault text={asked.error} />
      <h2>The review</h2>
      <Progress of={asked} />
      <Fading of={asked}>
        <Drawn html={asked.answer ?? ""} />
        <h2>The pieces, as White has them</h2>
        <ul class="army">
          {army
            .filter(({ side }) => side === "white")
            .map(({ symbol, name, icon, sentence }) => (
              <li key={symbol}>
                <Drawn html={icon} inline />
                <span>
                  <strong>
                    {name} ({symbol}).
                  </strong>{" "}
                  {sentence}
                </span>
              </li>
            ))}
        </ul>
      </Fading>
    </div>
  );
}
