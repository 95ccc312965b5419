import type { HonoRequest } from 'hono';
import { expectInteger, refuse } from '../../engine/expect.ts';
import type { Range } from '../../engine/game.ts';

const DAY = /^\d{4}-\d\d-\d\d$/;

/** A request's parameters. One that is empty counts as left out, and a bad one is refused by name. */
export class Query {
  private readonly parameters: URLSearchParams;

  constructor(request: HonoRequest) {
    this.parameters = new URL(request.url).searchParams;
  }

  get names(): string[] {
    return [...this.parameters.keys()];
  }

  text(name: string): string | undefined {
    return this.parameters.get(name) || undefined;
  }

  integer(name: string, range: Range): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    return expectInteger(name, /^-?\d+$/.test(text) ? Number(text) : text, range);
  }

  day(name: string): string | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    // 30 February is read as a day in March, so a date must come back as it went in.
    const isReal = DAY.test(text) && new Date(text).toJSON()?.startsWith(text);
    return isReal ? text : refuse(name, 'a date such as 2030-01-31', text);
  }
}
