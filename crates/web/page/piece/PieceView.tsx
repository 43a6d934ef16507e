import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { faultIn, useAction, useAnswer } from "../engine/hooks";
import { Board } from "../parts/Board";
import {
  type Catalogue,
  Fading,
  Fault,
  FrameFields,
  once,
  PieceField,
  Tick,
  Tools,
} from "../parts/controls";
import type { Handlers } from "../parts/strokes";
import type { Work } from "../work/fields";
import { has, painted } from "../work/squares";
import { current, edit, ownEntry, show, update } from "../work/store";
import { Comparison } from "./Comparison";
import { Figures } from "./Figures";
import { Mate } from "./Mate";

type Tool = "piece" | "friends" | "enemies" | "erase";

export function PieceView({
  fields,
  catalogue,
}: {
  fields: Work["piece"];
  catalogue?: Catalogue;
}): JSX.Element {
  const { piece, cells, edge, files, ranks, wrap, at, friends, enemies, unmoved, partner } = fields;
  const frame = { cells, edge, files, ranks, wrap };
  const kept = fields.kept.split("\n").filter((name) => name !== "");
  const diagram = useAnswer("diagram", {
    piece,
    frame,
    at,
    friends,
    enemies,
    isUnmoved: unmoved === "yes",
  });
  // All else follows the last good diagram, and so never holds up a new one.
  const drawn = diagram.question;
  const [tool, setTool] = useState<Tool>("piece");
  const [act, actionError] = useAction(piece);
  const stroke = useRef({ tool, gesture: "" });

  /** The piece is drawn in the middle until it is put elsewhere, or if its square is off the board. */
  function standing(): Record<"at" | "friends" | "enemies", string> {
    const { at, friends, enemies } = current("piece");
    const isDrawn = diagram.question?.at === at || at === "";
    return { at: isDrawn ? (diagram.answer?.at ?? at) : at, friends, enemies };
  }

  function onSweep(square: string): void {
    const { tool, gesture } = stroke.current;
    const { friends, enemies } = standing();
    update(
      "piece",
      tool === "piece" ? { at: square } : painted({ friends, enemies }, square, tool),
      gesture,
    );
  }

  function addToVariant(): void {
    const id = ownEntry("variant");
    act(
      "addPiece",
      () => ({ text: current("variant", id), piece }),
      (ini) => {
        edit(id, { ini });
        show(id, { tab: "edit" });
      },
    );
  }

  const handlers: Handlers = {
    onSweep,
    canDrag: (square) => square === standing().at,
    onPress(square) {
      const now = standing();
      const isRepeat = (tool === "friends" || tool === "enemies") && has(now[tool], square);
      const meant = square === now.at ? "piece" : isRepeat ? "erase" : tool;
      stroke.current = { tool: meant, gesture: `stroke ${performance.now()}` };
      onSweep(square);
    },
  };

  return (
    <>
      <div class="columns">
        <div class="lead">
          <PieceField
            value={piece}
            onChange={(piece) => update("piece", { piece }, "piece")}
            error={faultIn(diagram)}
            catalogue={catalogue}
          />
          <Fading of={diagram}>
            <p class="sentence" aria-live="polite">
              {diagram.answer?.sentence}
            </p>
          </Fading>
        </div>
        <div class="stage" aria-busy={diagram.isBusy}>
          <Fading of={diagram}>
            <Board drawing={diagram.answer?.drawing} name="moves" handlers={handlers} />
            <p class="faint">{diagram.answer?.hint}</p>
          </Fading>
          <Tools
            label="A press puts down"
            value={tool}
            onChange={setTool}
            options={[
              ["piece", "The piece"],
              ["friends", "A friend"],
              ["enemies", "An enemy"],
              ["erase", "Nothing"],
            ]}
          />
          <div class="row">
            <Tick
              label="It has not moved yet"
              value={unmoved === "yes"}
              onChange={(is) => update("piece", { unmoved: is ? "yes" : "no" })}
            />
            <button onClick={() => update("piece", { at: "", friends: "", enemies: "" })}>
              Reset the board
            </button>
          </div>
        </div>
        <div class="rest">
          {drawn && (
            <Fading of={diagram}>
              <Figures piece={drawn.piece} frame={drawn.frame} betza={diagram.answer?.betza} />
            </Fading>
          )}
          <div class="row">
            <button
              disabled={!!diagram.error}
              onClick={() =>
                update("piece", { kept: [...new Set([...kept, piece.trim()])].join("\n") })
              }
            >
              Keep to compare
            </button>
            <button disabled={!!diagram.error} onClick={once(addToVariant)}>
              Add to my variant
            </button>
          </div>
          <Fault text={actionError} />
          <FrameFields
            frame={frame}
            asked={diagram}
            onChange={(change, gesture) => update("piece", change, gesture)}
          />
          {drawn && (
            <Fading of={diagram}>
              <Mate piece={drawn.piece} partner={partner} frame={drawn.frame} />
            </Fading>
          )}
        </div>
      </div>
      {drawn && kept.length > 0 && (
        <Fading of={{ isBusy: false, error: diagram.field ? diagram.error : undefined }}>
          <Comparison pieces={kept} frame={diagram.error && !diagram.field ? frame : drawn.frame} />
        </Fading>
      )}
    </>
  );
}
