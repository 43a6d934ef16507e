// The moves between two squares, where there are several. They lie over the board, beside the square
// that was pressed, so that nothing shifts or scrolls under a finger or a second click.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ArmyPiece, LegalMove } from "../engine/protocol";
import { Drawn } from "../parts/controls";
import { squareIn } from "../parts/cursor";

interface Props {
  moves: LegalMove[];
  army: ArmyPiece[];
  onChoose: (move: LegalMove) => void;
  onCancel: () => void;
}

/** Towards the middle of the board. */
function placeBeside(group: HTMLElement, name?: string): void {
  const stage = group.parentElement;
  const square = stage && squareIn(stage, name);
  if (!stage || !square?.ownerSVGElement) return;
  const [frame, board, { top, bottom }] = [
    stage.getBoundingClientRect(),
    square.ownerSVGElement.getBoundingClientRect(),
    square.getBoundingClientRect(),
  ];
  const isHigh = top + bottom < board.top + board.bottom;
  group.style.top = `${(isHigh ? bottom : top - group.offsetHeight) - frame.top}px`;
}

/** A mere sign tells these apart in SAN. */
function wordsFor({ san, turning }: LegalMove, moves: LegalMove[]): string {
  const offered = moves.find((move) => move.turning)?.turning;
  const verb = (turning ?? offered) === "demotes" ? "demote" : "promote";
  if (turning) return `${san}: ${verb}`;
  return offered ? `${san}: do not ${verb}` : san;
}

export function Choices({ moves, army, onChoose, onCancel }: Props): JSX.Element {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    if (group.current) placeBeside(group.current, moves[0]?.to);
    // The press that asked for this must first have ended, or the board would take the focus back.
    const timer = setTimeout(() =>
      group.current?.querySelector("button")?.focus({ preventScroll: true }),
    );
    return () => {
      clearTimeout(timer);
      before?.focus({ preventScroll: true });
    };
  }, [moves]);
  return (
    <fieldset
      class="choices"
      aria-label="Choose the move"
      ref={group}
      onKeyDown={({ key }) => key === "Escape" && onCancel()}
    >
      {moves.map((move) => (
        <button key={move.uci} onClick={() => onChoose(move)}>
          <Drawn html={army.find(({ symbol }) => symbol === move.result)?.icon ?? ""} inline />{" "}
          {wordsFor(move, moves)}
        </button>
      ))}
    </fieldset>
  );
}
