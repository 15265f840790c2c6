import { sameSpan } from '../../text/selection.ts';
import type { Span } from '../../text/tokens.ts';

/** Something painted on a stretch of text. Marks may overlap. */
export interface Mark extends Span {
  id: string;
  /**
   * A tag, unless said otherwise. A `match` is a plain highlight. A `weight` is as strong as `weight`,
   * from -1 (speaks against) to 1 (speaks for).
   */
  kind?: 'tag' | 'suggestion' | 'match' | 'weight' | 'selection';
  /** Written under the words. */
  name?: string;
  /** Marks with one number share a colour: give the group's position. Without one a mark is grey. */
  colour?: number;
  weight?: number;
  negated?: boolean;
}

const COLOURS = 6;

export function colourOf(colour: number | undefined): string {
  return colour === undefined ? 'var(--text-soft)' : `var(--series-${(colour % COLOURS) + 1})`;
}

/** How a tag or suggestion in `group` is named and coloured. */
export function groupLook(
  group: { name: string; position: number } | null | undefined,
): Pick<Mark, 'name' | 'colour'> {
  return group ? { name: group.name, colour: group.position } : { name: 'No group yet' };
}

export function sameMark(a: Mark, b: Mark): boolean {
  return (
    a === b ||
    (a.id === b.id &&
      sameSpan(a, b) &&
      a.kind === b.kind &&
      a.name === b.name &&
      a.colour === b.colour &&
      a.weight === b.weight &&
      a.negated === b.negated)
  );
}

export function sameMarks(first: readonly Mark[], second: readonly Mark[]): boolean {
  return (
    first.length === second.length && first.every((mark, index) => sameMark(mark, second[index]))
  );
}
