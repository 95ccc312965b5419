import { runReport } from '../../replay/report.ts';
import { type Finding, reportOnEach } from '../each-file.ts';
import { readVerified } from '../replay-file.ts';
import { runSentence } from '../run-report.ts';

export function verify(paths: readonly string[], flags: { readonly json?: boolean }): Promise<void> {
  return reportOnEach(paths, flags.json ?? false, examine);
}

async function examine(path: string): Promise<Finding> {
  const { run } = await readVerified(path);
  return { sentence: `verified: ${runSentence(run)}`, warnings: [], fields: runReport(run) };
}
