import { type Cue, wave } from './cue.ts';

/** Learning to aim: drones in every shape, then the first things that shoot back. */
export const SUNSET_RUINS: readonly Cue[] = [
  // Drones alone, starting straight down the barrel.
  wave(0, 'file', 4),
  wave(3, 'file', 2),
  wave(6, 'file', 6),
  wave(9, 'wedge', 4),
  wave(12, 'snake', 2),
  wave(15, 'snake', 6, 'upgrade'),
  wave(19, 'slant', 4),
  wave(22, 'pincer', 4),
  // Rotors: one, one behind a screen, then two.
  wave(28, 'rotor', 4),
  wave(32, 'screened-rotor', 2),
  wave(35, 'swoop', 7),
  wave(38, 'rotor-pair', 4),
  wave(40, 'helix', 4),
  wave(44, 'screened-rotor', 6),
  wave(46, 'scissors', 4),
  // A rest, and a carrier with a new weapon.
  wave(53, 'carrier', 4, 'beam'),
  wave(58, 'file', 1),
  wave(60, 'file', 7),
  // The peak.
  wave(65, 'phalanx', 4),
  wave(67, 'rotor-pair', 4),
  wave(70, 'pincer', 4),
  wave(73, 'squadron', 4),
  wave(75, 'snake', 2),
  wave(78, 'wedge', 5),
  wave(80, 'helix', 4, 'shield'),
];
