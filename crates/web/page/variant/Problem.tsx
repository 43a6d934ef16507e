// A position, its stipulation and its solution.
import type { JSX } from "preact";
import { faultIn, useAction, useAnswer } from "../engine/hooks";
import type { ArmyPiece, Change } from "../engine/protocol";
import { Fading, Fault, Progress, TextField } from "../parts/controls";
import type { Work } from "../work/fields";
import { current, edit, show, shownIn } from "../work/store";
import { Arrange } from "./Arrange";

export function Problem({
  fields: { ini, name, problem: fen, stipulation },
  army,
}: {
  fields: Work["variant"];
  army: ArmyPiece[];
}): JSX.Element {
  const [id, text] = [shownIn("variant"), { ini, name }];
  const board = useAnswer("problem", { text, fen });
  const hasMen = /\p{L}/u.test(fen.trim().split(" ")[0] ?? "");
  const solution = useAnswer(
    "solve",
    hasMen && !board.error ? { problem: { text, fen }, stipulation } : undefined,
  );
  const [act, error] = useAction([ini, fen]);

  const arrange = (change: Change, square: string, gesture: string): void =>
    act(
      "arrangeProblem",
      () => ({ problem: { text, fen: current("variant", id).problem }, square, change }),
      (problem) => edit(id, { problem }, gesture),
    );

  function play(start: string): void {
    edit(id, { start, moves: "" });
    show(id, { tab: "play" });
  }

  const field = (
    label: string,
    name: "problem" | "stipulation",
    value: string,
    fault?: string,
  ): JSX.Element => (
    <>
      <TextField
        label={label}
        class={name === "problem" ? "wide" : "short"}
        value={value}
        aria-invalid={!!fault}
        onChange={(value) => edit(id, { [name]: value }, name)}
      />
      <Fault text={fault} />
    </>
  );
  const solved = solution.answer;
  return (
    <div class="columns" aria-busy={board.isBusy || solution.isBusy}>
      <div class="lead">
        {field("Stipulation", "stipulation", stipulation, faultIn(solution, "stipulation"))}
        <p class="faint">
          #2 is a mate in two, h#3 a helpmate in three, and s#2 a selfmate in two. Black begins a
          helpmate, and White the others.
        </p>
        <Fault text={faultIn(board)} />
      </div>
      <div class="stage">
        {board.answer && (
          <Fading of={board}>
            <Arrange name="problem" drawing={board.answer} army={army} onChange={arrange} />
          </Fading>
        )}
        <Fault text={error} />
        <button onClick={() => edit(id, { problem: "" })}>Clear the board</button>
      </div>
      <div class="rest">
        <h2>The solution</h2>
        {!hasMen && <p>Put down the men, or paste a FEN.</p>}
        <Fault text={faultIn(solution)} />
        <Progress of={solution} />
        {solved && !solution.error && (
          <Fading of={solution}>
            <pre class="solution" role="status">
              {solved.text}
            </pre>
            <div class="row">
              <button disabled={solution.isBusy} onClick={() => play(solved.fen)}>
                Play it through
              </button>
            </div>
          </Fading>
        )}
        {field("FEN", "problem", fen, faultIn(board, "fen"))}
        <p class="faint">
          After the board, a FEN may give the side to move and the rights to castle, as in{" "}
          <code>w KQ</code>.
        </p>
      </div>
    </div>
  );
}
