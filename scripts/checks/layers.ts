// Runs dependency-cruiser, and makes sure that it saw every file: with a TypeScript that it does not
// know, it reads none and passes.
import { cruise } from 'dependency-cruiser';
import extractDepcruiseOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';
import { ROOT } from '../root.js';
import { conclude, sourceFiles } from './sources.ts';

process.chdir(ROOT);
const { output } = await cruise(['src'], await extractDepcruiseOptions('./.dependency-cruiser.js'));
if (typeof output === 'string') throw new Error(`Expected a result, but dependency-cruiser said: ${output}`);

const files = sourceFiles();
const seen = new Set(output.modules.map((module) => module.source));
const faults = [
  ...output.summary.violations.map(({ rule, from, to }) => `${from} imports ${to}: ${rule.name}`),
  ...files.filter((file) => !seen.has(file)).map((file) => `${file} was not checked`),
];
if (!output.summary.totalDependenciesCruised) faults.push('No imports were found');
conclude(faults, `All ${files.length} modules keep to their layers`);
