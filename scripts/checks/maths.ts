// Bans unportable maths from the engine and from every game's rules.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.js';
import { unportableUses } from './portable-maths.ts';
import { conclude, sourceFiles } from './sources.ts';

const RULES = /^src\/(engine|games\/[^/]+\/rules)\//;

const files = sourceFiles().filter((path) => RULES.test(path));
const uses = files.flatMap((path) => unportableUses(path, readFileSync(join(ROOT, path), 'utf8')));
const faults = uses.map((use) => `${use} may differ between machines, which would break replays`);
conclude(
  files.length > 0 ? faults : ['No rules were found to check'],
  `Only portable maths in ${files.length} files of rules`,
);
