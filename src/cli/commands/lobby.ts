import { runTerminal } from '../../terminal/index.ts';
import { needTerminalToPlay } from '../output.ts';

export async function lobby({ server }: { readonly server?: string }): Promise<void> {
  needTerminalToPlay();
  await runTerminal(undefined, server);
}
