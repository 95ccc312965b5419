// From a game file as people write it to the strict form that the rules check.
import { expectInteger } from '../../../engine/expect.ts';
import { quote } from '../../../formats/fault.ts';
import type { JsonPath } from '../../../formats/json.ts';
import { bare } from '../../../formats/nearest.ts';
import { CONTENT_KEYS } from '../rules/content.ts';
import { MAX_SIDE } from '../rules/grid.ts';
import { MODE_IDS, MODES, type ModeId, type ModeRules } from '../rules/modes.ts';

/** The first that holds a grid counts. */
const GRID_KEYS = ['starting_grid', 'grid'];

export const GAME_KEYS: readonly string[] = [...CONTENT_KEYS, 'grid', 'sizex', 'sizey'];

/** Something worth a warning, by the key that it was written under. */
export interface Oddity {
  readonly key: string;
  readonly text: string;
}

export interface Draft {
  /** By the keys of `Content`, and still unchecked. */
  readonly fields: Record<string, unknown>;
  /** Where a field was written, if not under its own key. */
  readonly origins: Record<string, JsonPath>;
  readonly oddities: Oddity[];
}

type Written = Readonly<Record<string, unknown>>;

/** A mode by its id or its name: "make13" or "Make 13". */
export function modeCalled(name: unknown): ModeId | undefined {
  return typeof name === 'string' ? MODE_IDS.find((id) => id === bare(name)) : undefined;
}

export function draftOf(written: Written): Draft {
  // A null says no more than a key that is left out.
  const fields = Object.fromEntries(CONTENT_KEYS.map((key) => [key, written[key] ?? undefined]));
  const draft: Draft = { fields, origins: {}, oddities: [] };
  const asked = fields.mode ?? (fields.objectives === undefined ? 'regular' : 'objective');
  const mode = modeCalled(asked);
  fields.mode = mode ?? asked;
  if (mode === undefined) return draft;

  takeSides(draft, written, MODES[mode]);
  takeGrid(draft, written);
  unwrapObjectives(draft);
  dropIdleGoals(draft, mode);
  return draft;
}

/** `sizex` counts columns, and `sizey` rows. */
function takeSides({ fields, oddities }: Draft, written: Written, usual: ModeRules): void {
  const given = ['sizex', 'sizey'].filter((key) => key in written);
  if (fields.size !== undefined) {
    oddities.push(...given.map((key) => ({ key, text: `${key} is ignored, since size is given` })));
  } else if (given.length > 0) {
    const [rows, columns] = usual.size;
    const side = (key: string, otherwise: number): number =>
      expectInteger(key, written[key] ?? otherwise, { min: 1, max: MAX_SIDE });
    fields.size = [side('sizey', rows), side('sizex', columns)];
  }
}

function takeGrid({ fields, origins, oddities }: Draft, written: Written): void {
  fields.starting_grid = undefined;
  for (const key of GRID_KEYS) {
    const value = written[key] ?? undefined;
    if (value === undefined) continue;
    if (fields.starting_grid !== undefined) {
      oddities.push({ key, text: `${key} is ignored, since starting_grid is given` });
    } else if (isPlaceholder(value)) {
      oddities.push({ key, text: `${key} is ignored: ${quote(value)} is not a grid` });
    } else {
      fields.starting_grid = value;
      origins.starting_grid = [key];
    }
  }
}

/** Such as "None". A real grid that was put in quotes is a fault, or its author would play another board. */
function isPlaceholder(value: unknown): value is string {
  return typeof value === 'string' && !/\[\s*\d/.test(value);
}

function unwrapObjectives({ fields, origins }: Draft): void {
  if (!Array.isArray(fields.objectives) || fields.objectives.length !== 1) return;
  const [inner]: readonly unknown[] = fields.objectives;
  if (!Array.isArray(inner) || !Array.isArray(inner[0])) return;
  fields.objectives = inner;
  origins.objectives = ['objectives', 0];
}

/** So that a file can be tried in another mode by changing one word. */
function dropIdleGoals({ fields, oddities }: Draft, mode: ModeId): void {
  if (mode === 'objective') return;
  const { name, limit } = MODES[mode];
  const idle = limit === undefined ? ['objectives', 'limit'] : ['objectives'];
  for (const key of idle.filter((candidate) => fields[candidate] !== undefined)) {
    fields[key] = undefined;
    oddities.push({ key, text: `${key} is ignored in ${name} mode` });
  }
}
