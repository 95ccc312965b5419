/** Ctrl+C lets the work wind up, and then ends the program by that signal, so that a shell's loop stops too. */
export async function untilInterrupted<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  process.once('SIGINT', interrupt);
  try {
    return await work(interruption.signal);
  } finally {
    process.off('SIGINT', interrupt);
    if (interruption.signal.aborted) process.stdout.write('', () => process.kill(process.pid, 'SIGINT'));
  }
}
