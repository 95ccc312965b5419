// Honey Meadows: a lilting reel, in six eighths to the bar.
import { backing, melody, REED, strings } from '../../../../draw/sound/band.ts';
import { A_MINOR, C_MAJOR, D_MAJOR, E_MINOR, G_MAJOR } from '../../../../draw/sound/chords.ts';
import { HI_HAT, KICK, SNARE } from '../../../../draw/sound/drums.ts';
import type { Pattern, Tune } from '../../../../draw/sound/notation.ts';
import { BASS, BELL, PLUCK } from './band.ts';

const STEPS_A_BAR = 12;
const LANE = [G_MAJOR, C_MAJOR, G_MAJOR, D_MAJOR, G_MAJOR, C_MAJOR, D_MAJOR, G_MAJOR];
const HILLTOP = [E_MINOR, C_MAJOR, G_MAJOR, D_MAJOR, E_MINOR, C_MAJOR, A_MINOR, D_MAJOR];

const STROLL = `
  B4 - D5 G5 - D5 | E5 G5 E5 C5 - E5 | D5 - B4 G4 B4 D5 | A4 - - . F#4 A4 |
  B4 - D5 G5 - B5 | C6 B5 A5 G5 - E5 | F#5 A5 F#5 D5 E5 F#5 | G5 - - - . .`;
const VIEW = `
  B5 - - G5 A5 B5 | C6 - G5 E5 - G5 | B5 - G5 D5 - G5 | A5 - - F#5 G5 A5 |
  B5 - - E6 - B5 | C6 B5 A5 G5 - E5 | A5 - E5 C5 E5 A5 | F#5 - E5 D5 - .`;

const JIG: Pattern = [
  { instrument: KICK, notes: 'x . . . . . . . . . x .' },
  { instrument: SNARE, notes: '. . . . . . x . . . . .' },
  { instrument: HI_HAT, notes: '. . x . x .' },
];

function band(chords: readonly string[]): Pattern {
  return [
    backing(BASS, chords, '1 - - . 3 . 2 - - . 3 .'),
    backing(PLUCK, chords, '4 . 5 . 6 . 7 . 6 . 5 .'),
  ];
}

export const MEADOW_TUNE: Tune = {
  key: { tonic: 'G', scale: 'major' },
  beatsPerMinute: 96,
  stepsPerBeat: 6,
  arrangement: [
    [...band(LANE), melody(BELL, STROLL)],
    [...band(LANE), melody(REED, STROLL), ...JIG],
    [...band(HILLTOP), melody(REED, VIEW), strings(HILLTOP, STEPS_A_BAR), ...JIG],
    [...band(HILLTOP), melody(BELL, VIEW), strings(HILLTOP, STEPS_A_BAR)],
    [...band(LANE), melody(REED, STROLL), strings(LANE, STEPS_A_BAR), ...JIG],
  ],
};
