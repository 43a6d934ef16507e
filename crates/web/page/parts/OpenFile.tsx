import type { JSX } from "preact";

/** An address must hold it, with each character in up to three. */
const MOST_BYTES = 500_000;

interface Props {
  label: string;
  onText: (text: string, name: string) => void;
  /** With no text, the last fault is over. */
  onFault: (text?: string) => void;
}

export function OpenFile({ label, onText, onFault }: Props): JSX.Element {
  function open(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    onFault();
    if (file.size > MOST_BYTES)
      return onFault(`${file.name} is past the limit of ${MOST_BYTES / 1000} kB.`);
    // Unlike `file.text()`, this heeds the byte-order mark of UTF-16.
    const reader = new FileReader();
    reader.onload = () => onText((reader.result as string).replace(/\r\n?/g, "\n"), file.name);
    reader.onerror = () => onFault(`${file.name} cannot be read.`);
    reader.readAsText(file);
  }

  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" onChange={(event) => open(event.currentTarget)} />
    </label>
  );
}
