// What the player sees when a power-up takes effect. No two look alike.
import { fromRows, type Sprite } from '../../../draw/cells/dots.ts';
import { drawPlatedHeadline } from '../../../draw/cells/headline.ts';
import { type Colour, mix } from '../../../draw/colour.ts';
import { chance } from '../../../draw/noise.ts';
import { GREEN, INK, WHITE } from '../../../draw/palette.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { POWER_UP_COLOURS } from '../look.ts';
import type { EnemyKind } from '../rules/aliens/enemy-kinds.ts';
import { type Action, POWER_UPS, type PowerUpKind } from '../rules/power-up-kinds.ts';
import { POSES } from './aliens.ts';
import { drawRibbon } from './banners.ts';
import type { Effects } from './effects.ts';
import { BADGES } from './pickups.ts';
import { PAINTS, silhouette } from './sprites/paints.ts';
import { mark, stamp } from './stage.ts';

const SECONDS = { ribbon: 1.6, flash: 0.16, title: 0.8, crumbling: 1.3, tether: 0.6, echo: 0.15 };
/** In pixels: the radius at which a ring starts, and at which it ends. */
const RINGS = { out: [12, 44], closing: [64, 20], worldwide: [10, 190] } as const;
const MOTES = 9;
const GLARE = 0xe8dcff;
const FLASH_STRENGTH = 0.7;
const TITLE_ROW = 3;
const CRUMBLE_STEPS = 6;
/** In pixels. */
const DUST_DRIFT = 14;
const TETHER_LINKS = 14;
const ASH = silhouette(0xd8c8ff);

type Fanfare = (effects: Effects, place: Point, colour: Colour) => void;

function snap(effects: Effects, place: Point, colour: Colour): void {
  effects.hold('flash', SECONDS.flash, ({ surface, reducedMotion }) => {
    if (!reducedMotion) surface.recolour((shown) => mix(shown, GLARE, FLASH_STRENGTH));
  });
  effects.ring(place, WHITE, RINGS.worldwide, SECONDS.flash);
  effects.ring(place, colour, RINGS.worldwide, SECONDS.flash + SECONDS.echo);
  effects.hold('title', SECONDS.title, ({ surface }) =>
    drawPlatedHeadline(surface, TITLE_ROW, 'Snap!', colour),
  );
}

/** Health's own red would look like a warning. A turned enemy has its tether, which needs the enemy. */
const FANFARES: Readonly<Record<Action, Fanfare | null>> = {
  heal(effects, place) {
    effects.ring(place, GREEN, RINGS.out);
    effects.debris(place, GREEN, MOTES, '+');
  },
  'add-life'(effects, place, colour) {
    effects.ring(place, colour, RINGS.out);
    effects.debris(place, colour, MOTES, '♥');
    effects.label(place, ' 1 UP ', INK, colour);
  },
  'turn-enemy': null,
  'halve-enemies': snap,
  boost: (effects, place, colour) => effects.ring(place, colour, RINGS.out),
};

/** In place of the action's. */
const OWN_FANFARES: Readonly<Partial<Record<PowerUpKind, Fanfare>>> = {
  movement: (effects, place, colour) => effects.debris(place, colour, MOTES, '»'),
  'double-damage'(effects, place, colour) {
    effects.ring(place, colour, RINGS.out);
    effects.label(place, ' x2 ', INK, colour);
  },
  immunity: (effects, place, colour) => effects.ring(place, colour, RINGS.closing),
};

export function celebrate(effects: Effects, kind: PowerUpKind, place: Point): void {
  const colour = POWER_UP_COLOURS[kind];
  const { name, summary, action } = POWER_UPS[kind];
  const news = `${BADGES[kind].trim()} ${name.toUpperCase()}: ${summary}`;
  effects.hold('ribbon', SECONDS.ribbon, (stage) => drawRibbon(stage, news, colour));
  const fanfare = OWN_FANFARES[kind] ?? FANFARES[action];
  fanfare?.(effects, place, colour);
}

/** A line from the player to the enemy that has changed sides, which may be off the screen. */
export function tether(effects: Effects, from: Point, to: Point): void {
  effects.ring(to, GREEN, RINGS.closing);
  effects.hold('rings', SECONDS.tether, (stage) => {
    for (let link = 1; link < TETHER_LINKS; link++) {
      const share = link / TETHER_LINKS;
      mark(stage, '◆', { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) }, GREEN);
    }
  });
}

function eroded({ rows }: Sprite, share: number): Sprite {
  const erode = (row: string, y: number): string =>
    [...row].map((letter, x) => (chance(x, y) < share ? '.' : letter)).join('');
  return fromRows(rows.map(erode));
}

/** What Snap takes turns to ash where it stood, and blows away. */
export function crumble(effects: Effects, kind: EnemyKind, place: Point): void {
  effects.hold('ghosts', SECONDS.crumbling, (stage, progress) => {
    const share = Math.floor(progress * CRUMBLE_STEPS) / CRUMBLE_STEPS;
    stamp(stage, eroded(POSES[kind].moving[0], share), place, ASH);
    if (share === 0 || stage.reducedMotion) return;
    const drift = DUST_DRIFT * (share + 0.5);
    mark(stage, share < 0.5 ? ':·:' : '· ·', { x: place.x + drift, y: place.y - drift }, PAINTS.V);
  });
}
