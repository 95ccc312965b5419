import type { Point } from '../../engine/geometry.ts';
import { lasting, type Particle, Particles, type Spray } from '../particles.ts';

type Painter<Scene> = (scene: Scene, particle: Readonly<Particle<unknown>>, progress: number) => void;

/** Particles that paint themselves, in layers that a view draws between its other things. */
export class EffectLayers<Scene, Layer extends string> {
  private readonly layers = new Map<Layer, Particles<Painter<Scene>>>();

  /** `limits` has the most particles that each layer shows at once. */
  constructor(private readonly limits: Readonly<Record<Layer, number>>) {}

  advance(seconds: number): void {
    for (const particles of this.layers.values()) particles.advance(seconds);
  }

  draw(scene: Scene, layer: Layer): void {
    this.layers.get(layer)?.forEach((particle, progress) => {
      particle.look(scene, particle, progress);
    });
  }

  emit(layer: Layer, from: Point, spray: Spray, paint: Painter<Scene>): void {
    const particles = this.layers.get(layer) ?? new Particles<Painter<Scene>>(this.limits[layer]);
    this.layers.set(layer, particles);
    particles.emit(from, spray, paint);
  }

  /** Something that stays where it is for a while. */
  hold(layer: Layer, seconds: number, paint: (scene: Scene, progress: number) => void, delay = 0): void {
    const spray: Spray = { ...lasting(seconds), delay };
    this.emit(layer, { x: 0, y: 0 }, spray, (scene, _, progress) => paint(scene, progress));
  }
}
