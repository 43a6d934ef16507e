// A game's moves as text: typed, listed, opened and saved.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAction, useMessage } from "../engine/hooks";
import type { Game, Line } from "../engine/protocol";
import { Fault, once, TextField } from "../parts/controls";
import { download } from "../parts/download";
import { OpenFile } from "../parts/OpenFile";
import { edit, shownIn } from "../work/store";

interface Props {
  line: Line;
  game: Game;
  name: string;
  players: { white: string; black: string };
}

export function Record({ line, game, name, players }: Props): JSX.Element {
  const id = shownIn("variant");
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useMessage(line);
  const [opened, setOpened] = useState<{ moves: string; notes: string[] }>();
  const [act, error] = useAction(line);

  function submit(event: Event): void {
    event.preventDefault();
    const moves = [...game.history.map(({ uci }) => uci), typed].join(" ");
    act(
      "play",
      () => ({ line: { ...line, moves }, hint: "", selected: "", viewer: "white" }),
      ({ game }) => {
        setFault(game?.fault ?? undefined);
        if (!game || game.fault) return;
        setTyped("");
        edit(id, { moves: game.history.map(({ uci }) => uci).join(" ") });
      },
    );
  }

  const open = (pgn: string): void =>
    act(
      "openGame",
      () => ({ text: line.text, pgn }),
      ({ start, moves, notes }) => {
        edit(id, { start, moves });
        setOpened({ moves, notes });
      },
    );
  const save = (): void =>
    act(
      "saveGame",
      () => ({ line, ...players }),
      (pgn) => download(`${name}.pgn`, pgn),
    );

  return (
    <>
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
      </form>
      <div class="row">
        <OpenFile label="Open a PGN" onText={open} onFault={setFault} />
        <button onClick={once(save)}>Save as PGN</button>
      </div>
      <Fault text={error ?? fault} />
      <div role="status">
        {opened?.moves === line.moves &&
          opened.notes.map((note) => <p key={note}>Note: {note}.</p>)}
      </div>
      <h2>Moves</h2>
      <p class="moves">
        {game.history.map(({ san, side, number }, ply) =>
          side === "white"
            ? `${number}.\u00a0${san} `
            : ply === 0
              ? `${number}…\u00a0${san} `
              : `${san} `,
        )}
        {game.history.length === 0 && "None yet."}
      </p>
      <p class="faint">
        <code>{game.fen}</code>
      </p>
    </>
  );
}
