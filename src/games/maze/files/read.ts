// Puts the floors of every file together into one school, and proves each.
import type { Reading, SourceFile } from '../../../cartridge/cartridge.ts';
import { FileFault, type Place, remark } from '../../../formats/fault.ts';
import { counted } from '../../../formats/words.ts';
import { type Content, columnsOf } from '../rules/plans/plan.ts';
import { type Flaw, prove } from '../rules/plans/prove.ts';
import { shortestRoute } from '../rules/plans/route.ts';
import { excessOf } from '../rules/plans/validate.ts';
import { readContest } from './contest.ts';
import type { Floor } from './floor.ts';
import { isContest } from './likeness.ts';
import { checkLineCount } from './lines.ts';
import { readSchool } from './school.ts';

interface Level {
  readonly width: number;
  readonly height: number;
  readonly shortestPath: number;
}

export function readFiles(files: readonly SourceFile[]): Reading<Content> {
  const floors: Floor[] = [];
  const warnings: string[] = [];
  for (const file of files) {
    for (const floor of floorsIn(file)) {
      floors.push(floor);
      const excess = excessOf(floors.map(({ plan }) => plan));
      if (excess) throw new FileFault(file.name, excess, { line: floor.firstLine });
      warnings.push(...floor.warnings, ...checkProof(file, floor));
    }
  }
  const levels = floors.map(describe);
  return {
    content: { plans: floors.map(({ plan }) => plan) },
    mode: 'classic',
    warnings,
    summary: summarise(levels),
    report: { levels },
  };
}

export function floorsIn(file: SourceFile): Floor[] {
  checkLineCount(file);
  return isContest(file) ? [readContest(file)] : readSchool(file);
}

/** Returns the warnings. */
function checkProof(file: SourceFile, floor: Floor): string[] {
  const columns = columnsOf(floor.plan);
  const placeOf = ({ tile }: Flaw): Place =>
    tile === undefined
      ? { line: floor.firstLine }
      : floor.placeOf(tile % columns, Math.floor(tile / columns));
  const { flaw, warnings } = prove(floor.plan);
  if (flaw) throw new FileFault(file.name, flaw.problem, placeOf(flaw));
  return warnings.map((warning) => remark(file.name, warning.problem, placeOf(warning)));
}

function describe({ width, height, plan, tilesAStep }: Floor): Level {
  return { width, height, shortestPath: shortestRoute(plan).steps / tilesAStep };
}

function summarise(levels: readonly Level[]): string {
  const steps = levels.reduce((sum, { shortestPath }) => sum + shortestPath, 0);
  const [only, second] = levels;
  const size = only && !second ? `${only.width}x${only.height} maze` : counted(levels.length, 'floor');
  return `${size} (${counted(steps, 'step')} by the shortest way)`;
}
