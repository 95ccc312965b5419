import type { BricksEvent } from '../../rules/events.ts';

export type EventOf<Type> = Extract<BricksEvent, { type: Type }>;

export const GLOW_SECONDS = 0.2;
export const ALARM_SECONDS = 0.6;
export const FOUNTAIN = { min: -Math.PI * 0.85, max: -Math.PI * 0.15 };
