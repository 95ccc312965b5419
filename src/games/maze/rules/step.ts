import type { Emit } from './events.ts';
import { IDLE, type MazeInput } from './input.ts';
import { layoutOf } from './layout.ts';
import { ageEffects } from './lectures.ts';
import { movePencils, throwPencil } from './pencils.ts';
import { moveProfessors } from './professors/index.ts';
import { finishFloor, setPhase, startNextFloor } from './run.ts';
import type { MazeState } from './state.ts';
import { moveStudent } from './student.ts';
import { REPORT_TICKS } from './tuning.ts';

function race(state: MazeState, input: MazeInput, emit: Emit): void {
  const { floor, student } = state;
  const layout = layoutOf(floor);
  const isAtExit = moveStudent(state, layout, input, emit);
  const hasThrown = input.pencil === 1 && throwPencil(state, emit);

  // Professors wait for the clock, so a maze is the same race every time. A throw starts it, or it would be free.
  if (state.phase === 'waiting') {
    if (!student.isMoving && !hasThrown) return;
    setPhase(state, 'racing');
    emit({ type: 'clock-started' });
  }
  state.clockTicks += 1;
  floor.clockTicks += 1;

  if (isAtExit) {
    finishFloor(state, emit);
    return;
  }
  ageEffects(state, emit);
  movePencils(state, layout, emit);
  moveProfessors(state, layout.grid, emit);
}

export function step(state: MazeState, inputs: readonly MazeInput[], emit: Emit): void {
  if (state.phase === 'finished') return;
  state.phaseTicks += 1;
  if (state.phase !== 'report') race(state, inputs[0] ?? IDLE, emit);
  else if (state.phaseTicks >= REPORT_TICKS) startNextFloor(state, emit);
}
