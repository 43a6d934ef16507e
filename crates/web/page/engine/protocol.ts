// The questions that `src/lib.rs` answers. A list of squares is text, such as "a1 b2".

export type Side = "white" | "black";

export interface Frame {
  files: string;
  ranks: string;
  wrap: string;
}

/** One variant of an ini: that of this name, or else the last. */
export interface Text {
  ini: string;
  name: string;
}

/** A picture for the page, and the same as a file. */
export interface Drawing {
  html: string;
  svg: string;
}

export interface ArmyPiece {
  symbol: string;
  side: Side;
  name: string;
  sentence: string;
  icon: string;
}

export interface Remark {
  kind: "error" | "note";
  line: number | null;
  text: string;
}

export interface Setup {
  drawing: Drawing;
  army: ArmyPiece[];
}

export interface LegalMove {
  uci: string;
  san: string;
  isPass: boolean;
  /** A square, or the symbol of a piece in hand. */
  from: string;
  to: string;
  /** The symbol of the piece that the move brings in or promotes to, or else of the mover. */
  result: string;
}

export interface Game {
  drawing: Drawing;
  state: string;
  fen: string;
  turn: Side;
  history: { uci: string; san: string; side: Side; number: number }[];
  /** Why the moves after the history were not played. */
  fault: string | null;
  pockets: { piece: ArmyPiece; count: number }[];
  legal: LegalMove[];
}

export type Change = { put: string } | { moveFrom: string } | "remove";

type Painted = Record<"walls" | "enemies" | "holes" | "zone" | "fen" | "from" | "to", string>;

/** Each kind of question, with its answer. */
interface Exchanges {
  catalogue: [
    object,
    { pieces: { name: string; betza: string; game: string }[]; variants: string[] },
  ];
  diagram: [
    {
      piece: string;
      frame: Frame;
      at: string;
      friends: string;
      enemies: string;
      isUnmoved: boolean;
    },
    {
      drawing: Drawing;
      sentence: string;
      betza: string | null;
      at: string;
      friends: string;
      enemies: string;
    },
  ];
  figures: [
    { piece: string; frame: Frame },
    {
      value: string;
      caveat: string;
      meanMoves: number;
      mostMoves: number;
      crowdedMoves: number | null;
      isColourbound: boolean;
    },
  ];
  mate: [
    { pieces: string[]; frame: Frame },
    { verdict: string; details: string[]; line: string[]; steps: Drawing[] },
  ];
  compare: [
    { pieces: string[]; frame: Frame },
    {
      piece: string;
      sentence: string;
      drawing?: Drawing;
      value?: string | null;
      meanMoves?: number;
      mates?: string | null;
    }[],
  ];
  route: [
    Painted & { piece: string; frame: Frame; side: string },
    {
      board: Drawing;
      map?: Drawing;
      reach?: string;
      route?: { distance: number | null; route: string[] | null; count: string };
    },
  ];
  paste: [
    { text: string; wallCharacters: string; freeCharacters: string },
    { fields: Painted & { files: string; ranks: string; side: Side }; notes: string[] },
  ];
  derive: [{ parent: string }, string];
  check: [Text, { name: string; names: string[]; remarks: Remark[]; setup?: Setup }];
  arrange: [{ text: Text; square: string; change: Change }, string];
  addPiece: [{ text: Text; piece: string }, string];
  review: [Text, string];
  page: [{ text: Text; intro: string }, string];
  play: [
    { text: Text; moves: string; selected: string; viewer: string },
    { game?: Game; refusal?: string },
  ];
}

export type Kind = keyof Exchanges;
export type Question<K extends Kind> = Exchanges[K][0];
export type Answer<K extends Kind> = Exchanges[K][1];

/** What a worker says. All but progress ends its job. */
export type Message =
  { progress: string } | { answer: unknown } | { error: string } | { panic: string };
