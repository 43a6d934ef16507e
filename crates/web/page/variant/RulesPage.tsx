import type { JSX } from "preact";
import { useAnswer } from "../engine/hooks";
import type { Text } from "../engine/protocol";
import { Fading, Fault, Progress } from "../parts/controls";
import { download } from "../parts/download";
import { update } from "../work/store";

export function RulesPage({
  text,
  intro,
  name,
}: {
  text: Text;
  intro: string;
  name: string;
}): JSX.Element {
  const asked = useAnswer("page", { text, intro });
  const page = asked.answer;
  return (
    <div class="writing" aria-busy={asked.isBusy}>
      <div>
        <label class="field">
          Introduction, in Markdown
          <textarea
            rows={12}
            value={intro}
            onInput={(event) => update("variant", { intro: event.currentTarget.value }, "intro")}
          />
        </label>
        <p class="faint">
          The first heading is the title. A section that is headed with a piece's name goes beside
          that piece.
        </p>
        <button
          disabled={asked.isBusy || !!asked.error}
          onClick={() => download(`${name}.html`, page ?? "")}
        >
          Download the page
        </button>
        <Fault text={asked.error} />
        <Progress of={asked} />
      </div>
      {/* A frame that is reloaded, and not replaced, would add a step for Back. */}
      <Fading of={asked}>
        {page && <iframe key={page} title="The rules page" sandbox="" srcdoc={page} />}
      </Fading>
    </div>
  );
}
