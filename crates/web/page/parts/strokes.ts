// Turns a pointer's events on a board into presses, sweeps and drops.
//
// A mouse presses as it goes down. So does a finger on a piece that it can move. Any other touch may be a
// swipe that scrolls the page, so it presses only when it ends where it began, or has been held still.
import type { TargetedPointerEvent, TargetedTouchEvent } from "preact";
import { useRef } from "preact/hooks";
import { carry, type Point, squareAt, squaresBetween } from "./cursor";

const HOLD_MS = 350;
/** How far a finger may stray, and still be held still. */
const SLOP_PIXELS = 10;

export interface Handlers {
  /** By a pointer, or by Enter or Space. */
  onPress: (square: string) => void;
  /** The pressed pointer has come to another square. */
  onSweep?: (square: string) => void;
  /** Whether a sweep from this square moves something, and so does not scroll. */
  canDrag?: (square: string) => boolean;
  canCarry?: (square: string) => boolean;
  onDrop?: (from: string, to: string) => void;
}

interface Stroke {
  from: string;
  over: string;
  last: Point;
  isCarrying: boolean;
  isPressed: boolean;
  timer?: number;
}

type OnPointer = (event: TargetedPointerEvent<HTMLDivElement>) => void;

interface Listeners extends Record<`onPointer${"Down" | "Move" | "Up" | "Cancel"}`, OnPointer> {
  onTouchStart: (event: TargetedTouchEvent<HTMLDivElement>) => void;
  onContextMenu: (event: Event) => void;
}

export function useStrokes(handlers: Handlers): Listeners {
  const stroke = useRef<Stroke | undefined>(undefined);

  function press(begun: Stroke): void {
    clearTimeout(begun.timer);
    begun.isPressed = true;
    handlers.onPress(begun.from);
  }

  function end(board: Element): Stroke | undefined {
    const ended = stroke.current;
    stroke.current = undefined;
    clearTimeout(ended?.timer);
    if (ended?.isCarrying) carry(board, ended.from);
    return ended;
  }

  return {
    onPointerDown(event) {
      const from = squareAt(event);
      // A second finger pinches.
      if (!event.isPrimary) end(event.currentTarget);
      if (!from || event.button !== 0 || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const isCarrying = handlers.canCarry?.(from) ?? false;
      const begun: Stroke = { from, over: from, last: event, isCarrying, isPressed: false };
      stroke.current = begun;
      if (event.pointerType !== "touch" || isCarrying || handlers.canDrag?.(from)) press(begun);
      else if (handlers.onSweep) begun.timer = setTimeout(() => press(begun), HOLD_MS);
    },
    onPointerMove(event) {
      const now = stroke.current;
      if (!now) return;
      if (!now.isPressed) {
        const strayed = Math.hypot(
          event.clientX - now.last.clientX,
          event.clientY - now.last.clientY,
        );
        if (strayed > SLOP_PIXELS) end(event.currentTarget);
        return;
      }
      if (now.isCarrying) carry(event.currentTarget, now.from, event);
      for (const over of handlers.onSweep
        ? squaresBetween(event.currentTarget, now.last, event)
        : []) {
        if (over !== now.over) handlers.onSweep?.(over);
        now.over = over;
      }
      now.last = event;
    },
    onPointerUp(event) {
      const [ended, to] = [end(event.currentTarget), squareAt(event)];
      if (ended && !ended.isPressed) press(ended);
      else if (ended?.isCarrying && to && to !== ended.from) handlers.onDrop?.(ended.from, to);
    },
    onPointerCancel: (event) => end(event.currentTarget),
    // A touch keeps its first target even when a new drawing has replaced that, and then reaches nothing else.
    onTouchStart({ target }) {
      const begun = stroke.current;
      if (!begun || !target) return;
      const ended = new AbortController();
      // This stops the scrolling; and the click, which would land on whatever has come under the finger.
      const claim = (event: Event): void => {
        if (begun.isPressed && event.cancelable) event.preventDefault();
        if (event.type !== "touchmove") ended.abort();
      };
      for (const type of ["touchmove", "touchend", "touchcancel"])
        target.addEventListener(type, claim, { passive: false, signal: ended.signal });
    },
    onContextMenu: (event) => stroke.current && event.preventDefault(),
  };
}
