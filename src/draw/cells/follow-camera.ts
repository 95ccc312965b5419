import { type Box, clamp, type Point, type Size } from '../../engine/geometry.ts';

/**
 * In dots. A scroll sends every edge on the screen again, so it goes a whole row at a time, and as far
 * sideways: half as many scrolls as by dots, and the ground's half blocks keep their pairs.
 */
const STEP = 2;

/** All in whole dots. */
interface Framing {
  readonly target: Point;
  readonly view: Size;
  readonly world: Size;
  /** How far from the middle of the view the target may stray before the camera moves. */
  readonly slack: Size;
}

interface Shot {
  /** The dots of the world to show. A world smaller than the view lies in its middle. */
  readonly window: Box;
  /** The dot of the world to draw the target at: held back between two scrolls, or it would shudder. */
  readonly target: Point;
  readonly hasScrolled: boolean;
}

/** A camera over a map larger than the surface, which stays still for as long as it may. */
export class FollowCamera {
  private corner: Point | undefined;

  follow({ target, view, world, slack }: Framing): Shot {
    const { corner } = this;
    const across = followAlong(corner?.x, target.x, view.width, world.width, slack.width);
    const down = followAlong(corner?.y, target.y, view.height, world.height, slack.height);
    this.corner = { x: across.start, y: down.start };
    return {
      window: { ...this.corner, width: view.width, height: view.height },
      target: { x: across.target, y: down.target },
      hasScrolled: across.start !== corner?.x || down.start !== corner.y,
    };
  }

  /** The next shot is centred afresh. */
  cut(): void {
    this.corner = undefined;
  }
}

function followAlong(
  before: number | undefined,
  target: number,
  view: number,
  world: number,
  slack: number,
): { start: number; target: number } {
  const stepBelow = (dots: number): number => STEP * Math.floor(dots / STEP);
  if (world <= view) return { start: stepBelow((world - view) / 2), target };
  const centred = target - (view >> 1);
  const wanted = clamp(before ?? centred, stepBelow(centred - slack), stepBelow(centred + slack + STEP - 1));
  const start = stepBelow(clamp(wanted, 0, world - view));
  const stray = centred - start;
  const isBetweenScrolls = Math.abs(stray) === slack + 1;
  return { start, target: isBetweenScrolls ? target - Math.sign(stray) : target };
}
