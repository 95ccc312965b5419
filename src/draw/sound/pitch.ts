/** In semitones, numbered as MIDI does: middle C is 60. */
export type Pitch = number;

export const SEMITONES_PER_OCTAVE = 12;

const CONCERT_A = { pitch: 69, hertz: 440 };
const NATURALS = 'C D EF G A B';
const ACCIDENTALS: Readonly<Record<string, number>> = { '#': 1, b: -1 };

export function pitchOf(name: string): Pitch {
  const [, letter, accidental = '', octave] = /^([A-G])([#b])?(\d)$/.exec(name) ?? [];
  if (letter === undefined) throw new SyntaxError(`"${name}" is not a note such as C4, F#3 or Bb2`);
  const octaveStart = (Number(octave) + 1) * SEMITONES_PER_OCTAVE;
  return octaveStart + NATURALS.indexOf(letter) + (ACCIDENTALS[accidental] ?? 0);
}

export function hertzOf(pitch: Pitch): number {
  return CONCERT_A.hertz * 2 ** ((pitch - CONCERT_A.pitch) / SEMITONES_PER_OCTAVE);
}
