import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/hooks";
import type { ArmyPiece, LegalMove, Level, Side } from "../engine/protocol";
import { Board } from "../parts/Board";
import { Choice, Fading, Fault, once, Progress, Tick } from "../parts/controls";
import type { Handlers } from "../parts/strokes";
import type { Work } from "../work/fields";
import { answerWith, edit, show, shownIn } from "../work/store";
import { Choices } from "./Choices";
import { Pocket } from "./Pocket";
import { Record } from "./Record";
import { useThought } from "./thinking";

interface Props {
  fields: Work["variant"];
  name: string;
  army: ArmyPiece[];
}

const pathOf = ({ from, victims, to }: LegalMove): string => [from, ...victims, to].join(" ");

export function Play({ fields, name, army }: Props): JSX.Element {
  const { start, moves, viewer, computer, level } = fields;
  const [id, line] = [
    shownIn("variant"),
    { text: { ini: fields.ini, name: fields.name }, start, moves },
  ];
  const key = JSON.stringify(line);
  /** A square and any victims chosen so far, the symbol of a piece in hand, or a move whose wall is yet to be placed. */
  const [selected, setSelected] = useState("");
  /** The moves between two squares, where there are several. */
  const [choices, setChoices] = useState<LegalMove[]>([]);
  /** The game in which a hint was asked for. */
  const [hinted, setHinted] = useState("");
  const hint = useThought(hinted === key ? line : undefined, "strong");
  const asked = useAnswer("play", { line, hint: hint.move?.uci ?? "", selected, viewer });
  useLayoutEffect(() => {
    setSelected("");
    setChoices([]);
    setHinted("");
  }, [key, computer]);

  const game = asked.answer?.game;
  const isCurrent = !asked.error && JSON.stringify(asked.question?.line) === key;
  const played = game?.history.map(({ uci }) => uci) ?? [];
  // After a fault the moves are left as they are, until the user makes one.
  const isComputersTurn =
    isCurrent && game?.turn === computer && game.legal.length > 0 && !game.fault;
  const reply = useThought(isComputersTurn ? line : undefined, level as Level);
  useLayoutEffect(() => {
    if (reply.move) answerWith(id, [...played, reply.move.uci].join(" "));
  }, [reply.move]);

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
  const legal = isCurrent && !isComputersTurn ? game.legal : [];
  const pass = legal.find(({ isPass }) => isPass);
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
    const castlings = legal.filter((move) => move.from === path && move.rook === to);
    const found = [exact, jumps].find((moves) => moves.length > 0) ?? castlings;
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
    edit(id, { start: "", moves: "" });
  }

  /** The computer's reply goes too, or it would be made again. */
  const lastOwn = game.history.findLastIndex(({ side }) => side !== computer);
  function takeBack(): void {
    if (isHalfMade) setSelected("");
    else if (lastOwn >= 0) go(played.slice(0, lastOwn));
  }

  const pocket = (side: Side): JSX.Element | null =>
    game.pockets && (
      <Pocket
        side={side}
        pockets={game.pockets}
        canMove={side === game.turn && side !== computer}
        selected={selected}
        onSelect={setSelected}
        onDrop={tryMove}
      />
    );
  const player = (side: Side): string => (side === computer ? `Rayboard (${level})` : "?");

  return (
    <div
      class="columns"
      aria-busy={asked.isBusy || (isComputersTurn && !reply.error) || hint.isBusy}
    >
      <div class="lead">
        <Fading of={asked}>
          <p class="sentence" role="status">
            {game.state}
          </p>
        </Fading>
        <Fault text={asked.error ?? game.fault ?? reply.error ?? hint.error} />
      </div>
      <div class="stage">
        <Fading of={asked}>
          {pocket(viewer === "white" ? "black" : "white")}
          <Board drawing={game.drawing} name="game" handlers={handlers} />
          {pocket(viewer === "white" ? "white" : "black")}
        </Fading>
        {choices.length > 0 && (
          <Choices moves={choices} army={army} onChoose={choose} onCancel={() => setChoices([])} />
        )}
      </div>
      <div class="rest">
        <div class="row">
          <button aria-disabled={lastOwn < 0 && !isHalfMade} onClick={takeBack}>
            Take back
          </button>
          <button
            aria-disabled={legal.length === 0}
            onClick={() => legal.length > 0 && setHinted(key)}
          >
            Hint
          </button>
          <button onClick={once(newGame)}>New game</button>
          {pass && <button onClick={() => go([...played, pass.uci])}>Pass</button>}
        </div>
        <Progress
          of={{ isBusy: reply.isBusy || hint.isBusy, progress: "The computer is thinking." }}
        />
        <p role="status">
          {hint.move &&
            `Try ${[hint.move.san, ...hint.move.walls.map(({ square }) => square)].join(", with the wall on ")}. `}
          {isCurrent && game.claim && `A player may claim ${game.claim}.`}
        </p>
        <Opponent fields={fields} />
        {game.note && <p class="faint">Note: {game.note}.</p>}
        <Fading of={asked}>
          <Record
            line={line}
            game={game}
            name={name}
            players={{ white: player("white"), black: player("black") }}
          />
        </Fading>
      </div>
    </div>
  );
}

function Opponent({ fields: { computer, level, viewer } }: Pick<Props, "fields">): JSX.Element {
  const id = shownIn("variant");
  const play = (computer: string): void =>
    show(id, { computer, viewer: { white: "black", black: "white" }[computer] ?? viewer });
  return (
    <div class="row">
      <Choice label="The computer plays" value={computer} onChange={play}>
        <option value="none">Neither side</option>
        <option value="white">White</option>
        <option value="black">Black</option>
      </Choice>
      <Choice label="Level" value={level} onChange={(level) => show(id, { level })}>
        <option value="beginner">Beginner</option>
        <option value="casual">Casual</option>
        <option value="club">Club</option>
        <option value="strong">Strong</option>
      </Choice>
      <Tick
        label="Black at the bottom"
        value={viewer === "black"}
        onChange={(is) => show(id, { viewer: is ? "black" : "white" })}
      />
    </div>
  );
}
