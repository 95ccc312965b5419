// The moment for each thing on the belt.
import { distanceBetween } from '../../../engine/heading.ts';
import { isActive } from '../../../engine/power-ups.ts';
import { CRAFTED_KINDS, type CraftedKind, MAX_LIVES } from '../rules/power-up-kinds.ts';
import { BLASTER } from '../rules/tuning.ts';
import { foesWithin } from './sighting.ts';
import { isShielded, type Situation } from './situation.ts';

/** In pixels. */
const CLOSE = 70;
/** Below this health, one more bad moment may cost a life. */
const GRAVE_HEALTH = 36;
/** How many foes make each worth using. */
const CROWDS = { snap: 15, desperateSnap: 8, doubleCross: 8, doubleDamage: 6 };
/** Not for the last few hits of a boss. */
const NEARLY_BEATEN = 0.06;

function isFacingBoss({ seen, place }: Situation): boolean {
  return seen.foes.some(
    (foe) =>
      foe.isBoss && !foe.isHidden && foe.healthShare > NEARLY_BEATEN && distanceBetween(foe, place) < CLOSE,
  );
}

function isInPeril(situation: Situation): boolean {
  const { hero, seen, place } = situation;
  if (hero.health.current >= GRAVE_HEALTH || isShielded(situation)) return false;
  return seen.marks.length + seen.shots.length > 0 && foesWithin(seen, place, CLOSE) > 0;
}

function isMomentToDouble(situation: Situation): boolean {
  const { view, hero, seen, place } = situation;
  if (isActive(hero, 'double-damage')) return false;
  // The last one is kept for the boss.
  const hasSpare = view.belt['double-damage'] > 1;
  return (
    isFacingBoss(situation) || (hasSpare && foesWithin(seen, place, BLASTER.autoRange) >= CROWDS.doubleDamage)
  );
}

function isMomentToShield(situation: Situation): boolean {
  const { view, hero } = situation;
  const canPressHome = view.belt.immunity > 1 && isActive(hero, 'double-damage') && !isShielded(situation);
  return isInPeril(situation) || (canPressHome && isFacingBoss(situation));
}

type Moment = (situation: Situation) => boolean;

/** What has no moment of its own is kept for peril or a boss. */
const MOMENTS: Readonly<Partial<Record<CraftedKind, Moment>>> = {
  'extra-life': ({ hero }) => hero.player.lives < MAX_LIVES,
  'double-cross': ({ seen }) => !seen.hasAlly && seen.foes.length >= CROWDS.doubleCross,
  'double-damage': isMomentToDouble,
  snap: (situation) =>
    situation.seen.foes.length >= (isInPeril(situation) ? CROWDS.desperateSnap : CROWDS.snap),
  immunity: isMomentToShield,
};

function isMomentFor(kind: CraftedKind, situation: Situation): boolean {
  const moment = MOMENTS[kind];
  if (moment) return moment(situation);
  return !isActive(situation.hero, kind) && (isInPeril(situation) || isFacingBoss(situation));
}

/** The slot to use now, from 1, or 0 for none. */
export function chooseSlot(situation: Situation): number {
  return CRAFTED_KINDS.findIndex((kind) => situation.view.belt[kind] > 0 && isMomentFor(kind, situation)) + 1;
}
