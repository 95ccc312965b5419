import { HOLD, readLine } from './line.ts';
import type { Instrument, Sound, Tune } from './notation.ts';

interface ScoredNote {
  /** In seconds from the start of the tune. */
  readonly at: number;
  readonly sound: Sound;
}

export interface Score {
  readonly seconds: number;
  /** In order of time. Equal notes share one `Sound`, so that a host need render each only once. */
  readonly notes: readonly ScoredNote[];
}

const SECONDS_PER_MINUTE = 60;

export function scoreOf(tune: Tune): Score {
  const stepSeconds = SECONDS_PER_MINUTE / tune.beatsPerMinute / tune.stepsPerBeat;
  const soundOf = createSoundPool(stepSeconds);
  const notes: ScoredNote[] = [];
  let patternStart = 0;
  for (const pattern of tune.arrangement) {
    const phrases = pattern.map((part) => ({ ...readLine(part.notes), instrument: part.instrument }));
    const patternSteps = Math.max(0, ...phrases.map((phrase) => phrase.steps));
    for (const phrase of phrases) {
      if (patternSteps % phrase.steps !== 0) {
        throw new RangeError(`A part of ${phrase.steps} steps cannot fill a pattern of ${patternSteps}`);
      }
      for (let start = patternStart; start < patternStart + patternSteps; start += phrase.steps) {
        for (const { name, step, steps } of phrase.notes) {
          notes.push({ at: (start + step) * stepSeconds, sound: soundOf(phrase.instrument, name, steps) });
        }
      }
    }
    patternStart += patternSteps;
  }
  return { seconds: patternStart * stepSeconds, notes: notes.sort((a, b) => a.at - b.at) };
}

function createSoundPool(
  stepSeconds: number,
): (instrument: Instrument, name: string, steps: number) => Sound {
  const pool = new Map<Instrument, Map<string, Sound>>();
  return (instrument, name, steps) => {
    const notes = name + ` ${HOLD}`.repeat(steps - 1);
    const sounds = pool.get(instrument) ?? new Map<string, Sound>();
    const sound = sounds.get(notes) ?? { instrument, notes, stepSeconds };
    pool.set(instrument, sounds.set(notes, sound));
    return sound;
  };
}
