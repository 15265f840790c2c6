/** Whether a key press belongs to a text box, a list box or a dialog rather than to the screen's shortcuts. */
export function isTyping({ target }: KeyboardEvent): boolean {
  const busy =
    'input:not([type=checkbox], [type=radio]), textarea, select, [role=dialog], [role=menu]';
  return target instanceof Element && target.closest(busy) !== null;
}

export const ARROWS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** Such as `A`, `Shift+→` or `?`. Ctrl with an arrow, the habit from word processors, counts as the arrow. */
export function keyName({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): string | null {
  if (altKey || metaKey || (ctrlKey && !(key in ARROWS))) return null;
  const name = ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  // Which signs and digits need Shift differs between keyboards.
  return shiftKey && /^[A-Z←→↑↓]/.test(name) ? `Shift+${name}` : name;
}
