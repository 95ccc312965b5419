// Notes 1 to 3 of each are the bass's root, fifth and octave; 4 to 6 are the chord itself; 7 tops it off.
import type { Chord } from './arrange.ts';

export const A_MINOR: Chord = 'A2 E3 A3 A3 C4 E4 A4';
export const B_FLAT: Chord = 'Bb2 F3 Bb3 Bb3 D4 F4 Bb4';
export const B_MINOR: Chord = 'B2 F#3 B3 B3 D4 F#4 B4';
export const C_MAJOR: Chord = 'C3 G3 C4 C4 E4 G4 C5';
export const D_MAJOR: Chord = 'D2 A2 D3 A3 D4 F#4 A4';
export const D_MINOR: Chord = 'D2 A2 D3 A3 D4 F4 A4';
export const E_MINOR: Chord = 'E2 B2 E3 B3 E4 G4 B4';
export const F_MAJOR: Chord = 'F2 C3 F3 A3 C4 F4 A4';
export const G_MAJOR: Chord = 'G2 D3 G3 B3 D4 G4 B4';
export const G_MINOR: Chord = 'G2 D3 G3 Bb3 D4 G4 Bb4';
