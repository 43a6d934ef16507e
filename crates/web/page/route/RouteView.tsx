import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { faultIn, useAnswer } from "../engine/hooks";
import type { Answer } from "../engine/protocol";
import { Board } from "../parts/Board";
import {
  type Catalogue,
  Fading,
  FrameFields,
  PieceField,
  Progress,
  Tick,
  Tools,
} from "../parts/controls";
import type { Handlers } from "../parts/strokes";
import type { Work } from "../work/fields";
import { has, painted, without } from "../work/squares";
import { current, update } from "../work/store";
import { Paste } from "./Paste";

type Tool = "from" | "to" | "walls" | "enemies" | "holes" | "absent" | "zone" | "erase";

const TOOLS: [Tool, string][] = [
  ["from", "Start"],
  ["to", "Target"],
  ["walls", "Wall"],
  ["enemies", "Enemy"],
  ["holes", "Hole"],
  ["absent", "Gap"],
  ["zone", "Zone"],
  ["erase", "Nothing"],
];

/** What a tool changes on a square. A stroke that began on its own paint takes that away. */
function applied(tool: Tool, isRemoving: boolean, square: string): Partial<Work["route"]> {
  const { walls, enemies, holes, absent, zone, from, to } = current("route");
  switch (tool) {
    case "from":
    case "to":
      return { [tool]: isRemoving ? "" : square };
    case "zone":
      return painted({ zone }, square, isRemoving ? undefined : tool);
    case "erase":
      // A start or a target goes first, and leaves what it stood on.
      if (square === from || square === to) return painted({ from, to }, square);
      return painted({ walls, enemies, holes, absent, zone }, square);
    default:
      return isRemoving
        ? { [tool]: without(current("route")[tool], square) }
        : painted({ walls, enemies, holes, absent }, square, tool);
  }
}

export function RouteView({
  fields,
  catalogue,
}: {
  fields: Work["route"];
  catalogue?: Catalogue;
}): JSX.Element {
  const { cells, edge, files, ranks, wrap, piece, ...onBoard } = fields;
  const frame = { cells, edge, files, ranks, wrap };
  const asked = useAnswer("route", { piece, frame, painted: onBoard });
  const [tool, setTool] = useState<Tool>("walls");
  const stroke = useRef({ tool, isRemoving: false, gesture: "" });

  function onSweep(square: string): void {
    const { tool, isRemoving, gesture } = stroke.current;
    // A start or a target that was picked up is put down again.
    update("route", applied(tool, isRemoving && tool !== "from" && tool !== "to", square), gesture);
  }

  const handlers: Handlers = {
    onSweep,
    onPress(square) {
      const now = current("route");
      const isRemoving = tool !== "erase" && has(now[tool], square);
      stroke.current = { tool, isRemoving, gesture: `stroke ${performance.now()}` };
      update("route", applied(tool, isRemoving, square), stroke.current.gesture);
    },
  };

  return (
    <div class="columns" aria-busy={asked.isBusy}>
      <div class="lead">
        <PieceField
          value={fields.piece}
          onChange={(piece) => update("route", { piece }, "piece")}
          error={faultIn(asked)}
          catalogue={catalogue}
        />
      </div>
      <div class="stage">
        <Fading of={asked}>
          <Board drawing={asked.answer?.board} name="route" handlers={handlers} />
        </Fading>
        <Tools label="A press puts down" value={tool} onChange={setTool} options={TOOLS} />
        <p class="faint for-touch">To paint with a finger, hold it still and then drag.</p>
        <div class="row">
          {asked.answer?.owner ? (
            <span class="tick">It is {asked.answer.owner}, like the man on its start.</span>
          ) : (
            <Tick
              label="It moves as Black"
              value={fields.side === "black"}
              onChange={(is) => update("route", { side: is ? "black" : "white" })}
            />
          )}
          <button
            onClick={() =>
              update("route", { walls: "", enemies: "", holes: "", absent: "", zone: "", fen: "" })
            }
          >
            Clear the board
          </button>
        </div>
      </div>
      <div class="rest">
        <Fading of={asked}>
          <div aria-live="polite">{asked.answer && <Result answer={asked.answer} />}</div>
        </Fading>
        <Progress of={asked} />
        <FrameFields
          frame={frame}
          asked={asked}
          onChange={(change, gesture) => update("route", change, gesture)}
        />
        <Paste />
        {asked.answer?.map && (
          <section aria-label="Distances">
            <h2>Distances</h2>
            <Fading of={asked}>
              <p>{asked.answer.reach}.</p>
              <Board drawing={asked.answer.map} name="distances" />
            </Fading>
          </section>
        )}
      </div>
    </div>
  );
}

function Result({ answer: { map, shortest } }: { answer: Answer<"route"> }): JSX.Element {
  if (!shortest) return <p class="sentence">Put down a {map ? "target" : "start"}.</p>;
  if (shortest.route.length === 0) return <p class="sentence">No route leads to the target.</p>;
  return (
    <>
      <dl class="figures">
        <div>
          <dt>Fewest moves</dt>
          <dd>{shortest.route.length - 1}</dd>
        </div>
        <div>
          <dt>Shortest routes</dt>
          <dd>{BigInt(shortest.count).toLocaleString("en")}</dd>
        </div>
      </dl>
      <p>
        One of them is <code>{shortest.route.join(" ")}</code>.
      </p>
    </>
  );
}
