// Finds squares in a drawn board, for a pointer and for the keyboard.

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function squareAt({ clientX, clientY }: PointerEvent): string | undefined {
  const under = document.elementsFromPoint(clientX, clientY);
  return (
    under.find((element) => element.matches(".live .square"))?.getAttribute("data-square") ??
    undefined
  );
}

export function squareIn(board: Element, name?: string): SVGRectElement | null {
  return (
    board.querySelector<SVGRectElement>(`.square[data-square="${name}"]`) ??
    board.querySelector(".square")
  );
}

/** The square beside one, in the direction of an arrow key; `undefined` for another key. */
export function beside(square: SVGRectElement, key: string): SVGRectElement | undefined {
  const step = STEPS[key];
  if (!step) return undefined;
  const size = square.width.baseVal.value;
  const [x, y] = [square.x.baseVal.value + step[0] * size, square.y.baseVal.value + step[1] * size];
  return square.parentElement?.querySelector<SVGRectElement>(`[x="${x}"][y="${y}"]`) ?? square;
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
  const scale = square.width.baseVal.value / width;
  piece.parentElement?.append(piece);
  piece.style.translate = pointer
    ? `${(pointer.clientX - x - width / 2) * scale}px ${(pointer.clientY - y - height / 2) * scale}px`
    : "";
}
