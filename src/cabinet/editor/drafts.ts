// Drafts as they are stored. One may be unfinished, so it holds cells and not a file's text.
import * as v from 'valibot';
import type { Blueprint, Sheet } from '../../cartridge/blueprint.ts';
import { clamp } from '../../engine/geometry.ts';
import type { Vault } from '../vault.ts';
import { gridOf } from './cells.ts';

export const LONGEST_NAME = 60;
const ID_BYTES = 8;
const HEX = 16;
const BETWEEN_CELLS = ' ';

const SHEET = v.object({
  /** Rows of cells. */
  layers: v.array(v.array(v.string())),
  values: v.record(v.string(), v.union([v.string(), v.number(), v.array(v.string())])),
});

export const DRAFT = v.object({
  blueprint: v.string(),
  /** Of its file, without the extension. */
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  /** When it was last worked on. */
  date: v.pipe(v.string(), v.isoTimestamp()),
  /** On a copy that was put by: "before a resize". */
  note: v.optional(v.string()),
  sheets: v.pipe(v.array(SHEET), v.minLength(1)),
});

export type Draft = v.InferOutput<typeof DRAFT>;

export interface StoredDraft {
  readonly key: string;
  readonly draft: Draft;
}

/** What is being made: one file. */
export interface Work {
  readonly name: string;
  readonly sheets: readonly Sheet[];
}

export function newKey(gameId: string): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_BYTES));
  return `drafts/${gameId}/${Array.from(bytes, (byte) => byte.toString(HEX).padStart(2, '0')).join('')}.json`;
}

export function draftOf(blueprint: Blueprint, { name, sheets }: Work): Draft {
  return {
    blueprint: blueprint.id,
    name,
    date: new Date().toISOString(),
    sheets: sheets.map(({ layers, values }) => ({
      layers: layers.map((cells) => cells.map((row) => row.join(BETWEEN_CELLS))),
      values: Object.fromEntries(
        Object.entries(values).map(([id, value]) => [id, typeof value === 'object' ? [...value] : value]),
      ),
    })),
  };
}

/** A draft may have come from anywhere, so its grids are brought within what the blueprint allows. */
export function workIn({ name, sheets }: Draft, blueprint: Blueprint): Work {
  const { columns, rows, maxSheets } = blueprint;
  const usual = blueprint.newSheet().values;
  const sheetOf = ({ layers, values }: Draft['sheets'][number]): Sheet => {
    const grids = layers.map((lines) => lines.map((line) => line.split(BETWEEN_CELLS)));
    const size = {
      width: clamp(grids[0]?.[0]?.length ?? 0, columns.min, columns.max),
      height: clamp(grids[0]?.length ?? 0, rows.min, rows.max),
    };
    return {
      layers: blueprint.layers.map(({ blank }, layer) =>
        gridOf(size, (x, y) => grids[layer]?.[y]?.[x] || blank),
      ),
      values: { ...usual, ...values },
    };
  };
  return { name, sheets: sheets.slice(0, maxSheets).map(sheetOf) };
}

/** Equal for two drafts of the same thing, whenever they were made. */
export function contentOf({ blueprint, name, sheets }: Draft): string {
  return JSON.stringify([blueprint, name, sheets]);
}

/** The one last worked on comes first. */
export async function listDrafts(vault: Vault, gameId: string): Promise<StoredDraft[]> {
  const found: StoredDraft[] = [];
  for (const key of await vault.list(`drafts/${gameId}`)) {
    const draft = await vault.readJson(key, DRAFT);
    if (draft) found.push({ key, draft });
  }
  return found.sort((a, b) => b.draft.date.localeCompare(a.draft.date));
}
