/** Numbers and lists as they are worded in messages, screens and reports. */

/** `1,234`. */
export function wholeNumber(value: number): string {
  return Math.round(value).toLocaleString('en');
}

/** `1 case`, `1,234 cases`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${wholeNumber(count)} ${count === 1 ? singular : plural}`;
}

/** `73%` for 0.727. */
export function percent(share: number, digits = 0): string {
  return `${(share * 100).toFixed(digits)}%`;
}

/** A user's text in quotation marks, on one line and cut to a readable length. */
export function quoted(text: string): string {
  const line = text.slice(0, 200).replaceAll(/\s+/g, ' ');
  return `“${line.length > 60 ? `${line.slice(0, 59)}…` : line}”`;
}

/** `a, b and c`, or `a, b and 5 more` past `most` items. */
export function listed(items: readonly string[], most = 8): string {
  const shown =
    items.length > most
      ? [...items.slice(0, most), `${wholeNumber(items.length - most)} more`]
      : items;
  return new Intl.ListFormat('en-GB').format(shown);
}
