// A variant's ini, beside its start position.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction, useAnswer } from "../engine/hooks";
import type { ArmyPiece, Change, Setup } from "../engine/protocol";
import { type Catalogue, Choice, Fading, Fault, once } from "../parts/controls";
import { current, edit, shownIn } from "../work/store";
import { Arrange } from "./Arrange";
import { Editor } from "./Editor";
import { Sources } from "./Sources";

interface Props {
  ini: string;
  /** The last good one, and how far that is out of date. */
  setup: Setup | null;
  state: { isBusy: boolean; error?: string };
  catalogue?: Catalogue;
}

export function Edit({ ini, setup, state, catalogue }: Props): JSX.Element {
  const remarks = useAnswer("proofread", { ini });
  const [act, error] = useAction(ini);
  const id = shownIn("variant");

  /** A game does not outlast its start position. */
  function rewrite(ini: string, gesture?: string): void {
    if (ini !== current("variant", id).ini) edit(id, { ini, start: "", moves: "" }, gesture);
  }

  const arrange = (change: Change, square: string, gesture: string): void =>
    act(
      "arrange",
      () => ({ text: current("variant", id), square, change }),
      (ini) => rewrite(ini, gesture),
    );
  const replace = (old: string, other: string): void =>
    act("replace", () => ({ text: current("variant", id), old, new: other }), rewrite);

  return (
    <div class="columns" aria-busy={state.isBusy || remarks.isBusy}>
      <div class="lead">
        <Sources ini={ini} catalogue={catalogue} />
        <Editor ini={ini} remarks={remarks.answer ?? []} />
        <Fault text={remarks.error} />
      </div>
      <div class="stage">
        {setup && (
          <Fading of={state}>
            <Arrange name="start position" {...setup} onChange={arrange} />
            <Replacing army={setup.army} onReplace={replace} />
          </Fading>
        )}
        <Fault text={error} />
      </div>
    </div>
  );
}

function Replacing({
  army,
  onReplace,
}: {
  army: ArmyPiece[];
  onReplace: (old: string, other: string) => void;
}): JSX.Element {
  const [chosen, setChosen] = useState({ old: "", other: "" });
  const types = army.filter(({ side, symbol }) => side === "black" && !symbol.startsWith("+"));
  const known = (letter: string): string =>
    types.some(({ symbol }) => symbol === letter) ? letter : "";
  const [old, other] = [known(chosen.old), known(chosen.other)];
  const choice = (label: string, name: "old" | "other", value: string): JSX.Element => (
    <Choice
      label={label}
      value={value}
      onChange={(letter) => setChosen({ ...chosen, [name]: letter })}
    >
      <option value="" disabled>
        Pick a type
      </option>
      {types.map(({ symbol, name }) => (
        <option key={symbol} value={symbol}>
          {name} ({symbol})
        </option>
      ))}
    </Choice>
  );
  return (
    <div class="row">
      {choice("Replace", "old", old)}
      {choice("By", "other", other)}
      <button
        disabled={!old || !other || old === other}
        onClick={once(() => onReplace(old, other))}
      >
        Replace everywhere
      </button>
    </div>
  );
}
