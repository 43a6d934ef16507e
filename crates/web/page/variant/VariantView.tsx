import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useAnswer } from "../engine/hooks";
import type { Setup } from "../engine/protocol";
import { type Catalogue, Choice, Fault, Tabs } from "../parts/controls";
import type { Work } from "../work/fields";
import { show, shownIn, update } from "../work/store";
import { Arrange } from "./Arrange";
import { Editor } from "./Editor";
import { Play } from "./Play";
import { Review } from "./Review";
import { RulesPage } from "./RulesPage";
import { Sources } from "./Sources";

const TABS: [string, string][] = [
  ["edit", "Edit"],
  ["review", "Review"],
  ["play", "Play"],
  ["page", "Rules page"],
];

export function VariantView({
  fields,
  catalogue,
}: {
  fields: Work["variant"];
  catalogue?: Catalogue;
}): JSX.Element {
  const { tab, ini, name, moves, viewer, intro } = fields;
  const text = { ini, name };
  const check = useAnswer("check", { text });
  const lastGood = useRef<Setup | null>(null);
  const setup = (lastGood.current = check.answer?.setup ?? lastGood.current);
  const names = check.answer?.names ?? [];
  const title = check.answer?.name ?? "variant";
  return (
    <>
      <div class="row spread">
        <Tabs
          label="Parts of the variant"
          value={tab}
          onChange={(tab) => show(shownIn("variant"), { tab })}
          options={TABS}
        />
        {names.length > 1 && (
          <Choice
            label="Section"
            value={title}
            onChange={(name) => update("variant", { name, moves: "" })}
          >
            {names.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </Choice>
        )}
      </div>
      {tab === "edit" && (
        <div class="columns" aria-busy={check.isBusy}>
          <div class="lead">
            <Sources ini={ini} catalogue={catalogue} />
            <Editor ini={ini} remarks={check.error ? [] : (check.answer?.remarks ?? [])} />
            <Fault text={check.error} />
          </div>
          <div class="stage">{setup && <Arrange setup={setup} />}</div>
        </div>
      )}
      {tab === "review" && <Review text={text} army={setup?.army ?? []} />}
      {tab === "play" && (
        <Play text={text} moves={moves} viewer={viewer} army={setup?.army ?? []} />
      )}
      {tab === "page" && <RulesPage text={text} intro={intro} name={title} />}
    </>
  );
}
