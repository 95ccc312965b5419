/** Input that cannot be accepted. Its message is written for the person who supplied it. */
export class Refusal extends Error {}

/** What to tell a person about anything that was thrown. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
