/** Fails a build that carries the other host's art or code, which nobody would run but all would fetch. */
export function refuseForeignCode(product: string, sources: readonly string[], foreign: RegExp): void {
  if (sources.length === 0) throw new Error(`The bundler did not say what went into ${product}`);
  const strays = sources.filter((source) => foreign.test(source));
  if (strays.length > 0) throw new Error(`${product} must not hold ${strays.join(', ')}`);
}
