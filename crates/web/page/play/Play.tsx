import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAction, useAnswer } from "../engine/hooks";
import type { ArmyPiece, Game, LegalMove, Side, Text } from "../engine/protocol";
import { Board, type Handlers } from "../parts/Board";
import { Fault, once, Progress, TextField, Tick } from "../parts/controls";
import { squareAt } from "../parts/cursor";
import { edit, show, shownIn } from "../work/store";
import { Face } from "./Arrange";
import { Choices } from "./Choices";

interface Props {
  text: Text;
  moves: string;
  viewer: string;
  army: ArmyPiece[];
}

const pathOf = ({ from, victims, to }: LegalMove): string => [from, ...victims, to].join(" ");

export function Play({ text, moves, viewer, army }: Props): JSX.Element {
  /** A square and any victims chosen so far, the symbol of a piece in hand, or a move whose wall is yet to be placed. */
  const [selected, setSelected] = useState("");
  /** The moves between two squares, where there are several. */
  const [choices, setChoices] = useState<LegalMove[]>([]);
  const asked = useAnswer("play", { text, moves, selected, viewer });
  useLayoutEffect(() => {
    setSelected("");
    setChoices([]);
  }, [moves, text.ini, text.name]);

  const game = asked.answer?.game;
  if (!game) {
    const refusal = asked.answer?.refusal;
    return (
      <div aria-busy={asked.isBusy}>
        <Fault text={asked.error ?? refusal} />
        {refusal && <p>Its pieces, its review and its rules page can still be seen.</p>}
        <Progress of={asked} />
      </div>
    );
  }
  const played = game.history.map(({ uci }) => uci);
  const legal = asked.question?.moves === moves ? game.legal : [];
  const pass = legal.find(({ isPass }) => isPass);
  const id = shownIn("variant");
  const go = (line: string[]): void => edit(id, { moves: line.join(" ") });

  const halfMade = legal.find(({ uci }) => uci === selected);

  function choose(move: LegalMove): void {
    setChoices([]);
    if (move.walls.length > 1) setSelected(move.uci);
    else go([...played, move.uci]);
  }

  function tryWall(square: string): boolean {
    const wall = halfMade?.walls.find((wall) => wall.square === square);
    if (wall) go([...played, wall.uci]);
    return halfMade !== undefined;
  }

  /** `path` is a start, and any victims that were chosen. To press the last of those again stops there. */
  function tryMove(path: string, to: string): boolean {
    const stopsOnVictim = path.endsWith(` ${to}`);
    const longer = stopsOnVictim ? path : `${path} ${to}`;
    if (!stopsOnVictim && legal.some((move) => pathOf(move).startsWith(`${longer} `))) {
      setChoices([]);
      setSelected(longer);
      return true;
    }
    const exact = legal.filter((move) => pathOf(move) === longer && !move.isPass);
    // A checker may also be put straight on its landing square.
    const jumps = legal.filter((move) => move.from === path && move.to === to && path !== to);
    const found = exact.length > 0 ? exact : jumps;
    // A piece may promote where it stands, and a double click must not do that unasked.
    if (found.length === 1 && path !== to) found.forEach(choose);
    else setChoices(found);
    return found.length > 0;
  }

  const isHalfMade = halfMade !== undefined || selected.includes(" ");
  const canMove = (from: string): boolean =>
    !isHalfMade && legal.some((move) => move.from === from);
  const handlers: Handlers = {
    onPress: (square) =>
      tryWall(square) || tryMove(selected, square) || setSelected(canMove(square) ? square : ""),
    canCarry: canMove,
    onDrop: tryMove,
  };
  function newGame(): void {
    setSelected("");
    go([]);
  }

  const takeBack = (): void => (isHalfMade ? setSelected("") : go(played.slice(0, -1)));
  const pocket = (side: Side): JSX.Element => (
    <Pocket side={side} game={game} selected={selected} onSelect={setSelected} onDrop={tryMove} />
  );

  return (
    <div class="columns" aria-busy={asked.isBusy}>
      <div class="lead">
        <p class="sentence" role="status">
          {game.state}
        </p>
        <Fault text={asked.error ?? game.fault} />
      </div>
      <div class="stage">
        {pocket(viewer === "white" ? "black" : "white")}
        <Board drawing={game.drawing} name="game" handlers={handlers} />
        {pocket(viewer === "white" ? "white" : "black")}
        {choices.length > 0 && (
          <Choices moves={choices} army={army} onChoose={choose} onCancel={() => setChoices([])} />
        )}
      </div>
      <div class="rest">
        <div class="row">
          <button aria-disabled={played.length === 0 && !isHalfMade} onClick={takeBack}>
            Take back
          </button>
          <button onClick={once(newGame)}>New game</button>
          {pass && <button onClick={() => go([...played, pass.uci])}>Pass</button>}
          <Tick
            label="Black at the bottom"
            value={viewer === "black"}
            onChange={(is) => show(id, { viewer: is ? "black" : "white" })}
          />
        </div>
        <TypedMoves text={text} played={played} onPlayed={go} />
        <p role="status">{game.claim && `A player may claim ${game.claim}.`}</p>
        {game.note && <p class="faint">Note: {game.note}.</p>}
        <h2>Moves</h2>
        <p class="moves">
          {game.history.map(({ san, side, number }, ply) =>
            side === "white"
              ? `${number}.\u00a0${san} `
              : ply === 0
                ? `${number}…\u00a0${san} `
                : `${san} `,
          )}
          {played.length === 0 && "None yet."}
        </p>
        <p class="faint">
          <code>{game.fen}</code>
        </p>
      </div>
    </div>
  );
}

interface PocketProps {
  side: Side;
  game: Game;
  selected: string;
  onSelect: (symbol: string) => void;
  onDrop: (symbol: string, square: string) => void;
}

function Pocket({ side, game, selected, onSelect, onDrop }: PocketProps): JSX.Element {
  return (
    <div class="pocket" role="group" aria-label={`In ${side}'s hand`}>
      {game.pockets
        .filter(({ piece }) => piece.side === side)
        .map(({ piece, count }) => (
          <button
            key={piece.symbol}
            disabled={side !== game.turn}
            aria-pressed={selected === piece.symbol}
            onClick={({ detail }) => detail === 0 && onSelect(piece.symbol)}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              onSelect(piece.symbol);
            }}
            onPointerUp={(event) => onDrop(piece.symbol, squareAt(event) ?? "")}
          >
            <Face piece={piece} /> {count}
          </button>
        ))}
    </div>
  );
}

function TypedMoves({
  text,
  played,
  onPlayed,
}: {
  text: Text;
  played: string[];
  onPlayed: (line: string[]) => void;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useState<string | null>();
  const [act, error] = useAction();

  function submit(event: Event): void {
    event.preventDefault();
    act(
      "play",
      () => ({ text, moves: [...played, typed].join(" "), selected: "", viewer: "white" }),
      ({ game }) => {
        setFault(game?.fault);
        if (!game || game.fault) return;
        setTyped("");
        onPlayed(game.history.map(({ uci }) => uci));
      },
    );
  }

  return (
    <form data-scratch onSubmit={submit}>
      <div class="row">
        <TextField
          label="Type moves"
          placeholder="e4 e5 or g1f3"
          value={typed}
          onChange={setTyped}
        />
        <button>Make them</button>
      </div>
      <Fault text={error ?? fault} />
    </form>
  );
}
