// Finds squares in a drawn board, for a pointer and for the keyboard.

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export type Point = Pick<PointerEvent, "clientX" | "clientY">;

export function squareAt({ clientX, clientY }: Point): string | undefined {
  const under = document.elementsFromPoint(clientX, clientY);
  return (
    under.find((element) => element.matches(".live .square"))?.getAttribute("data-square") ??
    undefined
  );
}

/** A quick pointer is seen only now and then, and must not skip the squares on its way. */
export function squaresBetween(board: Element, from: Point, to: Point): string[] {
  const [dx, dy] = [to.clientX - from.clientX, to.clientY - from.clientY];
  const stride = Math.max((squareIn(board)?.getBoundingClientRect().width ?? 0) / 2, 1);
  const count = Math.ceil(Math.hypot(dx, dy) / stride);
  return Array.from({ length: count }, (_, index) => (index + 1) / count).flatMap(
    (part) =>
      squareAt({ clientX: from.clientX + part * dx, clientY: from.clientY + part * dy }) ?? [],
  );
}

export function squareIn(board: Element, name?: string): SVGGraphicsElement | null {
  return (
    board.querySelector<SVGGraphicsElement>(`.square[data-square="${name}"]`) ??
    board.querySelector(".square")
  );
}

function middleOf(square: SVGGraphicsElement): [number, number] {
  const { x, y, width, height } = square.getBBox();
  return [x + width / 2, y + height / 2];
}

/** The nearest square in the direction of an arrow key; `undefined` for another key. */
export function beside(square: SVGGraphicsElement, key: string): SVGGraphicsElement | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const [x, y] = middleOf(square);
  let [best, least] = [square, Infinity];
  for (const other of square.parentElement?.querySelectorAll<SVGGraphicsElement>(".square") ?? []) {
    const [dx, dy] = [middleOf(other)[0] - x, middleOf(other)[1] - y];
    const [ahead, aside] = [dx * step[0] + dy * step[1], dx * step[1] - dy * step[0]];
    // Of two hexagons that are as near, opposite keys take opposite ones, and so undo each other.
    const cost = ahead + Math.abs(aside) + aside / 100;
    if (ahead > 1 && Math.abs(aside) < ahead && cost < least) [best, least] = [other, cost];
  }
  return best;
}

/** A square's name, with what the picture's text alternative says of it. */
export function spoken(board: Element, name: string): string {
  const sentences = board.querySelector("desc")?.textContent?.split(". ") ?? [];
  const about = sentences.filter(
    (text) => text.includes(":") && text.split(/[ ,.]+/).includes(name),
  );
  return [name, ...about.map((text) => text.split(":")[0])].join(", ");
}

/** Draws the piece of a square under the pointer, or back in its place. */
export function carry(board: Element, name: string, pointer?: PointerEvent): void {
  const piece = board.querySelector<SVGGElement>(`.piece[data-square="${name}"]`);
  const square = squareIn(board, name);
  if (!piece || !square) return;
  const { x, y, width, height } = square.getBoundingClientRect();
  const scale = square.getBBox().width / width;
  piece.parentElement?.append(piece);
  piece.style.translate = pointer
    ? `${(pointer.clientX - x - width / 2) * scale}px ${(pointer.clientY - y - height / 2) * scale}px`
    : "";
}
