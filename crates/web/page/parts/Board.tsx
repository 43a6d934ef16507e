// A picture from the libraries, which may take presses, strokes and drags.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Drawing } from "../engine/protocol";
import { Drawn } from "./controls";
import { beside, spoken, squareIn } from "./cursor";
import { download } from "./download";
import { type Handlers, useStrokes } from "./strokes";

/** In a drawing's own units, of which a square has 40. */
const LARGE = 14 * 40;
const HUGE = 24 * 40;

interface Props {
  drawing?: Drawing;
  /** What the picture is of, for its button and its file. */
  name: string;
  handlers?: Handlers;
}

export function Board({ drawing, name, handlers }: Props): JSX.Element {
  const [isZoomed, setZoomed] = useState(false);
  if (!drawing) return <div class="board empty" />;
  const [, width = 0, height = 0] =
    /viewBox="\S+ \S+ (\S+) (\S+)"/.exec(drawing.html)?.map(Number) ?? [];
  const isLarge = Math.max(width, height) > LARGE;
  const zoom = isLarge && isZoomed;
  return (
    <div class={Math.max(width, height) > HUGE ? "board huge" : "board"}>
      <div
        class={zoom ? "zoomed" : undefined}
        style={{ "--width": `${0.8 * width}px` }}
        tabIndex={zoom && !handlers ? 0 : undefined}
      >
        {handlers ? (
          <Live html={drawing.html} name={name} handlers={handlers} />
        ) : (
          <Drawn html={drawing.html} />
        )}
      </div>
      <button
        class="plain"
        aria-label={`Download SVG: ${name}`}
        onClick={() => download(`${name}.svg`, drawing.svg)}
      >
        Download SVG
      </button>
      {isLarge && (
        <button
          class="plain"
          aria-label={`Zoom ${zoom ? "out" : "in"}: ${name}`}
          onClick={() => setZoomed(!zoom)}
        >
          Zoom {zoom ? "out" : "in"}
        </button>
      )}
    </div>
  );
}

function Live({
  html,
  name,
  handlers,
}: {
  html: string;
  name: string;
  handlers: Handlers;
}): JSX.Element {
  const helpId = useId();
  const board = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<string>();
  const [words, setWords] = useState("");

  useLayoutEffect(() => {
    const square = board.current && squareIn(board.current, cursor);
    if (!board.current || !square) return;
    const ring = square.cloneNode() as SVGGraphicsElement;
    ring.setAttribute("class", "cursor");
    ring.removeAttribute("data-square");
    square.ownerSVGElement?.append(ring);
    if (cursor) setWords(spoken(board.current, cursor));
    return () => ring.remove();
  }, [html, cursor]);

  const strokes = useStrokes({
    ...handlers,
    onPress(square) {
      setCursor(square);
      handlers.onPress(square);
    },
  });

  return (
    <>
      <div
        ref={board}
        class="live"
        role="application"
        aria-label={name}
        aria-describedby={helpId}
        tabIndex={0}
        {...strokes}
        onKeyDown={(event) => {
          const square = squareIn(event.currentTarget, cursor);
          if (!square || event.altKey || event.metaKey) return;
          const next = beside(square, event.key);
          next?.scrollIntoView({ block: "nearest", inline: "nearest" });
          if (next) setCursor(next.dataset.square);
          else if (["Enter", " "].includes(event.key))
            handlers.onPress(square.dataset.square ?? "");
          else return;
          event.preventDefault();
        }}
      >
        <Drawn html={html} />
      </div>
      <p id={helpId} hidden>
        The arrow keys choose a square, and Enter presses it.
      </p>
      <p class="unseen" aria-live="polite">
        {words}
      </p>
    </>
  );
}
