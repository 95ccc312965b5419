/** A running effect. Timers live in a game's state, oldest first. */
export interface Timer<Id extends string = string> {
  readonly id: Id;
  ticksLeft: number;
  ticksTotal: number;
}

/** Whatever power-ups act on: a whole game, or one entity. */
export interface Powered<Id extends string> {
  timers: Timer<Id>[];
}

/** A row of a game's power-up table. */
export interface PowerUp<Id extends string, Target> {
  readonly name: string;
  /** In ticks. Without one, the power-up acts once, in `start`. */
  duration?(target: Target): number;
  readonly replaces?: readonly Id[];
  start?(target: Target): void;
  end?(target: Target): void;
}

export type PowerUpTable<Id extends string, Target> = Readonly<Record<Id, PowerUp<Id, Target>>>;

export function isActive<Id extends string>(target: Powered<Id>, id: Id): boolean {
  for (const timer of target.timers) if (timer.id === id) return true;
  return false;
}

export function timerOf<Id extends string>(target: Powered<Id>, id: NoInfer<Id>): Timer<Id> | undefined {
  return target.timers.find((timer) => timer.id === id);
}

/** Applying an active power-up restores its full time and does not start it again, so nothing stacks. */
export function applyPowerUp<Id extends string, Target extends Powered<Id>>(
  table: PowerUpTable<Id, Target>,
  target: Target,
  id: Id,
): void {
  const powerUp = table[id];
  const ticks = powerUp.duration?.(target);
  const running = timerOf(target, id);
  if (running && ticks !== undefined) {
    running.ticksLeft = ticks;
    running.ticksTotal = ticks;
    return;
  }
  endPowerUps(table, target, (timer) => powerUp.replaces?.includes(timer.id) ?? false);
  if (ticks !== undefined) target.timers.push({ id, ticksLeft: ticks, ticksTotal: ticks });
  powerUp.start?.(target);
}

/** Takes one tick off every timer, and ends those that run out. */
export function agePowerUps<Id extends string, Target extends Powered<Id>>(
  table: PowerUpTable<Id, Target>,
  target: Target,
  onEnd?: (id: Id) => void,
): void {
  let anyRanOut = false;
  for (const timer of target.timers) {
    timer.ticksLeft -= 1;
    if (timer.ticksLeft <= 0) anyRanOut = true;
  }
  if (!anyRanOut) return;
  for (const { id } of endPowerUps(table, target, (timer) => timer.ticksLeft <= 0)) onEnd?.(id);
}

/** Ends the chosen effects, by default all, and returns them. */
export function endPowerUps<Id extends string, Target extends Powered<Id>>(
  table: PowerUpTable<Id, Target>,
  target: Target,
  isChosen: (timer: Timer<Id>) => boolean = () => true,
): Timer<Id>[] {
  const ended = target.timers.filter(isChosen);
  target.timers = target.timers.filter((timer) => !ended.includes(timer));
  for (const { id } of ended) table[id].end?.(target);
  return ended;
}
