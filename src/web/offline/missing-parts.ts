import type { Cabinet } from '../../cabinet/cabinet.ts';

const TITLE = 'Could not load';
const TROUBLE = 'Part of the arcade did not arrive';
const ADVICE = 'Check your connection, then try again. Your scores and saved runs are kept.';

/** A browser may remember a failed `import()` for as long as the page lives, so trying again means reloading. */
export function offerRetryOfMissingParts(cabinet: Cabinet): void {
  window.addEventListener('vite:preloadError', ({ payload: error }) => {
    // Whoever asked for the part will show this, and a browser's own words name a file.
    error.message = TROUBLE;
    // A link that fails leads to the lobby, but it is the link that the player wants.
    const wanted = location.href;
    const retry = async (): Promise<void> => {
      await cabinet.flush();
      history.replaceState(history.state, '', wanted);
      location.reload();
    };
    // The asker goes first, so that the question ends up on top of what it shows.
    setTimeout(() => cabinet.ask(TITLE, `${TROUBLE}.\n${ADVICE}`, 'Try Again', retry));
  });
}
