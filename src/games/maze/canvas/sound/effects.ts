// Effects keep to the notes A, C, D, E and G, which belong to the key of every tune.
import type { Sound } from '../../../../draw/sound/notation.ts';
import { CHIME, FANFARE, play } from '../../../../draw/sound/stock.ts';
import { ALERT, CHIRP, DRONE, LUNGE, WHISPER } from '../../../../draw/sound/voices.ts';
import type { MazeEvent } from '../../rules/events.ts';
import type { Grade } from '../../rules/grades.ts';
import type { ItemKind } from '../../rules/item-kinds.ts';
import type { ProfessorKind } from '../../rules/professor-kinds.ts';
import { XYLOPHONE } from './band.ts';
import * as voices from './voices.ts';

type Sounds<Key extends string> = Readonly<Record<Key, Sound>>;

const ITEMS: Sounds<ItemKind> = {
  backpack: play(CHIME, 'G4 C5 E5 G5', 0.05),
  calculator: play(voices.BEEP, 'C6 G5 E6 C6 G6', 0.05),
  apple: play(voices.CRUNCH, 'E5 A5 E6', 0.07),
  piece: play(CHIME, 'A4 D5 E5 A5 D6 E6+A6 -', 0.06),
};

/** A player learns who has noticed without looking. */
const ALERTS: Sounds<ProfessorKind> = {
  patroller: play(CHIRP, 'D5 A5', 0.08),
  chaser: play(ALERT, 'A5 E6 -', 0.06),
  guard: play(CHIRP, 'G5 . G5 C6', 0.05),
  coach: play(voices.WHISTLE, 'E7 . E7 - - -', 0.08),
  librarian: play(voices.SHUSH, 'A4', 0.45),
  dean: play(DRONE, 'A2 - E3 -', 0.1),
};

/** Each has a pitch and a pace of speech, and ends before the lecture does. */
const LECTURES: Sounds<ProfessorKind> = {
  patroller: play(voices.BABBLE, 'E3 G3 E3 . D3 E3 G3 - . E3 D3 E3 . C3 D3 C3 - -', 0.13),
  chaser: play(voices.BABBLE, 'A3 - G3 A3 . C4 A3 G3 . . A3 A3 G3 E3 . G3 D3 -', 0.13),
  guard: play(voices.BABBLE, 'E4 E4 G4 E4 . D4 E4 . A4 G4 E4 E4 . . G4 E4 D4 E4 . C4 A4 -', 0.1),
  coach: play(voices.BABBLE, 'G3 . G3 . C4 - . . G3 . G3 . D4 - . C4 - .', 0.13),
  librarian: play(voices.BABBLE, 'D3 C3 . D3 - . . E3 D3 C3 . A2 - -', 0.17),
  dean: play(voices.BABBLE, 'A2 - C3 A2 . G2 - A2 . E2 - -', 0.2),
};

const GRADES: Sounds<Grade> = {
  'A+': play(FANFARE, 'C5 E5 G5 C6 . G5 C6 E6 . D6 E6 C6+G6 - - -', 0.09),
  A: play(FANFARE, 'C5 E5 G5 C6 . G5 C6+E6 - - -', 0.09),
  B: play(FANFARE, 'G4 C5 E5 . D5 E5+G5 - -', 0.1),
  C: play(FANFARE, 'G4 . A4 . G4+C5 - -', 0.11),
  D: play(FANFARE, 'E5 . D5 . A4 - -', 0.13),
  F: play(voices.BABBLE, 'E3 - D3 - C3 - A2 - - - -', 0.15),
};

const BELL_STROKES = 14;

const PLAIN: Sounds<Exclude<MazeEvent['type'], 'item-taken' | 'alerted' | 'caught' | 'floor-finished'>> = {
  'clock-started': play(voices.BELL, 'E6 '.repeat(BELL_STROKES).trim(), 0.05),
  footstep: play(voices.FOOTFALL, 'A3', 0.04),
  bumped: play(voices.BUMP, 'D3'),
  'door-opened': play(CHIME, 'D4 . A4 D5 A5+D6 -', 0.06),
  'door-locked': play(voices.RATTLE, 'D3 C3 . D3 C3', 0.05),
  'pencil-thrown': play(voices.THROW, 'A4', 0.12),
  'pencil-landed': play(voices.CLATTER, 'A5 . . G5 . A5 G5', 0.035),
  'pencil-taken': play(XYLOPHONE, 'G5 D6', 0.05),
  'no-pencil': play(DRONE, 'D3 A2', 0.06),
  'chase-started': play(LUNGE, 'A3', 0.25),
  'gave-up': play(voices.BABBLE, 'G3 D3 -', 0.11),
  'professor-turned': play(voices.SQUEAK, 'A6', 0.05),
  'professor-stunned': play(voices.BONK, 'A4', 0.2),
  'professor-defeated': play(voices.BONK, 'A5 E5 C5 A4 -', 0.09),
  'lecture-ended': play(XYLOPHONE, 'C5 E5 G5', 0.05),
  'safety-ended': play(WHISPER, 'E5 A4'),
  'floor-started': play(CHIME, 'E5 C5 D5 G4 -', 0.2),
};

export function soundOf(event: MazeEvent): Sound {
  switch (event.type) {
    case 'item-taken':
      return ITEMS[event.kind];
    case 'alerted':
      return ALERTS[event.kind];
    case 'caught':
      return LECTURES[event.kind];
    case 'floor-finished':
      return GRADES[event.report.grade];
    default:
      return PLAIN[event.type];
  }
}
