// A draft becomes a file, and the game reads that file as `pentacade check` would.
import type { Blueprint, Spot, Written } from '../../cartridge/blueprint.ts';
import type { GameFiles, Reading, SourceFile } from '../../cartridge/cartridge.ts';
import { reasonOf } from '../../engine/refusal.ts';
import { decodeFile } from '../../formats/decode.ts';
import type { RawFile } from '../host.ts';
import type { Work } from './drafts.ts';

/** How `remark` goes on after the file's name. */
const PLACE = /^line (\d+)(?:, column (\d+))?: /;
/** A reader's own words for a cell, which the spot makes needless: "starting_grid, row 3, column 4: ". */
const NAMED_CELL = /^\w+, row \d+, column \d+: /;
const UNFIT_FOR_A_FILE_NAME = /[\p{C}/\\:*?"<>|]/gu;

export interface Finding {
  readonly isFault: boolean;
  /** Without the file's name and place, which mean nothing on a grid. */
  readonly text: string;
  readonly spot: Spot | undefined;
}

export interface Report {
  /** Absent where there is a fault. */
  readonly reading: Reading | undefined;
  readonly findings: readonly Finding[];
}

export function defaultName({ id }: Blueprint): string {
  return `my-${id}`;
}

function fileNameOf(blueprint: Blueprint, name: string): string {
  return (name.replace(UNFIT_FOR_A_FILE_NAME, '-').trim() || defaultName(blueprint)) + blueprint.extension;
}

export function sourceOf(blueprint: Blueprint, { name, sheets }: Work): SourceFile {
  return { name: fileNameOf(blueprint, name), text: blueprint.write(sheets).text };
}

export function encoded({ name, text }: SourceFile): RawFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

export function check(files: GameFiles, blueprint: Blueprint, work: Work): Report {
  const name = fileNameOf(blueprint, work.name);
  const written = blueprint.write(work.sheets);
  try {
    const reading = files.read([decodeFile(encoded({ name, text: written.text }))]);
    const findings = reading.warnings.map((warning) => ({
      ...located(warning, name, written),
      isFault: false,
    }));
    return { reading, findings };
  } catch (error) {
    return { reading: undefined, findings: [{ ...located(reasonOf(error), name, written), isFault: true }] };
  }
}

function located(remark: string, fileName: string, written: Written): Omit<Finding, 'isFault'> {
  const prefix = `${fileName}: `;
  const rest = remark.startsWith(prefix) ? remark.slice(prefix.length) : remark;
  const [place = '', line, column] = PLACE.exec(rest) ?? [];
  const spot = line ? written.spotAt(Number(line), column ? Number(column) : undefined) : undefined;
  const text = rest.slice(place.length);
  return { text: spot?.cell ? text.replace(NAMED_CELL, '') : text, spot };
}
