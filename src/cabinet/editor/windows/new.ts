import type { Dialog } from '../../../cartridge/dialog.ts';
import { button } from '../../button.ts';
import type { Window } from '../../flow.ts';
import type { Workshop } from '../editor.ts';
import { blankEditor } from '../opening.ts';

export function newWindow(workshop: Workshop): Window {
  const { flow, blueprints } = workshop;
  let [chosen] = blueprints;
  const choose = (id: string): void => {
    chosen = blueprints.find((blueprint) => blueprint.id === id);
  };
  const begin = (): void => chosen && workshop.show(blankEditor(workshop, chosen));
  const describe = (): Dialog => ({
    id: 'new',
    title: 'New Draft',
    size: 'small',
    blocks: [
      {
        kind: 'choice',
        id: 'blueprint',
        label: 'Kind',
        shape: 'list',
        options: blueprints.map(({ id, name, about }) => ({ id, label: name, detail: about })),
        chosen: chosen?.id ?? '',
        choose,
        submit: begin,
      },
      { kind: 'text', text: 'What you have drawn so far stays under Drafts.', tone: 'muted' },
    ],
    buttons: [button('Begin', begin, { isPrimary: true }), button('Cancel', flow.close)],
    close: flow.close,
  });
  return { address: 'new', describe };
}
