// Reads when a contest closes. Whatever could mean two moments is refused, never guessed.
import { formatDate, formatMoment } from '../../cabinet/format.ts';
import { quote } from '../../formats/fault.ts';
import { DAY_MS } from '../../replay/daily.ts';
import { UsageError } from '../output.ts';

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;
const LONGEST_YEARS = 10;
const LONGEST_MS = LONGEST_YEARS * 366 * DAY_MS;

const SPAN = /^(?=\d)(?:(\d+)d)?(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/;
const DATE_ALONE = /^\d{4}-\d\d-\d\d$/;
/** The hour takes two digits, since "3:00" may well mean the afternoon. */
const MOMENT =
  /^(?:(\d{4}-\d\d-\d\d)[T ])?(\d\d:\d\d)(:\d\d(?:\.\d+)?)? ?(Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?$/i;
const FORMS =
  'a span (45m, 2h, 7d), a time today (15:30), a local time ("2030-01-31 15:30") or an ISO one (2030-01-31T15:30Z)';

export function readClosingTime(text: string, now: Date): Date {
  const closesMs = instantOf(text.trim(), now);
  if (closesMs > now.getTime() + LONGEST_MS) refuse(text, `is more than ${LONGEST_YEARS} years away`);
  if (closesMs <= now.getTime()) refuse(text, `has passed: it is ${formatMoment(now)} here`);
  return new Date(closesMs);
}

function refuse(text: string, problem: string): never {
  throw new UsageError(`--closes ${quote(text)} ${problem}`);
}

function instantOf(text: string, now: Date): number {
  const spanMs = spanOf(text);
  if (spanMs !== undefined) return now.getTime() + spanMs;
  if (DATE_ALONE.test(text)) refuse(text, `needs a time of day, such as "${text} 23:59"`);

  const [, date, time, seconds = ':00', zone] = MOMENT.exec(text) ?? [];
  // "Today" is not the same day in every zone.
  if (time === undefined || (zone !== undefined && date === undefined)) refuse(text, `is not ${FORMS}`);
  const clock = `${date ?? formatDate(now.toISOString())}T${time}`;
  const clockMs = Date.parse(`${clock}${seconds}Z`);
  // Date would read 30 February as a day in March.
  if (Number.isNaN(clockMs) || !new Date(clockMs).toISOString().startsWith(clock)) {
    refuse(text, 'is not a real date and time');
  }
  return zone === undefined ? localInstant(text, clockMs) : clockMs - offsetOf(zone);
}

function spanOf(text: string): number | undefined {
  const counts = SPAN.exec(text)?.slice(1);
  if (!counts) return undefined;
  const units = [DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS];
  return units.reduce((sum, unitMs, index) => sum + unitMs * Number(counts[index] ?? 0), 0);
}

/** How far a zone such as "+05:30" is ahead of UTC. */
function offsetOf(zone: string): number {
  const [hours = 0, minutes = 0] = zone.match(/\d\d/g)?.map(Number) ?? [];
  return (zone.startsWith('-') ? -1 : 1) * (hours * HOUR_MS + minutes * MINUTE_MS);
}

/** When this computer's clock shows what UTC's shows at `clockMs`. Where clocks change, that may be twice or never. */
function localInstant(text: string, clockMs: number): number {
  const behindMs = (instantMs: number): number => new Date(instantMs).getTimezoneOffset() * MINUTE_MS;
  const candidates = new Set([clockMs - DAY_MS, clockMs + DAY_MS].map((near) => clockMs + behindMs(near)));
  const [instant, other] = [...candidates].filter((candidate) => candidate - behindMs(candidate) === clockMs);
  if (instant === undefined) refuse(text, 'is skipped here, as the clocks go forward');
  if (other !== undefined) {
    const choices = [instant, other].map((choice) => new Date(choice).toISOString()).join(' or ');
    refuse(text, `comes twice here, as the clocks go back: give ${choices}`);
  }
  return instant;
}
