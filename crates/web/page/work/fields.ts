// The fields of the user's work, and the text that holds a view of it in an address.

/** What a field is when an address leaves it out. Shared links depend on these names and values. */
const BLANK = {
  piece: {
    piece: "",
    cells: "square",
    edge: "6",
    files: "8",
    ranks: "8",
    wrap: "none",
    at: "",
    friends: "",
    enemies: "",
    unmoved: "no",
    partner: "",
    kept: "",
  },
  route: {
    piece: "",
    cells: "square",
    edge: "6",
    files: "8",
    ranks: "8",
    wrap: "none",
    side: "white",
    walls: "",
    enemies: "",
    holes: "",
    absent: "",
    zone: "",
    fen: "",
    from: "",
    to: "",
  },
  variant: {
    tab: "edit",
    ini: "",
    name: "",
    start: "",
    moves: "",
    viewer: "white",
    computer: "none",
    level: "casual",
    intro: "",
    problem: "",
    stipulation: "#2",
    games: "300",
    nodes: "1000",
    values: "yes",
  },
};

export type Work = typeof BLANK;
export type View = keyof Work;

/** How a variant is being looked at. That is each tab's own affair, and is not stored. */
export type Outlook = Pick<Work["variant"], "tab" | "viewer" | "computer" | "level">;

/** What is stored of a view: its other fields, and maybe a `title` for its list. */
export type Fields = Record<string, string>;

/** To change one of these is to make something of one's own. The others only try it out. */
const AUTHORED: Record<View, string[]> = {
  piece: ["title", "kept"],
  route: ["title", "walls", "enemies", "holes", "absent", "zone"],
  variant: ["title", "ini", "intro", "problem"],
};

export const VIEWS = Object.keys(BLANK) as View[];

const CHOICES: Record<string, string[] | undefined> = {
  cells: ["square", "hex-flat", "hex-pointy"],
  wrap: ["none", "files", "ranks", "both"],
  unmoved: ["no", "yes"],
  side: ["white", "black"],
  viewer: ["white", "black"],
  computer: ["none", "white", "black"],
  level: ["beginner", "casual", "club", "strong"],
  values: ["yes", "no"],
  tab: ["edit", "review", "play", "playtest", "problem", "page"],
};

/** What a new user sees. */
export const EXAMPLES: Work = {
  piece: { ...BLANK.piece, piece: "gryphon", kept: "nightrider\ngrasshopper\nmQcN" },
  route: {
    ...BLANK.route,
    piece: "knight",
    files: "10",
    walls: "d1 d2 d3 d4 d5 e1 e2 e3 e4 e5 g5 g6 g7 g8 h5 h6 h7 h8",
    from: "a1",
    to: "j8",
  },
  variant: {
    ...BLANK.variant,
    ini: `[gryphon-chess:chess]
# A letter, and its moves in Betza notation.
customPiece1 = g:FyafsF
pieceGlyphs = g:bishop+rook
promotionPieceTypes = nbrg
startFen = rnbgkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBGKBNR w KQkq - 0 1
`,
    intro: "# Gryphon Chess\n\nThe queens have flown, and *gryphons* have come to roost.\n",
  },
};

export function split(all: Fields): { fields: Fields; outlook: Outlook } {
  const { tab, viewer, computer, level, ...fields } = { ...blankOutlook(), ...all };
  return { fields, outlook: { tab, viewer, computer, level } };
}

function blankOutlook(): Outlook {
  const { tab, viewer, computer, level } = BLANK.variant;
  return { tab, viewer, computer, level };
}

/** An entry that an earlier release stored lacks the newer fields. */
export function completed(view: View, fields: Fields): Fields {
  return { ...split(BLANK[view]).fields, ...fields };
}

/** The example's introduction is not for a variant that has been typed over the example's. */
export function introOf({ intro }: Work["variant"], name: string): string {
  return intro === EXAMPLES.variant.intro && name !== "gryphon-chess" ? "" : intro;
}

export function joined<V extends View>(view: V, fields: Fields, outlook: Outlook): Work[V] {
  const given: Fields = { ...fields, ...outlook };
  const all = Object.entries(BLANK[view]).map(([name, blank]) => [name, given[name] ?? blank]);
  return Object.fromEntries(all) as Work[V];
}

export function isAuthored(view: View, change: Fields): boolean {
  return AUTHORED[view].some((name) => name in change);
}

/** What a list calls an entry: its title, or else what it holds. */
export function nameOf(
  view: View,
  { title, piece, cells = "square", edge, files, ranks, ini }: Fields,
): string {
  if (title?.trim()) return title.trim();
  switch (view) {
    case "piece":
      return piece?.trim() || "no piece";
    case "route":
      return `${piece} on ${cells === "square" ? `${files} x ${ranks}` : `a hexagon of side ${edge}`}`;
    case "variant":
      return [...(ini ?? "").matchAll(/^[ \t]*\[([^:\]\n]+)/gm)].at(-1)?.[1] ?? "no name";
  }
}

/** The view comes last, so that a link that has been cut short is known by its lack. */
export function written<V extends View>(view: V, fields: Work[V]): string {
  const blank: Record<string, string> = BLANK[view];
  const given = Object.entries<string>(fields).filter(([name, value]) => value !== blank[name]);
  return new URLSearchParams([...given, ["view", view]]).toString();
}

/** `undefined` if the text is damaged. */
export function read(text: string): { view: View; fields: Work[View] } | undefined {
  const given = new URLSearchParams(text);
  const view = VIEWS.find((known) => known === given.get("view"));
  if (!view || /%(?![0-9a-f]{2})/i.test(text)) return undefined;
  const fields = Object.entries(BLANK[view]).map(
    ([name, blank]) => [name, given.get(name) ?? blank] as const,
  );
  const isSound = fields.every(([name, value]) => CHOICES[name]?.includes(value) ?? true);
  return isSound ? { view, fields: Object.fromEntries(fields) as Work[View] } : undefined;
}
