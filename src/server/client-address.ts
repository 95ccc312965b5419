import { isIP } from 'node:net';

const IPV6_GROUPS = 8;
/** A household or a phone is given a whole /64, and may use any address in it. */
const NETWORK_GROUPS = 4;
const MAPPED_IPV4 = /^::ffff:(?=\d+\.)/i;
/** Some proxies write `192.0.2.1:443` or `[2001:db8::1]:443`. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;
const UNKNOWN = 'unknown';

function readAddress(text = ''): string | undefined {
  const [, inBrackets, dotted] = WITH_PORT.exec(text) ?? [];
  const address = (inBrackets ?? dotted ?? text).replace(MAPPED_IPV4, '').replace(/%.*/, '');
  return isIP(address) === 0 ? undefined : address;
}

/** Each proxy adds the address that it heard from to the end. Whatever comes before is the client's own word. */
export function clientAddress(
  peer: string | undefined,
  forwardedFor: string | undefined,
  proxies: number,
): string {
  const forwarded = proxies > 0 ? forwardedFor?.split(',').at(-proxies)?.trim() : undefined;
  return readAddress(forwarded) ?? readAddress(peer) ?? UNKNOWN;
}

/** What shares one allowance: an IPv4 address, or an IPv6 /64. */
export function networkOf(address: string): string {
  if (isIP(address) !== 6) return address;
  // A URL writes every group in one way, a dotted ending too.
  const plain = new URL(`http://[${address}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = plain.split('::').map((half) => (half === '' ? [] : half.split(':')));
  const zeros = Array.from({ length: IPV6_GROUPS - head.length - tail.length }, () => '0');
  return `${[...head, ...zeros, ...tail].slice(0, NETWORK_GROUPS).join(':')}::/64`;
}
