import type { Block, Dialog } from '../../../cartridge/dialog.ts';
import { counted } from '../../../formats/words.ts';
import { button } from '../../button.ts';
import type { Window } from '../../flow.ts';

import { OWN_COMPUTER } from '../../replays/share.ts';
import { sourceOf } from '../check.ts';
import type { Editor } from '../editor.ts';
import { saveFile } from '../files.ts';
import { linkToLevel } from '../link.ts';

const TOO_LONG = 'This is too large for a link. Send it as a file, which opens by a drop on the page.';

export function shareWindow(editor: Editor): Window {
  const { workshop, blueprint, work, sheet, index } = editor;
  const { flow, machine } = workshop;
  const { sheetName } = blueprint;
  const linkTo = (sheets: typeof work.sheets): string | undefined =>
    linkToLevel(flow.host.pageAddress, machine.listing.id, sourceOf(blueprint, { ...work, sheets }));
  const links = new Map([
    ['one', linkTo([sheet])],
    ['all', linkTo(work.sheets)],
  ]);
  const isSound = editor.checkNow().reading !== undefined;
  let extent = links.get('all') ? 'all' : 'one';
  const copy = (link: string): void => flow.attempt(async () => flow.notify(await flow.host.copy(link)));

  function extents(): Block {
    const options = [
      { id: 'all', label: `All ${counted(work.sheets.length, sheetName)}` },
      { id: 'one', label: `Only ${sheetName} ${index + 1}` },
    ];
    const choose = (id: string): void => {
      extent = id;
    };
    return {
      kind: 'choice',
      id: 'extent',
      label: 'What to share',
      shape: 'tabs',
      options,
      chosen: extent,
      choose,
    };
  }

  function linkBlocks(link: string): Block[] {
    const reach = OWN_COMPUTER.test(link)
      ? 'It opens on a computer that is serving Pentacade.'
      : 'It opens for anyone who can reach this page.';
    return [
      { kind: 'text', text: 'It is all in the link. Whoever gets it can play it, or edit a copy.' },
      {
        kind: 'field',
        id: 'link',
        label: 'Link',
        value: link,
        placeholder: '',
        maxLength: link.length,
        submit: () => copy(link),
      },
      { kind: 'text', text: reach, tone: 'muted' },
    ];
  }

  function describe(): Dialog {
    const link = links.get(extent);
    const blocks: Block[] = link ? linkBlocks(link) : [{ kind: 'text', text: TOO_LONG }];
    if (work.sheets.length > 1) blocks.unshift(extents());
    if (!isSound) blocks.push({ kind: 'text', text: 'The draft still has a fault.', tone: 'warning' });
    return {
      id: 'share',
      title: 'Share',
      size: 'small',
      blocks,
      buttons: [
        ...(link ? [button('Copy Link', () => copy(link), { isPrimary: true })] : []),
        button('Save File', () => flow.attempt(() => saveFile(editor)), { isPrimary: !link }),
        button('Close', flow.close),
      ],
      focus: link ? 'Copy Link' : 'Save File',
      close: flow.close,
    };
  }
  return { address: 'share', describe };
}
