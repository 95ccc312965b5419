// The daily challenge in words, for the lobby, its window and the end of a run.
import type { Text } from '../../cartridge/dialog.ts';
import { DAY_MS, type Day, dayAt } from '../../replay/daily.ts';
import type { Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';
import type { ScoreEntry } from '../scores.ts';
import type { DailyStanding } from '../screen.ts';
import { bestOfDay, dayOfScore, daysDone, streakOf } from './record.ts';

/** From Sunday, as `Date` counts them. */
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MINUTE_MS = 60_000;
const MINUTES_PER_HOUR = 60;

/** Rounds up, so that it never says that no time is left. */
function timeLeft(nowMs: number): string {
  const minutes = Math.ceil(((dayAt(nowMs) + 1) * DAY_MS - nowMs) / MINUTE_MS);
  const hours = Math.floor(minutes / MINUTES_PER_HOUR);
  return `${hours > 0 ? `${hours} h ` : ''}${minutes % MINUTES_PER_HOUR} min`;
}

function weekUpTo(today: Day, done: ReadonlySet<Day>): DailyStanding['week'] {
  return WEEKDAYS.map((_, index) => {
    const day = today - (WEEKDAYS.length - 1) + index;
    return { name: WEEKDAYS[new Date(day * DAY_MS).getUTCDay()] ?? '', isDone: done.has(day) };
  });
}

export function dailyStanding({ catalogue, machines }: Flow): DailyStanding {
  const nowMs = Date.now();
  const today = dayAt(nowMs);
  const done = daysDone(machines.values());
  const streak = streakOf(done, today);
  const games = catalogue.map((listing) => {
    const machine = machines.get(listing.id);
    return { listing, isDone: machine !== undefined && bestOfDay(machine, today) !== undefined };
  });
  return {
    games,
    progress: `${games.filter(({ isDone }) => isDone).length} of ${games.length} done today`,
    week: weekUpTo(today, done),
    streak: streak > 0 ? `${streak}-day streak` : 'No streak yet',
    renewal: `New in ${timeLeft(nowMs)}`,
  };
}

/** What a daily run that has just ended did for the streak. */
export function streakAfter(flow: Flow, { game }: Machine, entry: ScoreEntry): Text {
  const { streak, progress } = dailyStanding(flow);
  const day = dayOfScore(game, entry);
  if (day === undefined) return { kind: 'text', text: `Not counted as a daily.\n${streak}`, tone: 'muted' };
  const counted = day === dayAt(Date.now()) ? progress : 'Counted for yesterday';
  return { kind: 'text', text: `${streak}!\n${counted}`, tone: 'good' };
}

/** A streak is made of all the games' scores, and a player may have come straight to one. */
export async function loadAllScores(flow: Flow): Promise<void> {
  await Promise.all(flow.catalogue.map(async (listing) => (await flow.machineOf(listing)).scores.refresh()));
}
