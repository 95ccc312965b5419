export const MICROSECONDS_PER_SECOND = 1_000_000;

/** Processor time counts every thread, so this is one core's worth, however busy the machine is. */
export function microsecondsOf(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}
