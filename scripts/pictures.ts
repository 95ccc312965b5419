// Takes the pictures in docs/pictures from the built program.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encodeReplay } from '../src/replay/file.ts';
import { runTo, STILLS } from './pictures/moments.ts';
import { withPage } from './pictures/page.ts';
import { shootReel } from './pictures/reel.ts';
import { stillInBrowser, stillInTerminal } from './pictures/stills.ts';
import { ROOT } from './root.js';

const FOLDER = join(ROOT, 'docs/pictures');

const scratch = mkdtempSync(join(tmpdir(), 'pentacade-'));
mkdirSync(FOLDER, { recursive: true });
for (const moment of STILLS) {
  const save = join(scratch, `${moment.game}.replay`);
  // A bot's run would be marked as unranked.
  writeFileSync(save, encodeReplay({ ...(await runTo(moment)), bot: false }));
  await withPage((page) => stillInBrowser(page, save, join(FOLDER, `${moment.game}-browser.png`)));
  await stillInTerminal(save, join(FOLDER, `${moment.game}-terminal.png`));
}
rmSync(scratch, { recursive: true });
writeFileSync(join(FOLDER, 'arcade.webp'), await shootReel());
