import type { Floor, MazeState } from './state.ts';

type Visible =
  | 'mode'
  | 'floorCount'
  | 'floor'
  | 'student'
  | 'phase'
  | 'phaseTicks'
  | 'clockTicks'
  | 'score'
  | 'lecture'
  | 'lockedDoor'
  | 'reports';

/** The whole of the present floor, as a player who has learned it knows it, and nothing of those to come. */
export type Observation = Readonly<Pick<MazeState, Visible>>;

export function observe(state: MazeState): Observation {
  return {
    mode: state.mode,
    floorCount: state.floorCount,
    floor: state.floor,
    student: state.student,
    phase: state.phase,
    phaseTicks: state.phaseTicks,
    clockTicks: state.clockTicks,
    score: state.score,
    lecture: state.lecture,
    lockedDoor: state.lockedDoor,
    reports: state.reports,
  };
}

/** Which tiles have been seen matters only to the map on the screen. */
export interface Published extends Omit<Observation, 'floor'> {
  readonly floor: Readonly<Omit<Floor, 'seen' | 'seenCount'>>;
}

export function publish(state: MazeState): Published {
  const { seen, seenCount, ...floor } = state.floor;
  return { ...observe(state), floor };
}
