import { type Cue, strike, wave } from './cue.ts';

/** Crossfire: rotors pin you from the right while lightning hunts you from above. */
export const STORM: readonly Cue[] = [
  // Lightning: one bolt, then bolts in threes.
  wave(0, 'helix', 4),
  strike(3, 'lightning'),
  wave(5, 'rotor-pair', 4),
  wave(7, 'scissors', 4),
  strike(9, 'lightning'),
  strike(10, 'lightning'),
  strike(11, 'lightning'),
  wave(12, 'screened-rotor', 4, 'upgrade'),
  // Squadron after squadron.
  wave(16, 'squadron', 4),
  wave(18, 'swoop', 1),
  wave(20, 'swoop', 7),
  wave(22, 'squadron', 4),
  strike(24, 'lightning'),
  wave(25, 'shark-pair', 4),
  wave(27, 'phalanx', 4),
  wave(28, 'rotor-pair', 4),
  strike(30, 'lightning'),
  strike(31, 'lightning'),
  wave(33, 'screened-rotor', 2, 'rockets'),
  // Mines on the wind.
  wave(37, 'minefield', 4),
  wave(40, 'shark-pack', 4),
  strike(43, 'lightning'),
  wave(44, 'splitter-snake', 2),
  wave(46, 'mine-gate', 4),
  // The eye of the storm.
  wave(54, 'carrier', 4, 'shield'),
  wave(58, 'snake', 1),
  wave(60, 'snake', 7, 'upgrade'),
  // The peak.
  wave(66, 'squadron', 4),
  wave(67, 'shield-wall', 4),
  strike(69, 'lightning'),
  strike(70, 'lightning'),
  wave(72, 'shark-pack', 4),
  wave(74, 'squadron', 4),
  strike(76, 'lightning'),
  wave(77, 'minefield', 4),
  wave(79, 'pincer', 4),
  strike(80, 'lightning'),
  strike(81, 'lightning'),
  wave(83, 'screened-rotor', 4, 'bomb'),
];
