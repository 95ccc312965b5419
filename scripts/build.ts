// Builds the program into dist/cli, the library into dist/lib and the page into dist/web.
// `--only cli|lib|web` builds one of them, and `--out DIR` builds somewhere else.
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildCli } from './build/cli.ts';
import { buildLib } from './build/lib.ts';
import { buildWeb } from './build/web.ts';
import { ROOT } from './root.js';
import { fingerprintSources, removeStamp, writeStamp } from './setup/stamp.js';

const BUILDERS = { cli: buildCli, lib: buildLib, web: buildWeb };

const { values } = parseArgs({ options: { only: { type: 'string' }, out: { type: 'string' } } });
const out = resolve(values.out ?? join(ROOT, 'dist'));
const chosen = Object.entries(BUILDERS).filter(([part]) => (values.only ?? part) === part);
if (chosen.length === 0) throw new Error(`--only takes cli, lib or web, not ${values.only}`);

const fingerprint = fingerprintSources();
if (values.out === undefined) removeStamp();
for (const [part, build] of chosen) await build(join(out, part));
if (values.out === undefined && values.only === undefined) writeStamp(fingerprint);
