import { Refusal } from '../engine/refusal.ts';

/** What the address of a contest starts with. Its id follows. */
export const CONTEST_ADDRESS = 'contest=';

/** A server's address as it was typed, or a link into its page, in the one form under which its keys are kept. */
export function serverAddress(text: string): string {
  const whole = text.includes('://') ? text.trim() : `http://${text.trim()}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username !== '') {
    throw new Refusal("A server's address looks like http://192.168.1.20:5550");
  }
  return url.origin + url.pathname.replace(/\/?(index\.html)?$/, '/');
}
