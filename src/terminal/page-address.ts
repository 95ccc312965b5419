export const USUAL_PORT = 5550;

/** Where the links that this program makes lead: `PENTACADE_PAGE`, or else where `pentacade serve` listens. */
export function pageAddress(): string {
  return process.env.PENTACADE_PAGE?.replace(/#.*/s, '') || `http://localhost:${USUAL_PORT}/`;
}
