import { UNREACHABLE } from '../../../../engine/grid-distance.ts';
import { DOOR_LETTERS, gridOf, LETTERS, letterOf, type Plan, piecesToOpen, tilesWith } from './plan.ts';
import { Steps } from './steps.ts';

/** A way from the start to an exit, by the pieces that its doors need. It takes no notice of professors. */
export interface Route {
  readonly steps: number;
  /** The tiles of the start, the pieces in the order of their taking, and the exit. */
  readonly stops: readonly number[];
}

/** The shortest route of a proven floor. There are few pieces, so every order of them is weighed. */
export function shortestRoute(plan: Plan): Route {
  const [start = 0] = tilesWith(plan, LETTERS.start);
  const pieces = tilesWith(plan, LETTERS.piece);
  const needs = tilesWith(plan, DOOR_LETTERS).map((door) => piecesToOpen(letterOf(plan, door)));
  const legsFrom = surveyor(plan, pieces);
  const known = new Map<string, Route>();

  function onFrom(tile: number, left: readonly number[]): Route {
    return knownOrMade(known, `${tile}:${left.join()}`, () => weigh(tile, left));
  }

  function weigh(tile: number, left: readonly number[]): Route {
    const held = pieces.length - left.length;
    const legs = legsFrom(tile, Math.max(0, ...needs.filter((need) => need <= held)));
    let best = legs.toExit;
    if (needs.every((need) => need <= held)) return best;
    for (const piece of left) {
      const leg = legs.toPieces.get(piece) ?? UNREACHABLE;
      if (leg >= best.steps) continue;
      const others = left.filter((other) => other !== piece);
      const rest = onFrom(piece, others);
      if (leg + rest.steps < best.steps) best = { steps: leg + rest.steps, stops: [tile, ...rest.stops] };
    }
    return best;
  }

  return onFrom(start, pieces);
}

/** The steps from one tile to each piece, and the way to its nearest exit. */
interface Legs {
  readonly toPieces: ReadonlyMap<number, number>;
  readonly toExit: Route;
}

/** Measures the legs from a tile once for each set of open doors. */
function surveyor(plan: Plan, pieces: readonly number[]): (tile: number, held: number) => Legs {
  const exits = tilesWith(plan, LETTERS.exit);
  const fields = new Map<number, Steps>();
  const known = new Map<string, Legs>();

  function survey(tile: number, held: number): Legs {
    const steps = knownOrMade(fields, held, () => new Steps(gridOf(plan, held), [])).setGoals([tile]);
    const exit = exits.reduce((nearest, other) => (steps.to(other) < steps.to(nearest) ? other : nearest));
    return {
      toPieces: new Map(pieces.map((piece) => [piece, steps.to(piece)])),
      toExit: { steps: steps.to(exit), stops: [tile, exit] },
    };
  }

  return (tile, held) => knownOrMade(known, `${tile}:${held}`, () => survey(tile, held));
}

function knownOrMade<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = known.get(key) ?? make();
  known.set(key, value);
  return value;
}
