import { reasonOf } from '../engine/refusal.ts';
import { EXIT_REFUSED, fail, print, printJson, tell } from './output.ts';
import { Progress } from './progress.ts';

/** What a command found in a good file. */
export interface Finding {
  readonly sentence: string;
  readonly warnings: readonly string[];
  /** What `--json` prints, after `file` and `ok`. */
  readonly fields: object;
}

/** A line for each file, in order. A bad one sets the exit status, and does not stop the rest. */
export async function reportOnEach(
  paths: readonly string[],
  json: boolean,
  examine: (path: string) => Promise<Finding>,
): Promise<void> {
  const progress = new Progress();
  for (const [index, file] of paths.entries()) {
    await progress.show(`File ${index + 1} of ${paths.length}`);
    try {
      const finding = await examine(file).finally(() => progress.clear());
      reportGood(file, finding, json);
    } catch (error) {
      reportBad(file, reasonOf(error), json);
    }
  }
}

function reportGood(file: string, { sentence, warnings, fields }: Finding, json: boolean): void {
  if (json) {
    printJson({ file, ok: true, ...fields });
    return;
  }
  print(`${file}: ${sentence}`);
  for (const warning of warnings) tell(`  warning: ${warning}`);
}

function reportBad(file: string, error: string, json: boolean): void {
  if (json) printJson({ file, ok: false, error });
  else fail(error);
  process.exitCode = EXIT_REFUSED;
}
