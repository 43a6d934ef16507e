// Lists of squares, as the fields hold them.

export function has(list: string, square: string): boolean {
  return list.split(" ").includes(square);
}

export function without(list: string, square: string): string {
  return list
    .split(" ")
    .filter((other) => other !== square)
    .join(" ");
}

/** The lists with a square in just one of them, or in none. */
export function painted<Name extends string>(
  lists: Record<Name, string>,
  square: string,
  chosen?: string,
): Record<Name, string> {
  const entries = Object.entries<string>(lists).map(([name, list]) => [
    name,
    `${without(list, square)} ${name === chosen ? square : ""}`.trim(),
  ]);
  return Object.fromEntries(entries) as Record<Name, string>;
}
