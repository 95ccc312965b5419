import type { Attendant, Controller } from '../../cartridge/cartridge.ts';
import type { Controls } from '../../cartridge/controls.ts';
import type { Hud } from '../../cartridge/hud.ts';
import { Steering } from '../../steering/steering.ts';
import { COMPANION_SEAT, PLAYER_SEAT, ZAP } from './actions.ts';
import { Aim } from './aim.ts';
import type { OutpostCartridge } from './cartridge.ts';
import { hudOf } from './hud.ts';
import { type Counter, laboratoryPanel } from './laboratory-panel.ts';
import { Narrator } from './narrator.ts';
import { canAfford } from './rules/crafting.ts';
import type { OutpostEvent } from './rules/events.ts';
import type { OutpostTypes } from './rules/game.ts';
import { FULL_MOVE, IDLE, type OutpostInput } from './rules/input.ts';
import { nearestInReach } from './rules/interaction.ts';
import { CRAFTED_KINDS, type CraftedKind, POWER_UPS } from './rules/power-up-kinds.ts';
import type { World } from './rules/state.ts';
import { playerOf } from './rules/world.ts';
import type { OutpostScene, Prompt } from './scene.ts';
import { refusalOf } from './words.ts';

/** A dodge or a strike that is pressed a moment before it is ready still happens. */
const BUFFER_TICKS = 8;
const SPEEDS = { full: FULL_MOVE, latched: FULL_MOVE };

export class OutpostController implements Controller<OutpostCartridge>, Counter {
  refusal: string | undefined;
  readonly scene: OutpostScene;
  private readonly walking = new Steering([PLAYER_SEAT], SPEEDS);
  private readonly flying = new Steering([COMPANION_SEAT], SPEEDS);
  private readonly aim = new Aim();
  private readonly narrator: Narrator;
  private readonly buffered = { dodge: 0, strike: 0 };
  /** What was pressed in the laboratory's panel, one step each. */
  private readonly errands: OutpostInput[] = [];

  constructor(private readonly attendant: Attendant<OutpostTypes>) {
    this.narrator = new Narrator(attendant);
    this.scene = {
      prompt: undefined,
      speech: undefined,
      beltKeys: [],
      chosenSlot: undefined,
      aim: undefined,
      isAutoFiring: true,
    };
    this.labelBelt();
  }

  poll(world: World, controls: Controls): readonly OutpostInput[] | undefined {
    const first = world.isLaboratoryOpen ? this.errand(controls) : this.playerInput(world, controls);
    if (!first) return undefined;
    if (world.mode !== 'coop') return [first];
    return [first, { ...IDLE, ...this.flying.poll(controls), fire: Number(controls.hold(ZAP) !== 'up') }];
  }

  notice(world: World, events: readonly OutpostEvent[]): void {
    for (const event of events) {
      if (event.type === 'dodge' || event.type === 'strike') this.buffered[event.type] = 0;
      if (event.type === 'ordered' || event.type === 'laboratory') this.refusal = undefined;
      if (event.type === 'refused') this.refusal = refusalOf(event, world.mode);
    }
    this.narrator.notice(world, events);
    this.scene.speech = this.isTouched ? undefined : this.narrator.speech;
    this.scene.prompt = this.promptOf(world);
    this.scene.aim = this.aim.markFrom(playerOf(world).position);
    this.scene.isAutoFiring = this.aim.isAutoFiring;
    this.labelBelt();
  }

  hud(world: World): Hud {
    const dialog = world.isLaboratoryOpen ? laboratoryPanel(world, this, this.attendant) : undefined;
    const prompt = this.isTouched ? this.narrator.speech?.text : undefined;
    return { ...hudOf(world, this.scene), prompt, dialog };
  }

  order(kind: CraftedKind): void {
    this.errands.push({ ...IDLE, order: CRAFTED_KINDS.indexOf(kind) + 1 });
  }

  leave(): void {
    this.errands.push({ ...IDLE, interact: 1 });
  }

  /** The page then shows the speech, since only it knows where the thumbs and the buttons are. */
  private get isTouched(): boolean {
    return this.attendant.device === 'touch';
  }

  /** Without one the clock stands still, so a long think adds nothing to the replay. */
  private errand(controls: Controls): OutpostInput | undefined {
    // Nobody should come out of the laboratory still running the way that they went in.
    this.walking.unlatch(controls);
    return this.errands.shift();
  }

  private playerInput(world: World, controls: Controls): OutpostInput {
    this.errands.length = 0;
    return {
      ...this.walking.poll(controls),
      ...this.aim.poll(playerOf(world).position, controls),
      strike: Number(this.isWanted('strike', controls) || controls.hold('strike') === 'down'),
      dodge: Number(this.isWanted('dodge', controls)),
      interact: Number(controls.pressed('interact')),
      use: this.slotPressed(controls) + 1,
      order: 0,
    };
  }

  private isWanted(deed: 'dodge' | 'strike', controls: Controls): boolean {
    this.buffered[deed] = controls.pressed(deed) ? BUFFER_TICKS : Math.max(0, this.buffered[deed] - 1);
    return this.buffered[deed] > 0;
  }

  /** From 0, or -1 for none. A gamepad has too few buttons for a slot each, so it chooses one first. */
  private slotPressed(controls: Controls): number {
    const { scene } = this;
    const slots = CRAFTED_KINDS.length;
    if (controls.pressed('next-slot')) scene.chosenSlot = ((scene.chosenSlot ?? -1) + 1) % slots;
    if (controls.pressed('previous-slot')) scene.chosenSlot = ((scene.chosenSlot ?? 0) + slots - 1) % slots;
    if (controls.pressed('use-slot') && scene.chosenSlot !== undefined) return scene.chosenSlot;
    return CRAFTED_KINDS.findIndex((kind) => controls.pressed(kind));
  }

  /** The keys can be rebound in any pause. */
  private labelBelt(): void {
    this.scene.beltKeys = CRAFTED_KINDS.map((kind) => this.attendant.keyLabelOf(kind));
  }

  private promptOf(world: World): Prompt | undefined {
    const thing = nearestInReach(world);
    if (!thing || world.isLaboratoryOpen || world.phase === 'leaving') return undefined;
    const { interactable, powerUp, position } = thing;
    if (interactable.action === 'ship' && world.phase !== 'cleared') return undefined;
    const laboratory = CRAFTED_KINDS.some((kind) => canAfford(world.stock, kind)) ? 'Craft' : 'See recipes';
    const building = interactable.action === 'ship' ? 'Board the ship' : laboratory;
    // On a touch screen the key is itself called Use.
    const verb = this.isTouched ? '' : 'Use ';
    const text = powerUp ? `${verb}${POWER_UPS[powerUp.kind].name}` : building;
    return { ...position, key: this.attendant.keyLabelOf('interact'), text };
  }
}
