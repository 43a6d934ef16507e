// The questions that `src/lib.rs` answers. The build makes their types from `protocol/lib.rs`.
import type { Exchanges } from "../../generated/protocol";

export type * from "../../generated/protocol";

export type Kind = keyof Exchanges;
export type Question<K extends Kind> = Exchanges[K][0];
export type Answer<K extends Kind> = Exchanges[K][1];

/** `field` is the one at fault, if it is not the view's main one. */
export interface Failure {
  error: string;
  field?: string | null;
}

/** What a worker says. All but progress ends its job. */
export type Message = { progress: string } | { answer: unknown } | Failure | { panic: string };
