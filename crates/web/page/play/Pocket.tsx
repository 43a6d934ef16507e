import type { JSX } from "preact";
import type { InHand, Side } from "../engine/protocol";
import { squareAt } from "../parts/cursor";
import { Face } from "../variant/Arrange";

interface Props {
  side: Side;
  pockets: InHand[];
  canMove: boolean;
  selected: string;
  onSelect: (symbol: string) => void;
  onDrop: (symbol: string, square: string) => void;
}

/** It has one height however many pieces it holds, so that the board stays where it is. */
export function Pocket({ side, pockets, canMove, selected, onSelect, onDrop }: Props): JSX.Element {
  const held = pockets.filter(({ piece }) => piece.side === side);
  return (
    <div class="pocket" role="group" aria-label={`In ${side}'s hand`}>
      {held.length === 0 && <span class="faint">Nothing in {side}'s hand.</span>}
      {held.map(({ piece, count }) => (
        <button
          key={piece.symbol}
          disabled={!canMove}
          aria-pressed={selected === piece.symbol}
          onClick={({ detail }) => detail === 0 && onSelect(piece.symbol)}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            onSelect(piece.symbol);
          }}
          onPointerUp={(event) => onDrop(piece.symbol, squareAt(event) ?? "")}
        >
          <Face piece={piece} /> <span class="count">{count}</span>
        </button>
      ))}
    </div>
  );
}
