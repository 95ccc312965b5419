import { centreOfCell, type Grid } from '../../../../engine/grid.ts';
import type { Emit } from '../events.ts';
import { isWithin } from '../layout.ts';
import { beginLecture, isFairGame } from '../lectures.ts';
import { PROFESSORS, type ProfessorKind } from '../professor-kinds.ts';
import type { MazeState, Professor } from '../state.ts';
import { TOUCH_REACH } from '../tuning.ts';
import { HEADINGS } from '../ways.ts';
import { chase } from './chaser.ts';
import { dash } from './coach.ts';
import { stalk } from './dean.ts';
import { guard } from './guard.ts';
import { listen } from './librarian.ts';
import type { Habit } from './moods.ts';
import { patrol, roundFrom } from './patroller.ts';
import { aimSight, longestView } from './sight.ts';

const HABITS: Readonly<Record<ProfessorKind, Habit>> = {
  patroller: patrol,
  chaser: chase,
  guard,
  coach: dash,
  librarian: listen,
  dean: stalk,
};

export function createProfessor(grid: Grid, id: number, kind: ProfessorKind, home: number): Professor {
  const facing = longestView(grid, home);
  const round = kind === 'patroller' ? roundFrom(grid, home, facing) : [];
  const { x, y } = centreOfCell(grid, home);
  const professor: Professor = {
    id,
    kind,
    home,
    x,
    y,
    facing,
    isMoving: false,
    mood: 'calm',
    moodTicks: 0,
    sight: { heading: HEADINGS[facing], length: 0 },
    turnTicks: PROFESSORS[kind].beatTicks,
    patienceTicks: 0,
    heardTicks: 0,
    stunTicks: 0,
    hitsLeft: PROFESSORS[kind].pencilsToDefeat,
    route: round.slice(0, round.indexOf(home)),
    trail: [home],
    round,
  };
  aimSight(professor, grid);
  return professor;
}

function isLecturing({ lecture }: MazeState, professor: Professor): boolean {
  return lecture?.professor === professor.id;
}

function moveProfessor(state: MazeState, grid: Grid, professor: Professor, emit: Emit): void {
  const { student } = state;
  professor.moodTicks += 1;
  if (professor.mood === 'defeated' || isLecturing(state, professor)) return;
  if (professor.stunTicks > 0) {
    professor.stunTicks -= 1;
    return;
  }
  const { facing } = professor;
  professor.isMoving = false;
  HABITS[professor.kind](professor, state, grid, emit);
  if (isLecturing(state, professor)) return;
  // Most professors stand still for most of the time, and see what they saw before.
  if (professor.isMoving || professor.facing !== facing || professor.sight.length === 0)
    aimSight(professor, grid);
  if (
    isWithin(professor, student, TOUCH_REACH) &&
    isFairGame(student) &&
    PROFESSORS[professor.kind].catchesByTouch
  ) {
    beginLecture(state, professor, emit);
  }
}

export function moveProfessors(state: MazeState, grid: Grid, emit: Emit): void {
  for (const professor of state.floor.professors) moveProfessor(state, grid, professor, emit);
}
