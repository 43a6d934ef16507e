// A board on which an army's men are put down, moved and removed.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ArmyPiece, Change, Drawing } from "../engine/protocol";
import { Board } from "../parts/Board";
import { Drawn, Tools } from "../parts/controls";
import type { Handlers } from "../parts/strokes";

interface Props {
  name: string;
  drawing: Drawing;
  /** With this, the outline can be changed too. */
  withGaps?: Drawing;
  army: ArmyPiece[];
  /** The changes of one stroke have one `gesture`. */
  onChange: (change: Change, square: string, gesture: string) => void;
}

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

export function Arrange({ name, drawing, withGaps, army, onChange }: Props): JSX.Element {
  /** `move`, `remove`, `outline` or a piece's symbol. */
  const [tool, setTool] = useState("move");
  const [held, setHeld] = useState<string>();
  const gesture = useRef("");
  /** A stroke that begins in a gap adds cells, and any other takes them away. */
  const outlining = useRef<Change>("removeCell");

  function make(change: Change, square: string): void {
    setHeld(undefined);
    onChange(change, square, gesture.current);
  }

  const paint = (square: string): void =>
    make(tool === "outline" ? outlining.current : tool === "remove" ? tool : { put: tool }, square);
  const hasPiece = (square: string): boolean =>
    !!document.querySelector(`.live .piece[data-square="${square}"]`);
  const outline: [string, string][] = withGaps ? [["outline", "Outline"]] : [];
  const handlers: Handlers = {
    onPress(square) {
      gesture.current = `stroke ${performance.now()}`;
      const isGap = document.querySelector(`.live .absent[data-square="${square}"]`);
      outlining.current = isGap ? "addCell" : "removeCell";
      if (tool !== "move") paint(square);
      else if (held) make({ moveFrom: held }, square);
      else if (hasPiece(square)) setHeld(square);
    },
    onSweep: tool === "move" ? undefined : paint,
    canCarry: (square) => tool === "move" && (held ?? square) === square && hasPiece(square),
    onDrop: (from, to) => make({ moveFrom: from }, to),
  };

  const pieces = army.map((piece): [string, JSX.Element] => [
    piece.symbol,
    <Face key={piece.symbol} piece={piece} />,
  ]);
  return (
    <>
      <Board drawing={tool === "outline" ? withGaps : drawing} name={name} handlers={handlers} />
      <p class="progress" role="status">
        {held && `Choose a square for the piece on ${held}.`}
        {tool === "outline" && "Press a cell to take it off the board, or a gap to fill it."}
      </p>
      <Tools
        label={`Arrange the ${name}`}
        value={tool}
        onChange={(tool) => {
          setTool(tool);
          setHeld(undefined);
        }}
        options={[["move", "Move"], ["remove", "Remove"], ...outline, ...pieces]}
      />
    </>
  );
}
