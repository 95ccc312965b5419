import type { Block, Dialog } from '../../cartridge/dialog.ts';
import { encodeReplay } from '../../replay/file.ts';
import { linkToRun } from '../../replay/link.ts';
import type { Replay } from '../../replay/replay.ts';
import { button } from '../button.ts';
import { fileNameOf } from '../file-name.ts';
import type { Flow, Window } from '../flow.ts';

export const OWN_COMPUTER = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])[:/]/;

export function shareWindow(flow: Flow, replay: Replay): Window {
  const { host } = flow;
  const bytes = encodeReplay(replay);
  const link = linkToRun(flow.league?.api.server ?? host.pageAddress, bytes);
  const save = (): void =>
    flow.attempt(async () => flow.notify(await host.saveFile({ name: fileNameOf(replay), bytes })));
  const copy = (text: string): void => flow.attempt(async () => flow.notify(await host.copy(text)));

  function linkBlocks(value: string): Block[] {
    const text = OWN_COMPUTER.test(value)
      ? 'It opens on a computer that is serving Pentacade, or with: pentacade replay LINK'
      : 'It opens for anyone who can reach this page, or with: pentacade replay LINK';
    return [
      { kind: 'text', text: 'The whole run is in the link. Whoever gets it can watch it, or race it.' },
      {
        kind: 'field',
        id: 'link',
        label: 'Link',
        value,
        placeholder: '',
        maxLength: value.length,
        submit: () => copy(value),
      },
      { kind: 'text', text, tone: 'muted' },
    ];
  }

  const tooLong =
    'This run is too long for a link. Send it as a file, which opens with Load or by a drop on the page.';
  const describe = (): Dialog => ({
    id: 'share',
    title: 'Share this run',
    size: 'small',
    blocks: link ? linkBlocks(link) : [{ kind: 'text', text: tooLong }],
    buttons: [
      ...(link ? [button('Copy Link', () => copy(link), { isPrimary: true })] : []),
      button('Save File', save, { isPrimary: !link }),
      button('Close', flow.close),
    ],
    focus: link ? 'Copy Link' : 'Save File',
    close: flow.close,
  });
  return { describe };
}
