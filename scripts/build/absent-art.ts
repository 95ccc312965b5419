/** What a build holds in place of the other host's art, which it never asks for. */
export const art = undefined;
