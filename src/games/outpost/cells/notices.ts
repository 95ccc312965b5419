// The controller's words: what the use key would do, and what the companion has to say.
import { textWidth } from '../../../draw/cells/surface.ts';
import { wrap } from '../../../draw/cells/widgets.ts';
import { AMBER, CYAN, INK, TEXT, WHITE } from '../../../draw/palette.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import type { World } from '../rules/state.ts';
import type { OutpostScene, Prompt, Speech } from '../scene.ts';
import { isAlienNear } from './field.ts';
import { mark, type Stage } from './stage.ts';

/** In pixels under the thing or the player, whichever is lower, so that it covers neither. */
const PROMPT_DROP = 18;
/** In pixels from a prompt's middle: a little more than half of the longest. */
const PROMPT_BERTH = 44;
const SPEAKERS = {
  lesson: { face: '[••]', colour: CYAN },
  refusal: { face: ' !! ', colour: AMBER },
} as const;
/** In columns, beside the words: the face, and air. */
const SPEECH_MARGIN = 8;

function drawPrompt({ surface }: Stage, prompt: Prompt, cell: Point): void {
  const [key, text] = [` ${prompt.key} `, ` ${prompt.text} `];
  const width = textWidth(key + text);
  const x = clamp(cell.x - (width >> 1), 0, surface.width - width);
  const y = clamp(cell.y, 0, surface.height - 1);
  surface.text(surface.text(x, y, key, INK, TEXT), y, text, TEXT, INK);
}

/** Returns the rows that it took. */
function drawSpeech({ surface }: Stage, { kind, text }: Speech): number {
  const { face, colour } = SPEAKERS[kind];
  const lines = wrap(text, surface.width - SPEECH_MARGIN);
  const width = face.length + Math.max(...lines.map(textWidth)) + 2;
  const box = {
    x: (surface.width - width) >> 1,
    y: surface.height - lines.length,
    width,
    height: lines.length,
  };
  surface.fill(box, INK);
  const left = surface.text(box.x, box.y, face, INK, colour) + 1;
  for (const [row, line] of lines.entries()) surface.text(left, box.y + row, line, TEXT);
  return lines.length;
}

/** A prompt lies by its thing, unless an alien would be under it there: then it is at the foot of the field. */
export function drawNotices(
  stage: Stage,
  { aim, speech, prompt }: OutpostScene,
  world: World,
  explorer: Point,
): void {
  const { surface, projection } = stage;
  if (aim) mark(stage, '┼', aim, WHITE);
  const speechRows = speech ? drawSpeech(stage, speech) : 0;
  if (!prompt) return;
  const place = { x: prompt.x, y: Math.max(prompt.y, explorer.y) + PROMPT_DROP };
  const foot = { x: surface.width >> 1, y: surface.height - 1 - speechRows };
  drawPrompt(stage, prompt, isAlienNear(world, place, PROMPT_BERTH) ? foot : projection.cellOf(place));
}
