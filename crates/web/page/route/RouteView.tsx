import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/hooks";
import type { Answer } from "../engine/protocol";
import { Board, type Handlers } from "../parts/Board";
import { type Catalogue, FrameFields, PieceField, Progress, Tick, Tools } from "../parts/controls";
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
  const { walls, enemies, holes, absent, zone } = current("route");
  switch (tool) {
    case "from":
    case "to":
      return { [tool]: square };
    case "zone":
      return painted({ zone }, square, isRemoving ? undefined : tool);
    case "erase":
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
    update("route", applied(tool, isRemoving, square), gesture);
  }

  const handlers: Handlers = {
    onSweep,
    onPress(square) {
      const now = current("route");
      const isRemoving = tool !== "erase" && has(now[tool], square);
      stroke.current = { tool, isRemoving, gesture: `stroke ${performance.now()}` };
      onSweep(square);
    },
  };

  return (
    <div class="columns" aria-busy={asked.isBusy}>
      <div class="lead">
        <PieceField
          value={fields.piece}
          onChange={(piece) => update("route", { piece }, "piece")}
          error={asked.error}
          catalogue={catalogue}
        />
      </div>
      <div class="stage">
        <Board drawing={asked.answer?.board} name="route" handlers={handlers} />
        <Tools label="A press puts down" value={tool} onChange={setTool} options={TOOLS} />
        <div class="row">
          <Tick
            label="It moves as Black"
            value={fields.side === "black"}
            onChange={(is) => update("route", { side: is ? "black" : "white" })}
          />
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
        <div aria-live="polite">{asked.answer && <Result answer={asked.answer} />}</div>
        <Progress of={asked} />
        <FrameFields
          frame={frame}
          onChange={(change, gesture) => update("route", change, gesture)}
        />
        <Paste />
        {asked.answer?.map && (
          <section aria-label="Distances">
            <h2>Distances</h2>
            <p>{asked.answer.reach}.</p>
            <Board drawing={asked.answer.map} name="distances" />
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
