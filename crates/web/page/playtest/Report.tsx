import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { enableReplays } from "../../../draw/src/playtest/replay.js";

/** The command's report, with its own styles. Unlike a frame, it scrolls with the page and is renewed in place. */
export function Report({ page }: { page: string }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    if (!root) return;
    const { head, body } = new DOMParser().parseFromString(page, "text/html");
    root.replaceChildren(
      ...head.querySelectorAll("style"),
      ...body.querySelectorAll("main > :not(h1, script)"),
    );
    enableReplays(root);
  }, [page]);
  return <div class="report" ref={host} />;
}
