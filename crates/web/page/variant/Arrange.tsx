// The start position, which is changed in the ini's text.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useAction } from "../engine/hooks";
import type { ArmyPiece, Change, Setup } from "../engine/protocol";
import { Board, type Handlers } from "../parts/Board";
import { Drawn, Fault, Tools } from "../parts/controls";
import { current, edit, shownIn } from "../work/store";

export function Face({ piece: { side, name, symbol, icon } }: { piece: ArmyPiece }): JSX.Element {
  return (
    <span class="face" title={`${side} ${name} (${symbol})`}>
      <Drawn html={icon} inline />
      <span class="unseen">
        {side} {name}
      </span>
    </span>
  );
}

export function Arrange({ setup: { drawing, withGaps, army } }: { setup: Setup }): JSX.Element {
  /** `move`, `remove`, `outline` or a piece's symbol. */
  const [tool, setTool] = useState("move");
  const [held, setHeld] = useState<string>();
  const [act, error] = useAction();
  const gesture = useRef("");
  /** A stroke that begins in a gap adds cells, and any other takes them away. */
  const outlining = useRef<Change>("removeCell");

  function make(change: Change, square: string): void {
    const [id, stroke] = [shownIn("variant"), gesture.current];
    setHeld(undefined);
    act(
      "arrange",
      () => ({ text: current("variant", id), square, change }),
      (ini) => ini !== current("variant", id).ini && edit(id, { ini, moves: "" }, stroke),
    );
  }

  const paint = (square: string): void =>
    make(tool === "outline" ? outlining.current : tool === "remove" ? tool : { put: tool }, square);
  const handlers: Handlers = {
    onPress(square) {
      gesture.current = `stroke ${performance.now()}`;
      const isGap = document.querySelector(`.live .absent[data-square="${square}"]`);
      outlining.current = isGap ? "addCell" : "removeCell";
      if (tool !== "move") paint(square);
      else if (held) make({ moveFrom: held }, square);
      else if (document.querySelector(`.live .piece[data-square="${square}"]`)) setHeld(square);
    },
    onSweep: tool === "move" ? undefined : paint,
    canCarry: (square) => tool === "move" && (held ?? square) === square,
    onDrop: (from, to) => make({ moveFrom: from }, to),
  };

  const pieces = army.map((piece): [string, JSX.Element] => [
    piece.symbol,
    <Face key={piece.symbol} piece={piece} />,
  ]);
  return (
    <>
      <Board drawing={tool === "outline" ? withGaps : drawing} name="start position" handlers={handlers} />
      <p class="progress" role="status">
        {held && `Choose a square for the piece on ${held}.`}
        {tool === "outline" && "Press a cell to take it off the board, or a gap to fill it."}
      </p>
      <Tools
        label="Arrange the start position"
        value={tool}
        onChange={(tool) => {
          setTool(tool);
          setHeld(undefined);
        }}
        options={[["move", "Move"], ["remove", "Remove"], ["outline", "Outline"], ...pieces]}
      />
      <Fault text={error} />
    </>
  );
}
