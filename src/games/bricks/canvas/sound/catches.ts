// What each power-up sounds like as it is caught. Good ones ring upwards; bad ones sag or buzz.
import type { Sound } from '../../../../draw/sound/notation.ts';
import { CHIME, play } from '../../../../draw/sound/stock.ts';
import type { PowerId } from '../../rules/state.ts';
import { BUZZER, COIN, GLASS, RISE, SAG, WARBLE, ZAP } from './voices.ts';

const COIN_SECONDS = 0.055;

export const CATCHES: Readonly<Record<PowerId, Sound>> = {
  E: play(CHIME, 'C5 E5 G5 C6'),
  S: play(CHIME, 'G5 E5 C5 G4'),
  M: play(CHIME, 'E5 E6 G5 G6 A5 A6', 0.05),
  F: play(CHIME, 'A4 C5 D5 E5 G5 A5 C6', 0.035),
  T: play(CHIME, 'A4 E5 A5+E6 -'),
  G: play(CHIME, 'D5 G5 D5 G5'),
  L: play(CHIME, 'A5 . A5 E6', 0.06),

  ball: play(CHIME, 'G5 G6 -'),
  slow: play(CHIME, 'E5 G5 - A5 - - C6 - - -', 0.06),
  life: play(CHIME, 'E5 G5 E6 C6 D6 G6 -', 0.08),
  floor: play(CHIME, 'C4+G4 - C5+G5 -'),
  joker: play(CHIME, 'A5 E5 C6 G5 D6 A5 E6 A6', 0.045),
  random: play(WARBLE, 'D5 G5', 0.09),
  blast: play(RISE, 'A2 A3 E4 A4', 0.06),
  'magnet-good': play(WARBLE, 'C5 - G5 - -'),
  time: play(GLASS, 'E6 . A5 . E6 . A6', 0.06),
  gold: play(COIN, 'C6 G5 D6 A5 E6 C6 G6 E6 A6 -', 0.045),

  frozen: play(GLASS, 'A6 G6 E6 D6 A5+E6 - -', 0.035),
  dark: play(SAG, 'A3+E4 - - - - - -', 0.09),
  chaos: play(BUZZER, 'A4 D4 C5 E4 D5 G3', 0.045),
  'magnet-bad': play(WARBLE, 'G4 - C4 - -'),
  ghost: play(WARBLE, 'A5 - E5 - D5 - - -', 0.08),
  cancel: play(ZAP, 'E5 . E4 - -', 0.06),
  weak: play(SAG, 'E5 - D5 - C5 - -', 0.06),

  'points-200': play(COIN, 'G5 C6 -', COIN_SECONDS),
  'points-500': play(COIN, 'A5 D6 -', COIN_SECONDS),
  'points-1000': play(COIN, 'D6 G6 -', COIN_SECONDS),
  'points-2000': play(COIN, 'C6 E6 G6 -', COIN_SECONDS),
  'points-5000': play(COIN, 'A5 C6 E6 A6 -', COIN_SECONDS),
  'points-10000': play(COIN, 'G5 C6 E6 G6 E6 G6+C7 - -', COIN_SECONDS),
};
