import type { ClientErrorStatusCode } from 'hono/utils/http-status';
import { Refusal } from '../engine/refusal.ts';

/** A request that is not served. The message is for whoever sent it. */
export class Denial extends Error {
  constructor(
    readonly status: ClientErrorStatusCode | 503,
    message: string,
    /** Given where the same request may succeed later. */
    readonly retrySeconds?: number,
  ) {
    super(message);
  }
}

/** The shared readers refuse without a status, and this gives them one. */
export async function refusingWith<Result>(
  status: ClientErrorStatusCode,
  read: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof Refusal ? new Denial(status, error.message) : error;
  }
}

const BUSY_RETRY_SECONDS = 5;

export function busy(): Denial {
  return new Denial(503, 'the server is busy; send the run again in a moment', BUSY_RETRY_SECONDS);
}
