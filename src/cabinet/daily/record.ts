// How the player stands in the daily challenge. It all follows from the scores; nothing is stored for it.
import type { Game } from '../../engine/game.ts';
import { type Day, dayOfAttempt } from '../../replay/daily.ts';
import { compareResults } from '../boards.ts';
import type { Machine } from '../machine.ts';
import { isRanked, type ScoreEntry } from '../scores.ts';

/** The lobby asks about every score in every frame. */
const knownDays = new WeakMap<ScoreEntry, Day | undefined>();

/** The day that a score counts for, if any. */
export function dayOfScore(game: Game, entry: ScoreEntry): Day | undefined {
  if (knownDays.has(entry)) return knownDays.get(entry);
  const { mode, options, content, assisted } = entry.board;
  const attempt = { mode, options, content: content ?? undefined, seed: entry.seed };
  const counts = !assisted && isRanked(entry, game.modes[0].ranking);
  const day = counts ? dayOfAttempt(game, attempt, Date.parse(entry.date)) : undefined;
  knownDays.set(entry, day);
  return day;
}

/** A tie goes to the earlier run. */
export function bestOfDay({ game, scores }: Machine, day: Day): ScoreEntry | undefined {
  const { ranking } = game.modes[0];
  return scores
    .all()
    .filter((entry) => dayOfScore(game, entry) === day)
    .sort(
      (a, b) => compareResults(a.result, b.result, ranking) || Date.parse(a.date) - Date.parse(b.date),
    )[0];
}

/** One game's challenge is enough for a day. */
export function daysDone(machines: Iterable<Machine>): Set<Day> {
  return new Set(
    [...machines].flatMap(({ game, scores }) =>
      scores.all().flatMap((entry) => dayOfScore(game, entry) ?? []),
    ),
  );
}

/** Days in a row. A streak that reaches yesterday is alive until today ends. */
export function streakOf(done: ReadonlySet<Day>, today: Day): number {
  const last = done.has(today) ? today : today - 1;
  let length = 0;
  while (done.has(last - length)) length += 1;
  return length;
}
