import type { Hud, Readout } from '../../cartridge/hud.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { counted } from '../../formats/words.ts';
import { PROFESSORS } from './rules/professor-kinds.ts';
import type { MazeState } from './rules/state.ts';

const SECONDS_PER_MINUTE = 60;
const TENTHS = 10;

/** "1:08.3" */
export function timeOf({ clockTicks }: MazeState): string {
  const seconds = Math.floor((clockTicks * TENTHS) / TICKS_PER_SECOND) / TENTHS;
  const minutes = Math.floor(seconds / SECONDS_PER_MINUTE);
  return `${minutes}:${(seconds % SECONDS_PER_MINUTE).toFixed(1).padStart('00.0'.length, '0')}`;
}

/** The most needed first: a narrow bar leaves out the last. */
function readoutsOf({ mode, seed, score, floor, floorCount, student }: MazeState): Readout[] {
  const value = (label: string, text: string | number): Readout => ({
    kind: 'value',
    label,
    text: String(text),
  });
  const stage: Readout = {
    kind: 'stage',
    label: 'Floor',
    name: floor.plan.name,
    at: floor.number,
    of: floorCount,
  };
  return [
    value('Points', score),
    ...(floor.pieceCount > 0 ? [value('Pieces', `${student.pieces}/${floor.pieceCount}`)] : []),
    ...(floorCount > 1 ? [stage] : []),
    ...(mode === 'classic' ? [] : [value('Seed', seed)]),
  ];
}

function narrationOf({ phase, floor, lecture, lockedDoor, student, reports, score }: MazeState): string {
  if (lecture) return `Caught by ${PROFESSORS[lecture.kind].name}.`;
  if (lockedDoor) return `Locked: ${counted(lockedDoor.pieces - student.pieces, 'more piece')}.`;
  if (phase === 'waiting') return `${floor.plan.name}. Move to start the clock.`;
  if (phase === 'racing') return `${counted(score, 'point')}, ${counted(student.pencils, 'pencil')}.`;
  return `Floor finished, with grade ${reports.at(-1)?.grade}.`;
}

export function hudOf(state: MazeState): Hud {
  const { pencils } = state.student;
  const pencil = { action: 'pencil', detail: `×${pencils}`, isDisabled: pencils === 0 };
  return {
    readouts: readoutsOf(state),
    buttons: [{ ...pencil, label: 'Throw pencil' }],
    touchButtons: [{ ...pencil, label: 'Throw', sign: 'pencil' }],
    narration: narrationOf(state),
  };
}
