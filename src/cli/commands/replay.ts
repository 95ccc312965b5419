import { Refusal } from '../../engine/refusal.ts';
import { LONGEST_LINK, linkToRun } from '../../replay/link.ts';
import { pageAddress } from '../../terminal/page-address.ts';
import { hasTerminal, print } from '../output.ts';
import { readVerified } from '../replay-file.ts';

export async function replay(source: string, flags: { readonly link?: boolean }): Promise<void> {
  const { bytes, run } = await readVerified(source);
  if (flags.link) {
    const link = linkToRun(pageAddress(), bytes);
    if (!link)
      throw new Refusal(`a link to this run would pass ${LONGEST_LINK} characters; send the file instead`);
    print(link);
    return;
  }
  if (!hasTerminal())
    throw new Refusal('replay needs a terminal; try "pentacade verify", or --link for the browser');
  await (await import('../../terminal/index.ts')).runTerminal({ gameId: run.game.id, replay: bytes });
}
