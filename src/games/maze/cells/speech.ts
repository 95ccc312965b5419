// What is said in the corridors.
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { textWidth } from '../../../draw/cells/surface.ts';
import { meter } from '../../../draw/cells/widgets.ts';
import { CORAL, INK, PINK, TEXT } from '../../../draw/palette.ts';
import { clamp } from '../../../engine/geometry.ts';
import { timerOf } from '../../../engine/power-ups.ts';
import { lectureLine, PROFESSORS } from '../rules/professor-kinds.ts';
import type { Lecture, MazeState } from '../rules/state.ts';
import { standingClear } from './people.ts';
import { caption, type Stage } from './stage.ts';

/** The name and the time left, and then the words. */
const BUBBLE_ROWS = 2;
/** In rows: a hat, and the bubble's tail. */
const HEADROOM = 2;

/** Over the speaker and the student, or under them both where the field ends above. */
function drawLecture({ surface, projection }: Stage, { floor, student }: MazeState, lecture: Lecture): void {
  const professor = floor.professors[lecture.professor];
  const speaker = projection.boxAround(professor ? standingClear(professor, student) : student);
  const listener = projection.boxAround(student);
  const words = ` ${lectureLine(lecture.kind, lecture.line)} `;
  const width = textWidth(words);
  const x = clamp(speaker.x + ((speaker.width - width) >> 1), 0, surface.width - width);
  const above = Math.min(speaker.y, listener.y) / DOTS_PER_CELL - HEADROOM - BUBBLE_ROWS;
  const below = (Math.max(speaker.y, listener.y) + speaker.height) / DOTS_PER_CELL + 1;
  const y = above >= 0 ? above : below;
  surface.fill({ x, y, width, height: BUBBLE_ROWS }, INK);
  const nameEnd = surface.text(x, y, ` ${PROFESSORS[lecture.kind].name} `, INK, CORAL);
  const timer = timerOf(student, 'lecture');
  const track = { x: nameEnd + 1, y, width: x + width - nameEnd - 2 };
  if (timer) meter(surface, track, timer.ticksLeft / timer.ticksTotal, CORAL);
  surface.text(x, y + 1, words, INK, TEXT);
  const tailX = speaker.x + speaker.width / 2;
  if (y === above) surface.put(tailX, y + BUBBLE_ROWS, '▼', TEXT);
  else surface.put(tailX, y - 1, '▲', TEXT);
}

export function drawSpeech(stage: Stage, state: MazeState): void {
  const { lecture, lockedDoor, student } = state;
  if (lecture) drawLecture(stage, state, lecture);
  if (lecture || !lockedDoor) return;
  const missing = lockedDoor.pieces - student.pieces;
  const higher = lockedDoor.y < student.y ? lockedDoor : student;
  caption(stage, higher, ` Locked: ${missing} more ${missing === 1 ? 'piece' : 'pieces'} `, INK, PINK);
}
