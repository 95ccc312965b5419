/** Input that cannot be accepted. Its message is written for the person who supplied it. */
export class Refusal extends Error {}

/** Data that a later release wrote. It is not damaged, so it must be left as it is. */
export class TooNew extends Refusal {}

/** What to tell a person about anything that was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
