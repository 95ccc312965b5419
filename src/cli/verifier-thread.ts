import { CATALOGUE } from '../games/index.ts';
import { examine, type Task, type Verdict } from '../server/verify/examine.ts';

/** Piscina calls this for each replay. Of the catalogue it loads nothing but the rules of that game. */
export default function examineTask(task: Task): Promise<Verdict> {
  return examine(CATALOGUE, task);
}
