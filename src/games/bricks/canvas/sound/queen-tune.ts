// The Honey Queen: a tarantella, in six eighths to the bar, over the drone of her hive.
import { backing, HORN, melody, REED, strings, TOM } from '../../../../draw/sound/band.ts';
import { A_MINOR, C_MAJOR, D_MINOR, E_MINOR, F_MAJOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import { HI_HAT, KICK, SNARE } from '../../../../draw/sound/drums.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { BASS, BELL, BRASS, PLUCK } from './band.ts';

const STEPS_A_BAR = 12;
const HIVE = [A_MINOR, A_MINOR, D_MINOR, A_MINOR, F_MAJOR, D_MINOR, E_MINOR, A_MINOR];
const COURT = [F_MAJOR, C_MAJOR, D_MINOR, A_MINOR, F_MAJOR, C_MAJOR, G_MAJOR, E_MINOR];

const SWARM = `
  E5 F5 E5 A5 - E5 | C6 B5 A5 E5 - . | F5 G5 F5 D6 - A5 | C6 B5 A5 E5 - . |
  A5 B5 A5 C6 - A5 | F5 E5 D5 A5 - F5 | E5 F5 E5 B5 - G5 | A5 - E5 A4 - .`;
const DECREE = `
  C6 - - A5 - C6 | E6 - - C6 - G5 | D6 - - A5 - F5 | E5 - A5 C6 - . |
  C6 - - F6 - C6 | E6 - D6 C6 - G5 | B5 - D6 B5 A5 G5 | E5 G5 B5 E6 - .`;

const STAMPING: Pattern = [
  { instrument: KICK, notes: 'x . . . . .' },
  { instrument: SNARE, notes: '. . . . . . x . . . . . | . . . . . . x . x . x .' },
  { instrument: HI_HAT, notes: '. . x . x .' },
];

function wings(chords: readonly string[]): Pattern {
  return [
    backing(BASS, chords, '1 - . . 1 . 2 - . . 3 .'),
    backing(PLUCK, chords, '6 7 6 7 6 7 5 6 5 6 5 6'),
  ];
}

export const QUEEN_TUNE: Tune = {
  key: { tonic: 'A', scale: 'minor' },
  beatsPerMinute: 120,
  stepsPerBeat: 6,
  arrangement: [
    [...wings(HIVE), { instrument: TOM, notes: 'x . . . x . x . . . . .' }],
    [...wings(HIVE), melody(REED, SWARM), ...STAMPING],
    [...wings(COURT), melody(HORN, DECREE), strings(COURT, STEPS_A_BAR), ...STAMPING],
    [...wings(HIVE), melody(BELL, SWARM), strings(HIVE, STEPS_A_BAR)],
    [...wings(HIVE), melody(BRASS, SWARM), ...STAMPING],
    [...wings(COURT), melody(BRASS, DECREE), ...STAMPING],
  ],
};
