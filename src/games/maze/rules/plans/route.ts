import { DOOR_LETTERS, gridOf, LETTERS, letterOf, type Plan, piecesToOpen, tilesWith } from './plan.ts';
import { NO_WAY, Steps } from './steps.ts';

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
  const exits = tilesWith(plan, LETTERS.exit);
  const needs = tilesWith(plan, DOOR_LETTERS).map((door) => piecesToOpen(letterOf(plan, door)));
  const legsFrom = surveyor(plan, [...pieces, ...exits]);
  const known = new Map<string, Route>();

  function onFrom(tile: number, left: readonly number[]): Route {
    const key = `${tile}:${left.join()}`;
    const route = known.get(key) ?? weigh(tile, left);
    known.set(key, route);
    return route;
  }

  function weigh(tile: number, left: readonly number[]): Route {
    const held = pieces.length - left.length;
    const legs = legsFrom(tile, Math.max(0, ...needs.filter((need) => need <= held)));
    const wanted = needs.some((need) => need > held) ? left : [];
    let best: Route = { steps: NO_WAY, stops: [] };
    for (const stop of [...exits, ...wanted]) {
      const leg = legs.get(stop) ?? NO_WAY;
      if (leg >= best.steps) continue;
      const others = left.filter((piece) => piece !== stop);
      const rest = left.includes(stop) ? onFrom(stop, others) : { steps: 0, stops: [stop] };
      if (leg + rest.steps < best.steps) best = { steps: leg + rest.steps, stops: [tile, ...rest.stops] };
    }
    return best;
  }

  return onFrom(start, pieces);
}

type Legs = ReadonlyMap<number, number>;

/** Measures the steps from a tile to each stop, once for each set of open doors. */
function surveyor(plan: Plan, stops: readonly number[]): (tile: number, pieces: number) => Legs {
  const known = new Map<string, Legs>();
  return (tile, pieces) => {
    const key = `${tile}:${pieces}`;
    const earlier = known.get(key);
    if (earlier) return earlier;
    const steps = new Steps(gridOf(plan, pieces), [tile]);
    const legs = new Map(stops.map((stop) => [stop, steps.to(stop)]));
    known.set(key, legs);
    return legs;
  };
}
