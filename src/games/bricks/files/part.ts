import type { Content } from '../rules/content.ts';

/** What the level files of one kind add to a reading. */
export interface Part {
  /** Nothing, where any mode will do. */
  readonly mode: 'classic' | 'campaign' | undefined;
  readonly content: Omit<Content, 'config'>;
  readonly warnings: readonly string[];
  readonly summaries: readonly string[];
  /** For `pentacade check --json`. */
  readonly levels: readonly object[];
}
