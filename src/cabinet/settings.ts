import * as v from 'valibot';
import { MAX_SEED } from '../engine/random.ts';
import { typedName } from './names.ts';
import type { Vault } from './vault.ts';

export const FULL_PERCENT = 100;
export const SLOWEST_PERCENT = 50;
export const SENSITIVITY_PERCENT = { min: 50, max: 200 };
export const SETTINGS_KEY = 'settings.json';

function percent(min: number, max = FULL_PERCENT): v.GenericSchema<unknown, number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

/** Loose, so that a setting from a later release survives a visit by this one. */
export const SETTINGS = v.looseObject({
  musicVolume: v.optional(percent(0), 60),
  effectsVolume: v.optional(percent(0), 80),
  muted: v.optional(v.boolean(), false),
  bell: v.optional(v.boolean(), false),
  /** Until the player chooses, the system's wish holds. */
  reducedMotion: v.optional(v.boolean()),
  /** Whether games play themselves in the menus. Until the player chooses, they do unless motion is reduced. */
  previews: v.optional(v.boolean()),
  speed: v.optional(percent(SLOWEST_PERCENT), FULL_PERCENT),
  /** How much a small tilt of a stick, or a short slide of a finger, does. */
  sensitivity: v.optional(percent(SENSITIVITY_PERCENT.min, SENSITIVITY_PERCENT.max), FULL_PERCENT),
  /** Whether a press keeps going on a terminal that reports no key release. */
  latching: v.optional(v.boolean(), true),
  player: v.optional(v.pipe(v.string(), v.transform(typedName)), ''),
  /** A leaderboard's address, for a host that has none of its own. */
  server: v.optional(v.string(), ''),
  /** The mode last chosen, by game. */
  modes: v.optional(v.record(v.string(), v.string()), {}),
  /** The options last chosen, by `game/mode`. */
  options: v.optional(v.record(v.string(), v.record(v.string(), v.number())), {}),
  /** The seed last chosen, by `game/mode`, for the modes that are ranked seed by seed. */
  seeds: v.optional(
    v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_SEED))),
    {},
  ),
  /** The messages that the player wants no more of, by `game/message`. */
  silenced: v.optional(v.record(v.string(), v.boolean()), {}),
  /** Only the keys that were changed, by game or screen, and action. */
  keys: v.optional(v.record(v.string(), v.record(v.string(), v.array(v.string()))), {}),
  /** Likewise the gamepad's buttons. An empty name is no button. */
  buttons: v.optional(v.record(v.string(), v.record(v.string(), v.string())), {}),
  /** Whether the right stick moves, and the left one aims. */
  swapSticks: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

export class SettingsStore {
  current: Settings = v.parse(SETTINGS, {});

  constructor(private readonly vault: Vault) {}

  async load(): Promise<void> {
    this.current = (await this.vault.readJson(SETTINGS_KEY, SETTINGS)) ?? this.current;
  }

  set(changes: Partial<Settings>): void {
    this.update(() => changes);
  }

  /** The change is made twice: to this window's settings, and to whatever is stored by now. */
  update(change: (settings: Settings) => Partial<Settings>): void {
    const before = this.current;
    this.current = { ...before, ...change(before) };
    this.vault.updateJson(SETTINGS_KEY, SETTINGS, (stored = before) => ({ ...stored, ...change(stored) }));
  }
}
