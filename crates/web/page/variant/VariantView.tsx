import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useAnswer } from "../engine/hooks";
import type { Setup } from "../engine/protocol";
import { type Catalogue, Choice, Tabs } from "../parts/controls";
import { Play } from "../play/Play";
import { Playtest } from "../playtest/Playtest";
import { introOf, type Work } from "../work/fields";
import { show, shownIn, update } from "../work/store";
import { Edit } from "./Edit";
import { Problem } from "./Problem";
import { Review } from "./Review";
import { RulesPage } from "./RulesPage";

const TABS: [string, string][] = [
  ["edit", "Edit"],
  ["review", "Review"],
  ["play", "Play"],
  ["playtest", "Playtest"],
  ["problem", "Problem"],
  ["page", "Rules page"],
];

export function VariantView({
  fields,
  catalogue,
}: {
  fields: Work["variant"];
  catalogue?: Catalogue;
}): JSX.Element {
  const { tab, ini, name } = fields;
  const text = { ini, name };
  const check = useAnswer("check", { text });
  const lastGood = useRef<Setup | null>(null);
  const setup = (lastGood.current = check.answer?.setup ?? lastGood.current);
  const names = check.answer?.names ?? [];
  const title = check.answer?.name ?? "variant";
  const army = setup?.army ?? [];
  const error = check.error ?? (check.answer?.setup === null ? "The ini has a fault." : undefined);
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
            onChange={(name) => update("variant", { name, start: "", moves: "" })}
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
        <Edit
          ini={ini}
          setup={setup}
          state={{ isBusy: check.isBusy, error }}
          catalogue={catalogue}
        />
      )}
      {tab === "review" && <Review text={text} army={army} />}
      {tab === "play" && <Play fields={fields} name={title} army={army} />}
      {tab === "playtest" && <Playtest fields={fields} name={title} />}
      {tab === "problem" && <Problem fields={fields} army={army} />}
      {tab === "page" && (check.answer ?? check.error) && (
        <RulesPage text={text} intro={introOf(fields, title)} name={title} />
      )}
    </>
  );
}
