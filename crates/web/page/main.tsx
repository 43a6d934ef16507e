import { type JSX, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { useAnswer } from "./engine/hooks";
import { Fault, Tabs } from "./parts/controls";
import { WorkBar } from "./parts/WorkBar";
import { PieceView } from "./piece/PieceView";
import { RouteView } from "./route/RouteView";
import { VariantView } from "./variant/VariantView";
import { listenForUndo } from "./work/keys";
import { current, show, type State, useStore } from "./work/store";

function App(): JSX.Element {
  const state = useStore();
  const { view, shown } = state;
  return (
    <>
      <header>
        <h1>Rayboard</h1>
        <Tabs
          label="Views"
          value={view}
          onChange={(view) => show(shown[view])}
          options={[
            ["piece", "Piece"],
            ["route", "Route"],
            ["variant", "Variant"],
          ]}
        />
      </header>
      <main>
        <WorkBar {...state} />
        <ShownView key={view} {...state} />
      </main>
    </>
  );
}

function ShownView({ view, shown }: State): JSX.Element {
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
      return <PieceView key={shown.piece} fields={current(view)} catalogue={catalogue} />;
    case "route":
      return <RouteView key={shown.route} fields={current(view)} catalogue={catalogue} />;
    case "variant":
      return <VariantView key={shown.variant} fields={current(view)} catalogue={catalogue} />;
  }
}

/** A double click on a button that changes the view must not press whatever comes to stand there. */
function guardDoubleClicks(): void {
  let first: EventTarget | null = null;
  const guard = (event: MouseEvent): void => {
    if (event.detail <= 1) first = event.target;
    else if (first instanceof HTMLButtonElement && first !== event.target) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", guard, { capture: true });
}

guardDoubleClicks();
listenForUndo();
render(<App />, document.getElementById("app") ?? document.body);
