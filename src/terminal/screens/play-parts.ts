// What both layouts of the play screen show.
import type { EffectChip, PlayScreen } from '../../cabinet/screen.ts';
import type { Button } from '../../cartridge/dialog.ts';
import type { CellSurface } from '../../draw/cells/surface.ts';
import { centredText } from '../../draw/cells/widgets.ts';
import type { Colour } from '../../draw/colour.ts';
import { INK, STEEL, TEXT } from '../../draw/palette.ts';
import type { Kit } from '../ui/kit.ts';
import { rows } from '../ui/regions.ts';
import { type Span, spread } from '../ui/spans.ts';
import { hint } from './hint-bar.ts';

export const FILE_WIDTH = 8;
export const PAUSE_WIDTH = 4;
const BLINKS_PER_SECOND = 3;

export function fileLabel({ file }: PlayScreen): string {
  return ` ${file.label} ▼ `;
}

export function pauseLabel({ pause }: PlayScreen): string {
  return pause.icon === 'play' ? '►' : '┃┃';
}

export function hintLine({ hints, file }: PlayScreen, width: number): Span[] {
  const unused = hints.filter(({ isNew }) => isNew).map(({ keys, label }) => hint(keys.join(' '), label));
  return unused.length > 0 ? spread([...unused, hint('Tab', file.label)], width) : [];
}

/** The mark warns where a blink cannot: without colour, or with motion reduced. */
export function timeLeft({ secondsLeft, isEnding }: EffectChip): string {
  return `${isEnding ? '!' : ''}${secondsLeft}s`;
}

export function effectColour(effect: EffectChip, { stage }: PlayScreen, kit: Kit): Colour {
  const isOff = (stage.seconds * BLINKS_PER_SECOND) % 1 >= 0.5;
  return effect.isEnding && isOff && !kit.reducedMotion ? STEEL : effect.colour;
}

export function drawBarButton(
  surface: CellSurface,
  button: Button,
  label: string,
  paper: Colour,
  kit: Kit,
): void {
  const isPointedAt = kit.layer.add(surface, { id: button.id, press: () => button.press() });
  const face = rows(surface, 0);
  face.clear(isPointedAt ? kit.accent : paper);
  centredText(face, 0, label, isPointedAt ? INK : TEXT);
}
