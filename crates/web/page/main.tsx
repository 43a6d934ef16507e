import { type JSX, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useAnswer } from "./engine/hooks";
import { Fault, Tabs } from "./parts/controls";
import { PieceView } from "./piece/PieceView";
import { RouteView } from "./route/RouteView";
import { VariantView } from "./variant/VariantView";
import { leaveShared, show, type State, useStore } from "./work/store";

function App(): JSX.Element {
  const state = useStore();
  const { view, shared, notice } = state;
  return (
    <>
      <header>
        <h1>Rayboard</h1>
        <Tabs
          label="Views"
          value={view}
          onChange={show}
          options={[
            ["piece", "Piece"],
            ["route", "Route"],
            ["variant", "Variant"],
          ]}
        />
      </header>
      <main>
        <Fault text={notice} />
        {shared.includes(view) && (
          <div class="row notice">
            <span>This came from a link. Your own work is kept apart.</span>
            <button onClick={() => leaveShared("own")}>Back to my work</button>
            <button onClick={() => leaveShared("link")}>Replace my work with this</button>
          </div>
        )}
        <ShownView key={view} {...state} />
      </main>
    </>
  );
}

function ShownView({ view, work }: State): JSX.Element {
  const catalogue = useAnswer("catalogue", {}).answer;
  const [error, reset] = useErrorBoundary() as [unknown, () => void];
  if (error instanceof Error) {
    return (
      <>
        <Fault text={`The page failed here. Your work is safe. (${error.message})`} />
        <button onClick={reset}>Try again</button>
      </>
    );
  }
  switch (view) {
    case "piece":
      return <PieceView fields={work.piece} catalogue={catalogue} />;
    case "route":
      return <RouteView fields={work.route} catalogue={catalogue} />;
    case "variant":
      return <VariantView fields={work.variant} catalogue={catalogue} />;
  }
}

render(<App />, document.getElementById("app") ?? document.body);
