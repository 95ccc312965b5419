import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { beforeAll, expect, test } from 'vitest';
import { findCommand } from '../../scripts/find-browser.ts';
import { inChromium, inJavaScriptCore, inNode, inQuickJs } from './engines.ts';
import { readGoldens } from './shelf.ts';

/** QuickJS has no compiler, and here it runs in WebAssembly. */
const QUICKJS_TIMEOUT_MS = 240_000;

const goldens = readGoldens();

/** Its value is a promise of JSON: each golden's trace by its name, or why it was refused. */
async function tracingScript() {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('trace.ts', import.meta.url))],
    bundle: true,
    write: false,
    globalName: 'tracer',
    target: 'es2022',
  });
  const files = JSON.stringify(goldens.map(({ name, file }) => [name, [...file]]));
  return `(async () => {
    ${outputFiles[0].text}
    const traces = {};
    for (const [name, bytes] of ${files}) {
      traces[name] = await tracer.traceOf(Uint8Array.from(bytes)).catch(String);
    }
    return JSON.stringify(traces);
  })()`;
}

let script: string;
let nodeTraces: object;

beforeAll(async () => {
  script = await tracingScript();
  nodeTraces = JSON.parse(await inNode(script));
}, 60_000);

test('Node verifies every golden replay', () => {
  expect(Object.keys(nodeTraces)).toHaveLength(goldens.length);
  expect(Object.entries(nodeTraces).filter(([, trace]) => typeof trace === 'string')).toEqual([]);
});

test('Chromium passes through the same states', async () => {
  expect(JSON.parse(await inChromium(script))).toEqual(nodeTraces);
});

test('JavaScriptCore passes through the same states', async ({ skip }) => {
  if (findCommand('jsc') === undefined && !process.env.CI) {
    const reason = 'JavaScriptCore is not checked: there is no `jsc` on the PATH';
    console.warn(reason);
    skip(reason);
  }
  expect(JSON.parse(await inJavaScriptCore(script))).toEqual(nodeTraces);
});

test('QuickJS passes through the same states', { timeout: QUICKJS_TIMEOUT_MS }, async () => {
  expect(JSON.parse(await inQuickJs(script))).toEqual(nodeTraces);
});
