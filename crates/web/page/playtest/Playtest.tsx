import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { faultIn, useAnswer } from "../engine/hooks";
import type { Text, Version } from "../engine/protocol";
import { Choice, Fading, Fault, NumberField, once, Tick } from "../parts/controls";
import { download } from "../parts/download";
import { listAround } from "../work/entries";
import type { Work } from "../work/fields";
import type { Id } from "../work/storage";
import { current, shownIn, update } from "../work/store";
import { Report } from "./Report";
import { runnerState, start, stop } from "./runner";
import { allRuns, isSameText, runOf, useRuns } from "./runs";

interface Rival {
  key: string;
  label: string;
  text: Text;
  entry: Id;
}

/** What could stand beside a design: its earlier versions that were tested, and then the user's other variants. */
function rivalsOf(entry: Id, text: Text): Rival[] {
  const when = (time: number): string =>
    new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const earlier = allRuns()
    .filter((run) => run.entry === entry)
    .map(({ time, text }) => ({
      key: `${time}`,
      label: `The version of ${when(time)}`,
      text,
      entry,
    }));
  const others = listAround(entry).map(({ id, label }) => {
    const { ini, name } = current("variant", id);
    return { key: id, label, text: { ini, name }, entry: id };
  });
  const all = [...earlier, ...others].filter((rival) => !isSameText(rival.text, text));
  return all.filter(
    (rival, place) => all.findIndex((other) => isSameText(rival.text, other.text)) === place,
  );
}

export function Playtest({ fields, name }: { fields: Work["variant"]; name: string }): JSX.Element {
  useRuns();
  const [entry, text] = [shownIn("variant"), { ini: fields.ini, name: fields.name }];
  const effort = { games: fields.games, nodes: fields.nodes, hasValues: fields.values === "yes" };
  const plan = useAnswer("planPlaytest", { text, effort });
  const [chosen, setChosen] = useState<string>();
  const rivals = rivalsOf(entry, text);
  const rival = rivals.find((one) =>
    chosen === undefined ? one.entry === entry : one.key === chosen,
  );
  const subjects = [...(rival ? [rival] : []), { text, entry }].map((one) => ({ ...one, effort }));
  const runs = subjects.map(runOf);
  const done = runs.reduce((sum, run) => sum + (run?.done.length ?? 0), 0);
  const tasks = runs.reduce((sum, run) => sum + (run?.tasks ?? plan.answer?.tasks ?? 1), 0);
  const { isRunning, playing, failure } = runnerState();
  const isOwn = playing.some((subject) => isSameText(subject.text, text));
  const number = (label: string, name: "games" | "nodes"): JSX.Element => (
    <NumberField
      label={label}
      value={fields[name]}
      isFaulty={!!faultIn(plan, name)}
      onChange={(value) => update("variant", { [name]: value }, name)}
    />
  );
  const versions = runs.at(-1)
    ? runs.flatMap((run) => (run ? { text: run.text, tally: run.tally } : []))
    : [];
  return (
    <div aria-busy={plan.isBusy}>
      <fieldset class="row" disabled={isRunning}>
        {number("Games", "games")}
        {number("Nodes a move", "nodes")}
        <Choice label="Beside it" value={rival?.key ?? ""} onChange={setChosen}>
          <option value="">Only chess</option>
          {rivals.map(({ key, label }) => (
            <option key={key} value={key}>
              {label}
            </option>
          ))}
        </Choice>
        <Tick
          label="Measure the pieces' values, which takes several times as long"
          value={effort.hasValues}
          onChange={(is) => update("variant", { values: is ? "yes" : "no" })}
        />
      </fieldset>
      <Fault text={plan.error ?? (isOwn ? failure?.error : undefined)} />
      <div class="row">
        <button
          disabled={!isRunning && (!!plan.error || done === tasks)}
          onClick={once(() => (isRunning ? stop() : void start(subjects)))}
        >
          {isRunning ? "Stop" : versions.length > 0 && done < tasks ? "Go on" : "Run the playtest"}
        </button>
        {isRunning && isOwn && <progress aria-label="Playtest" max={tasks} value={done} />}
        <span class="tick" role="status">
          {isRunning
            ? isOwn
              ? "The computer is playing itself."
              : "A playtest of another version is running."
            : versions.length === 0
              ? "The computer plays both sides, and the report fills in as the games finish."
              : done === tasks
                ? "The playtest is complete."
                : `${Math.floor((100 * done) / tasks)}% has been played.`}
        </span>
      </div>
      {!plan.error &&
        plan.answer?.notes.map((note) => (
          <p key={note} class="faint">
            Note: {note}.
          </p>
        ))}
      {rival && versions.length > 1 && (
        <p>The report has “{rival.label}” first, and then the design as it is now.</p>
      )}
      {versions.length > 0 && (
        <Findings
          key={JSON.stringify(subjects)}
          versions={versions}
          name={name}
          isRunning={isRunning && isOwn}
        />
      )}
    </div>
  );
}

function Findings({
  versions,
  name,
  isRunning,
}: {
  versions: Version[];
  name: string;
  isRunning: boolean;
}): JSX.Element {
  // A report is left to finish, or games that kept coming would keep it from ever being made.
  const [asking, wasBusy] = [useRef(versions), useRef(false)];
  const [, renew] = useState({});
  if (!wasBusy.current) asking.current = versions;
  const report = useAnswer("playtestReport", { versions: asking.current });
  const isBehind = JSON.stringify(asking.current) !== JSON.stringify(versions);
  wasBusy.current = report.isBusy;
  if (isBehind && !report.isBusy) renew({});
  const [page, isBusy] = [report.answer, report.isBusy || isBehind];
  return (
    <section aria-label="The report" aria-busy={isBusy && !isRunning}>
      <Fault text={report.error} />
      {page && (
        <Fading of={{ isBusy: false, error: report.error }}>
          <button
            disabled={isBusy && !isRunning}
            onClick={() => download(`${name}-playtest.html`, page)}
          >
            Download the report
          </button>
          <Report page={page} />
        </Fading>
      )}
    </section>
  );
}
