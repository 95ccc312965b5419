// News that comes in the midst of play, where a banner would hide the ball.
import { calloutSprite } from '../../../../draw/canvas/effect-sprites.ts';
import { scaled } from '../../../../draw/canvas/sprite.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { AMBER, GREEN } from '../../../../draw/palette.ts';
import { WALL_THICKNESS } from '../../rules/board.ts';
import type { BricksEvent } from '../../rules/events.ts';
import { cue, type Props } from './reaction.ts';

const NEWS = { scale: 2, seconds: 1.8, rowsOverPaddle: 7 };
const SPARKLES = { count: 9, secondsApart: 0.05 };

export function reactToRun(props: Props, event: BricksEvent): void {
  if (event.type === 'wave') proclaim(props, `Wave ${event.wave}`, AMBER);
  if (event.type === 'may-move-on') proclaim(props, 'You may move on', GREEN);
}

/** Light runs out along the top wall, from its middle. */
function proclaim({ state: { config, paddle }, effects }: Props, text: string, colour: Colour): void {
  const words = scaled(calloutSprite(text, colour), NEWS.scale);
  effects.flipbook(cue({ x: config.width / 2, y: paddle.y - NEWS.rowsOverPaddle }), [words], NEWS.seconds);
  for (let sparkle = 1; sparkle <= SPARKLES.count; sparkle++) {
    const place = { x: (config.width * sparkle) / (SPARKLES.count + 1), y: WALL_THICKNESS / 2 };
    const fromMiddle = Math.abs(sparkle - (SPARKLES.count + 1) / 2);
    effects.sparkle(cue(place, fromMiddle * SPARKLES.secondsApart), colour, 30);
  }
}
