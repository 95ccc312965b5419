// The start and the goals of a contest maze, which its file may leave out.
import type { SourceFile } from '../../../cartridge/cartridge.ts';
import { FileFault, remark } from '../../../formats/fault.ts';
import { columnsOf, gridOf, LETTERS, type Plan, tilesWith } from '../rules/plans/plan.ts';
import { Steps } from '../rules/plans/steps.ts';

export function withEnds(file: SourceFile, drawn: Plan): { plan: Plan; warnings: string[] } {
  const columns = columnsOf(drawn);
  const letters = [...drawn.rows.join('')];
  const warnings: string[] = [];

  const [marked] = tilesWith(drawn, LETTERS.start);
  const start = marked ?? (drawn.rows.length - 2) * columns + 1;
  if (marked === undefined) warnings.push(remark(file.name, 'no "S": the start is the bottom left cell'));
  letters[start] = LETTERS.start;

  const steps = new Steps(gridOf(drawn, 0), [start]);
  const goals = tilesWith(drawn, LETTERS.exit).filter((goal) => goal !== start);
  if (goals.length === 0) {
    const farthest = farthestCell(drawn, steps, start);
    if (farthest === start) throw new FileFault(file.name, 'no exit can be reached: the start is walled in');
    letters[farthest] = LETTERS.exit;
    warnings.push(remark(file.name, 'no "G": the exit is the farthest cell that can be reached'));
  }
  // A sealed goal would only mislead. If all are sealed they stay, for the refusal to point at.
  if (goals.some((goal) => steps.reaches(goal))) {
    for (const goal of goals) if (!steps.reaches(goal)) letters[goal] = LETTERS.corridor;
  }

  const rows = drawn.rows.map((_, row) => letters.slice(row * columns, (row + 1) * columns).join(''));
  return { plan: { ...drawn, rows }, warnings };
}

function farthestCell(plan: Plan, steps: Steps, start: number): number {
  const columns = columnsOf(plan);
  let farthest = start;
  for (let row = 1; row < plan.rows.length; row += 2) {
    for (let cell = row * columns + 1; cell < (row + 1) * columns; cell += 2) {
      if (steps.reaches(cell) && steps.to(cell) > steps.to(farthest)) farthest = cell;
    }
  }
  return farthest;
}
