import { type Cue, strike, wave } from './cue.ts';

/** Never stay put: sharks dive at where you are, and geysers rise under it. */
export const HARBOUR: readonly Cue[] = [
  // Sharks: one, then in pairs.
  wave(0, 'snake', 2),
  wave(3, 'shark', 4),
  wave(7, 'shark-pair', 4),
  wave(9, 'helix', 4),
  wave(13, 'shark-pair', 4),
  wave(15, 'swoop', 1),
  wave(17, 'screened-rotor', 5, 'rockets'),
  wave(20, 'shark-pack', 4),
  // Geysers, alone and then under fire.
  strike(27, 'geyser'),
  strike(30, 'geyser'),
  wave(31, 'wedge', 4),
  wave(33, 'rotor-pair', 4),
  strike(35, 'geyser'),
  wave(37, 'scissors', 4),
  wave(39, 'shark-pair', 4),
  // A rest, and mines: one, then a gate with drones running through it.
  wave(45, 'carrier', 3, 'upgrade'),
  wave(50, 'mine', 6),
  wave(54, 'mine-gate', 4),
  wave(57, 'file', 4),
  wave(60, 'minefield', 4),
  wave(64, 'pincer', 4),
  // The peak.
  wave(69, 'shark-pack', 4),
  wave(71, 'squadron', 4),
  strike(73, 'geyser'),
  wave(75, 'mine-gate', 4),
  wave(77, 'helix', 4),
  wave(78, 'shark-pack', 4),
  strike(80, 'geyser'),
  wave(82, 'carrier', 4, 'life'),
];
