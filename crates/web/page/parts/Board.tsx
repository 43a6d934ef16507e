// A picture from the libraries, which may take presses, strokes and drags.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Drawing } from "../engine/protocol";
import { Drawn } from "./controls";
import { beside, carry, spoken, squareAt, squareIn } from "./cursor";
import { download } from "./download";

export interface Handlers {
  /** By a pointer, or by Enter or Space. */
  onPress: (square: string) => void;
  /** The pressed pointer has come to another square. */
  onSweep?: (square: string) => void;
  canCarry?: (square: string) => boolean;
  onDrop?: (from: string, to: string) => void;
}

interface Props {
  drawing?: Drawing;
  /** What the picture is of, for its button and its file. */
  name: string;
  handlers?: Handlers;
}

export function Board({ drawing, name, handlers }: Props): JSX.Element {
  if (!drawing) return <div class="board empty" />;
  return (
    <div class="board">
      {handlers ? (
        <Live html={drawing.html} name={name} handlers={handlers} />
      ) : (
        <Drawn html={drawing.html} />
      )}
      <button
        class="plain"
        aria-label={`Download SVG: ${name}`}
        onClick={() => download(`${name}.svg`, drawing.svg)}
      >
        Download SVG
      </button>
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
  const stroke = useRef<{ from: string; over: string; isCarrying: boolean } | undefined>(undefined);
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

  function release(element: Element, to?: string): void {
    const ended = stroke.current;
    stroke.current = undefined;
    if (!ended?.isCarrying) return;
    carry(element, ended.from);
    if (to && to !== ended.from) handlers.onDrop?.(ended.from, to);
  }

  return (
    <>
      <div
        ref={board}
        class="live"
        role="application"
        aria-label={name}
        aria-describedby={helpId}
        tabIndex={0}
        onPointerDown={(event) => {
          const from = squareAt(event);
          if (!from || event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          stroke.current = { from, over: from, isCarrying: handlers.canCarry?.(from) ?? false };
          setCursor(from);
          handlers.onPress(from);
        }}
        // A touch is a press already. The click that follows it would land on whatever has come under the finger.
        onTouchStart={(event) => stroke.current && event.preventDefault()}
        onPointerMove={(event) => {
          if (!stroke.current) return;
          if (stroke.current.isCarrying) carry(event.currentTarget, stroke.current.from, event);
          const over = squareAt(event);
          if (!over || over === stroke.current.over) return;
          stroke.current.over = over;
          handlers.onSweep?.(over);
        }}
        onPointerUp={(event) => release(event.currentTarget, squareAt(event))}
        onPointerCancel={(event) => release(event.currentTarget)}
        onKeyDown={(event) => {
          const square = squareIn(event.currentTarget, cursor);
          if (!square || event.altKey || event.metaKey) return;
          const next = beside(square, event.key);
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
