// Joins the page, its worker and the WebAssembly module into one file.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 3_000_000;

function bundled(entry, define = {}) {
  const options = { entryPoints: [entry], bundle: true, minify: true, write: false, define };
  return buildSync({ ...options, target: "es2022" }).outputFiles[0].text;
}

const script = bundled("page/main.tsx", {
  WORKER_SOURCE: JSON.stringify(bundled("page/engine/worker.ts")),
});
const parts = {
  hash: createHash("sha256").update(script).digest("base64"),
  style: `<style>${bundled("page/style.css")}</style>`,
  wasm: gzipSync(readFileSync("generated/web_bg.wasm"), { level: 9 }).toString("base64"),
  script: `<script>${script}</script>`,
};
const page = readFileSync("page/index.html", "utf8").replace(
  /<!-- (\w+) -->/g,
  (_, name) => parts[name],
);
const bytes = Buffer.byteLength(page);
if (bytes > MOST_BYTES) throw new Error(`the page has ${bytes} bytes, which is past ${MOST_BYTES}`);
writeFileSync(process.argv[2], page);
console.log(`${process.argv[2]}: ${bytes} bytes`);
