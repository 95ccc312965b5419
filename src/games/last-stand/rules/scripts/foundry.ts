import { type Cue, strike, wave } from './cue.ts';

/** No room: armour that must be timed, robots that multiply, and a floor that melts. */
export const FOUNDRY: readonly Cue[] = [
  // Bulwarks: one, one with followers, then a wall.
  wave(0, 'wedge', 4),
  wave(2, 'bulwark', 4),
  wave(7, 'convoy', 2),
  wave(9, 'convoy', 6),
  wave(12, 'swoop', 1),
  wave(15, 'shield-wall', 4, 'beam'),
  wave(19, 'rotor-pair', 4),
  // Splitters, and the first hammers.
  wave(25, 'splitter', 4),
  wave(29, 'splitter-trio', 4),
  strike(32, 'slam'),
  wave(34, 'splitter-snake', 2),
  strike(36, 'slam'),
  wave(37, 'screened-rotor', 6),
  strike(39, 'slam'),
  wave(40, 'scissors', 4),
  // A rest, then lava drives the fight into half the room.
  wave(46, 'carrier', 5, 'upgrade'),
  strike(52, 'lava'),
  wave(53, 'phalanx', 4),
  wave(56, 'splitter-trio', 4),
  strike(58, 'lava'),
  wave(59, 'shark-pair', 4),
  wave(62, 'convoy', 4),
  // The peak.
  wave(68, 'shield-wall', 4),
  strike(70, 'slam'),
  wave(71, 'squadron', 4),
  wave(74, 'splitter-snake', 6),
  strike(75, 'lava'),
  wave(77, 'splitter-trio', 4),
  wave(79, 'pincer', 4),
  strike(81, 'slam'),
  wave(82, 'guarded-carrier', 4, 'upgrade'),
];
