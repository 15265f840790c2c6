/** Whether a key press belongs to a text box, a list box or a dialog rather than to the screen's shortcuts. */
export function isTyping({ target }: KeyboardEvent): boolean {
  const busy =
    'input:not([type=checkbox], [type=radio]), textarea, select, [role=dialog], [role=menu]';
  return target instanceof Element && target.closest(busy) !== null;
}
