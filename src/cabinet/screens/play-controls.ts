// A run's buttons and hints, for the device that is in the player's hands.
import type { Action } from '../../cartridge/controls.ts';
import type { Button } from '../../cartridge/dialog.ts';
import type { ActionButton, Hud } from '../../cartridge/hud.ts';
import type { TouchButton } from '../../cartridge/touch.ts';
import { DIRECTIONS } from '../../steering/steering.ts';
import { button } from '../button.ts';
import type { Flow } from '../flow.ts';
import type { KeyHint, ThumbButton, TouchDeck } from '../screen.ts';
import type { Session } from '../session.ts';

const DIGITS = '1234567890';
const ARROWS = ['Up', 'Left', 'Down', 'Right'];
const STICK = 'Stick';

function tap(session: Session, id: string | undefined): void {
  const action = id === undefined ? undefined : session.machine.bindings.actionNamed(id);
  if (action) session.panel.tap(action);
  session.noticeInput();
}

export function actionButton(
  flow: Flow,
  session: Session,
  { action: id, label, ...looks }: ActionButton,
): Button {
  const key = session.device === 'keys' ? session.keyOf(id) : undefined;
  const padLabel = flow.padLabel(session.machine.bindings, id);
  return button(label, () => tap(session, id), { ...looks, id, key, padLabel });
}

function thumbButton(flow: Flow, session: Session, { sign, ...offered }: TouchButton): ThumbButton {
  const source = `touch ${offered.action}`;
  const hold = (): (() => void) => {
    const action = session.machine.bindings.actionNamed(offered.action);
    if (action) session.panel.press(action, source, false);
    session.noticeInput();
    return () => session.panel.release(source);
  };
  return { ...actionButton(flow, session, offered), sign, hold };
}

export function deckOf(
  flow: Flow,
  session: Session,
  { buttons = [], touchButtons = buttons }: Hud,
): TouchDeck {
  const { machine, panel } = session;
  const scheme = machine.cartridge.touch;
  return {
    scheme,
    buttons: touchButtons.map((offered) => thumbButton(flow, session, offered)),
    tilt: (side, tilt) => {
      panel.thumbs = { ...panel.thumbs, [side]: tilt };
    },
    tap: () => tap(session, scheme.tapAction),
  };
}

export function hintsOf(flow: Flow, session: Session): KeyHint[] {
  const { machine, panel, run } = session;
  const hints = new Map<string, KeyHint>();
  for (const action of machine.bindings.actions) {
    if (!action.hint || (action.player ?? 0) >= run.mode.players) continue;
    const control = controlOf(flow, session, action);
    if (!control) continue;
    const { keys = [], isNew = true } = hints.get(action.hint) ?? {};
    hints.set(action.hint, {
      label: action.hint,
      keys: keys.includes(control) ? keys : [...keys, control],
      isNew: isNew && !panel.used.has(action.id),
    });
  }
  return [...hints.values()].map((hint) => ({ ...hint, keys: asCluster(hint.keys) }));
}

/** What the player would press. A touch screen's buttons speak for themselves. */
function controlOf(
  flow: Flow,
  { device, machine: { bindings } }: Session,
  action: Action,
): string | undefined {
  if (device === 'touch' || (action.stops && !flow.isLatching)) return undefined;
  if (device === 'pad') {
    return DIRECTIONS.some((way) => way === action.pad) ? STICK : flow.padLabel(bindings, action.id);
  }
  const [key] = bindings.keysOf(action);
  return key && flow.keyLabel(key);
}

/** Four keys that steer, or a row of digits, read better as one word. */
function asCluster(keys: readonly string[]): readonly string[] {
  if (keys.length < ARROWS.length) return keys;
  if (keys.every((key) => ARROWS.includes(key))) return ['Arrows'];
  if (DIGITS.includes(keys.join(''))) return [`${keys[0]}-${keys.at(-1)}`];
  return keys.every((key) => key.length === 1) ? [keys.join('')] : keys;
}
