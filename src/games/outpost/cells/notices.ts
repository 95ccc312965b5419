// The controller's words: what the use key would do, and what the companion has to say.
import { textWidth } from '../../../draw/cells/surface.ts';
import { wrap } from '../../../draw/cells/widgets.ts';
import { AMBER, CYAN, INK, TEXT, WHITE } from '../../../draw/palette.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import type { OutpostScene, Prompt, Speech } from '../scene.ts';
import { mark, type Stage } from './stage.ts';

/** In pixels under the thing or the player, whichever is lower, so that it covers neither. */
const PROMPT_DROP = 18;
const SPEAKERS = {
  lesson: { face: '[••]', colour: CYAN },
  refusal: { face: ' !! ', colour: AMBER },
} as const;
/** In columns, beside the words: the face, and air. */
const SPEECH_MARGIN = 8;

export function drawPrompt({ surface, projection }: Stage, prompt: Prompt, explorer: Point): void {
  const [key, text] = [` ${prompt.key} `, ` ${prompt.text} `];
  const width = textWidth(key + text);
  const cell = projection.cellOf({ x: prompt.x, y: Math.max(prompt.y, explorer.y) + PROMPT_DROP });
  const x = clamp(cell.x - (width >> 1), 0, surface.width - width);
  const y = clamp(cell.y, 0, surface.height - 1);
  surface.text(surface.text(x, y, key, INK, TEXT), y, text, TEXT, INK);
}

function drawSpeech({ surface }: Stage, { kind, text }: Speech): void {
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
}

export function drawNotices(stage: Stage, { aim, speech }: OutpostScene): void {
  if (aim) mark(stage, '┼', aim, WHITE);
  if (speech) drawSpeech(stage, speech);
}
