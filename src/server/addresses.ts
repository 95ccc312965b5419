import type { NetworkInterfaceInfo } from 'node:os';

export const EVERY_INTERFACE = '0.0.0.0';
export const LOOPBACK = '127.0.0.1';

type Interface = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>;

/** Containers, virtual machines and tunnels: a phone on the Wi-Fi is unlikely to reach these. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vbox|tun|tap|utun|wg)/i;

export function isEveryInterface(host: string): boolean {
  return host === EVERY_INTERFACE || host === '::';
}

/** What to open on the machine that listens at `host`. */
export function addressOf(host: string, port: number): string {
  const name = isEveryInterface(host) ? LOOPBACK : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
}

/** What to open on other devices, the likeliest first. */
export function networkAddresses(interfaces: NodeJS.Dict<readonly Interface[]>, port: number): string[] {
  const isVirtual = (name: string): number => Number(VIRTUAL_INTERFACE.test(name));
  return Object.keys(interfaces)
    .sort((first, second) => isVirtual(first) - isVirtual(second))
    .flatMap((name) => interfaces[name] ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => addressOf(address, port));
}
