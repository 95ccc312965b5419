import { type Cue, strike, wave } from './cue.ts';

/** Everything at once, under the beams of the Overmind. */
export const ORBIT: readonly Cue[] = [
  // Beams: level, upright, then both.
  wave(0, 'slant', 4),
  strike(2, 'level-beam'),
  wave(4, 'helix', 4),
  strike(6, 'upright-beam'),
  wave(7, 'rotor-pair', 4),
  strike(10, 'level-beam'),
  strike(10, 'upright-beam'),
  wave(12, 'phalanx', 4, 'upgrade'),
  // Each stage's worst, in turn.
  wave(16, 'squadron', 4),
  wave(18, 'scissors', 4),
  wave(21, 'shark-pack', 4),
  wave(23, 'minefield', 4),
  strike(26, 'level-beam'),
  wave(28, 'shield-wall', 4),
  wave(31, 'splitter-trio', 4),
  strike(33, 'upright-beam'),
  wave(34, 'squadron', 4),
  wave(36, 'splitter-snake', 2),
  wave(38, 'shark-pair', 4),
  // The fleet.
  wave(45, 'carrier', 2, 'blaster'),
  wave(47, 'carrier', 6, 'bomb'),
  strike(51, 'level-beam'),
  wave(54, 'guarded-carrier', 4, 'upgrade'),
  wave(56, 'rotor-pair', 4),
  wave(58, 'pincer', 4),
  // The last peak.
  wave(65, 'shield-wall', 4),
  wave(66, 'squadron', 4),
  strike(68, 'level-beam'),
  wave(69, 'shark-pack', 4),
  wave(72, 'minefield', 4),
  strike(73, 'upright-beam'),
  wave(74, 'splitter-trio', 4),
  wave(76, 'squadron', 4),
  strike(78, 'level-beam'),
  strike(78, 'upright-beam'),
  wave(80, 'shark-pack', 4),
  wave(82, 'phalanx', 4),
  // A breath before the end.
  wave(88, 'carrier', 4, 'upgrade'),
];
