import type { Controller } from '../../cartridge/cartridge.ts';
import type { Block, Button } from '../../cartridge/dialog.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { counted } from '../../formats/words.ts';
import { BotRun } from '../../replay/bot-run.ts';
import { button } from '../button.ts';
import type { Window } from '../flow.ts';
import { formatResult, resultLabel } from '../format.ts';
import { spectatorOf } from '../replays/spectator.ts';
import type { PlayScreen } from '../screen.ts';
import { commonPartsOf } from '../screens/play.ts';
import { BotStage, type Ending, SPEEDS } from './bot-stage.ts';
import type { Editor } from './editor.ts';
import { backButton, outcomeWindow, trialMenu, trialPlace, trialSetup } from './trial.ts';

const TITLES: Readonly<Record<Ending, string>> = {
  cleared: 'The bot cleared it',
  lost: "The bot's game is over",
  'gave up': 'The bot gave up',
};

export async function startBotTrial(editor: Editor, speed = 1): Promise<void> {
  const { flow, machine, bindings } = editor.workshop;
  const backKey = bindings.firstKeyOf('bot');
  const bots = await machine.listing.bots();
  const setup = flow.editing?.editor === editor ? trialSetup(editor, 'alone') : undefined;
  if (!setup) return;
  const stage = new BotStage(new BotRun(machine.game, setup, bots, 'expert'), editor.blueprint);
  const controller = machine.cartridge.createController(spectatorOf(setup));
  const again = (): void => flow.attempt(() => startBotTrial(editor, stage.speed));
  const menu = (): Window => trialMenu(editor, backKey, again);
  stage.speed = speed;
  flow.moveTo({
    ...trialPlace(editor, backKey),
    describe: () => screenOf(editor, stage, controller, () => flow.open(menu())),
    advance(seconds): void {
      stage.advance(seconds);
      if (!stage.ending || !stage.hasPlayedOut) return;
      const blocks = verdictOf(editor, stage, controller);
      flow.open(outcomeWindow(editor, { title: TITLES[stage.ending], blocks, backKey, again }));
    },
  });
}

function speedButtons(stage: BotStage): Button[] {
  return SPEEDS.map((speed, index) => {
    const choose = (): void => {
      stage.speed = speed;
    };
    const label = Number.isFinite(speed) ? `${speed}x` : 'Fastest';
    return button(label, choose, { key: `Digit${index + 1}`, isOn: stage.speed === speed });
  });
}

function screenOf(editor: Editor, stage: BotStage, controller: Controller, openMenu: () => void): PlayScreen {
  const { flow, machine, bindings } = editor.workshop;
  const backKey = bindings.firstKeyOf('bot');
  const { mode, state } = stage.run;
  return {
    ...commonPartsOf(flow, machine, mode, state),
    heading: 'Bot Trial',
    stage,
    best: undefined,
    isUnranked: false,
    readouts: controller.hud(state).readouts,
    dashboard: undefined,
    hints: [
      { label: 'Speed', keys: [`1-${SPEEDS.length}`], isNew: false },
      { label: 'Editor', keys: [flow.keyLabel(backKey ?? 'Escape')], isNew: false },
    ],
    prompt: undefined,
    narration: '',
    buttons: speedButtons(stage),
    back: backButton(editor, 'Editor', { key: backKey }),
    file: button('Menu', openMenu),
    pause: button('Pause', openMenu, { icon: 'pause' }),
  };
}

function verdictOf({ workshop }: Editor, { run, ending }: BotStage, { scene }: Controller): Block[] {
  const { ranking } = run.mode;
  const spent =
    run.game.clock === 'turns'
      ? counted(run.ticks, 'move')
      : counted(Math.round(run.ticks / TICKS_PER_SECOND), 'second');
  const cause = ending === 'lost' ? `${workshop.machine.cartridge.verdict(run.state, scene)}\n` : '';
  const doubt = 'A person may do better, and so may another try: each has a seed of its own.';
  return [
    {
      kind: 'text',
      text: `${cause}It played for ${spent}.`,
      tone: ending === 'cleared' ? 'good' : 'warning',
    },
    { kind: 'headline', caption: resultLabel(ranking), value: formatResult(run.status().result, ranking) },
    ...(ending === 'cleared' ? [] : [{ kind: 'text', text: doubt, tone: 'muted' } as const]),
  ];
}
