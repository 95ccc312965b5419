/** Pages on plain HTTP have no `navigator.clipboard`, but may still copy what is selected in them. */
function copyFromField(text: string): boolean {
  const field = [...document.querySelectorAll('input')].find(({ value }) => value === text);
  field?.select();
  return field !== undefined && document.execCommand('copy');
}

export async function copyText(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return 'Copied.';
  } catch {
    return copyFromField(text)
      ? 'Copied.'
      : 'The browser would not copy it. Select it, and copy it yourself.';
  }
}
