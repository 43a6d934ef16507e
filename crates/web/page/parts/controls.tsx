// The fields and messages that the views share.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { faultIn } from "../engine/hooks";
import type { Answer, Failure, Frame } from "../engine/protocol";

export type Catalogue = Answer<"catalogue">;

interface Valued<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** A handler for a button that must not take a double click for two. */
export function once(action: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) action();
  };
}

/** HTML that the libraries made, in which a user's text is escaped. */
export function Drawn({ html, inline }: { html: string; inline?: boolean }): JSX.Element {
  const Tag = inline ? "span" : "div";
  return <Tag class="drawn" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** A message may point at a character by a caret on the next line. That must stay with it when the lines wrap. */
export function Pointed({ text }: { text: string }): JSX.Element {
  const [, before = "", line, indent = "", after = ""] =
    /^([^]*\n) {2}(.*)\n {2}( *)\^([^]*)$/.exec(text) ?? [];
  if (line === undefined) return <>{text}</>;
  const characters = Array.from(line);
  return (
    <>
      {before}
      <span class="pointed">
        {characters.slice(0, indent.length).join("")}
        <mark>
          {characters[indent.length] ?? "\u00a0"}
          <span aria-hidden>^</span>
        </mark>
        {characters.slice(indent.length + 1).join("")}
      </span>
      {after}
    </>
  );
}

/** What was answered to an earlier question is faded, and after a fault it takes no presses. */
export function Fading({
  of: { isBusy, error },
  children,
}: {
  of: { isBusy: boolean; error?: string };
  children: preact.ComponentChildren;
}): JSX.Element {
  return (
    <div class={error ? "outdated" : isBusy ? "awaited" : undefined} inert={!!error}>
      {children}
    </div>
  );
}

export function Fault({ text, id }: { text?: string | null; id?: string }): JSX.Element {
  return (
    <div id={id} role="alert">
      {text && (
        <pre class="fault">
          <Pointed text={text} />
        </pre>
      )}
    </div>
  );
}

export function Progress({ of }: { of: { isBusy: boolean; progress?: string } }): JSX.Element {
  return (
    <p class="progress" role="status">
      {of.isBusy && (
        <span aria-hidden={!of.progress}>
          <progress aria-label="Working" /> {of.progress ?? "working"}
        </span>
      )}
    </p>
  );
}

export function TextField({
  label,
  value,
  onChange,
  ...rest
}: Valued<string> & {
  placeholder?: string;
  class?: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
}): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        autocapitalize="none"
        autocomplete="off"
        spellcheck={false}
        {...rest}
      />
    </label>
  );
}

export function NumberField({
  label,
  value,
  onChange,
  isFaulty,
}: Valued<string> & { isFaulty: boolean }): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        min={1}
        value={value}
        aria-invalid={isFaulty}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function Tick({ label, value, onChange }: Valued<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Choice({
  label,
  value,
  onChange,
  children,
}: Valued<string> & { children: preact.ComponentChildren }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </div>
  );
}

export function Tools<T extends string>({
  label,
  value,
  onChange,
  options,
}: Valued<T> & { options: [T, string | JSX.Element][] }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="tools">
      <legend>{label}</legend>
      {options.map(([option, face]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {face}
        </label>
      ))}
    </fieldset>
  );
}

export function Tabs<T extends string>({
  label,
  value,
  onChange,
  options,
}: Valued<T> & { options: [T, string][] }): JSX.Element {
  return (
    <nav class="tabs" aria-label={label}>
      {options.map(([option, text]) => (
        <button key={option} aria-current={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </nav>
  );
}

export function PieceField({
  value,
  onChange,
  error,
  catalogue,
}: Omit<Valued<string>, "label"> & { error?: string; catalogue?: Catalogue }): JSX.Element {
  const faultId = useId();
  const pieces = catalogue?.pieces ?? [];
  return (
    <>
      <div class="row">
        <TextField
          label="Name or Betza notation"
          class="piece-name"
          value={value}
          onChange={onChange}
          aria-invalid={!!error}
          aria-describedby={faultId}
        />
        <Choice
          label="Catalogue"
          value={pieces.some(({ name }) => name === value) ? value : ""}
          onChange={onChange}
        >
          <option value="" disabled>
            Pick a piece
          </option>
          {[...new Set(pieces.map(({ game }) => game))].map((group) => (
            <optgroup key={group} label={group}>
              {pieces
                .filter(({ game }) => game === group)
                .map(({ name }) => (
                  <option key={name}>{name}</option>
                ))}
            </optgroup>
          ))}
        </Choice>
      </div>
      <Fault id={faultId} text={error} />
    </>
  );
}

export function FrameFields({
  frame,
  asked,
  onChange,
}: {
  frame: Frame;
  asked: Partial<Failure>;
  onChange: (change: Partial<Frame>, gesture?: string) => void;
}): JSX.Element {
  const side = (label: string, name: "files" | "ranks" | "edge"): JSX.Element => (
    <NumberField
      label={label}
      value={frame[name]}
      isFaulty={!!faultIn(asked, name, "size")}
      onChange={(value) => onChange({ [name]: value }, name)}
    />
  );
  return (
    <>
      <div class="row">
        <Choice label="Cells" value={frame.cells} onChange={(cells) => onChange({ cells })}>
          <option value="square">Squares</option>
          <option value="hex-flat">Flat hexagons</option>
          <option value="hex-pointy">Pointy hexagons</option>
        </Choice>
        {frame.cells === "square" ? (
          <>
            {side("Files", "files")}
            {side("Ranks", "ranks")}
            <Choice label="Joined edges" value={frame.wrap} onChange={(wrap) => onChange({ wrap })}>
              <option value="none">None</option>
              <option value="files">Left and right</option>
              <option value="ranks">Top and bottom</option>
              <option value="both">All</option>
            </Choice>
          </>
        ) : (
          side("On each side", "edge")
        )}
      </div>
      <Fault text={faultIn(asked, "files", "ranks", "edge", "size")} />
    </>
  );
}
