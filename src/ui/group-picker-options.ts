import { foldPhrase } from '../text/tokens.ts';

export interface PickableGroup {
  id: string;
  name: string;
  definition: string;
  position: number;
}

export type PickerOption =
  | { kind: 'group'; group: PickableGroup; isLikely: boolean }
  | { kind: 'none' }
  | { kind: 'create'; name: string };

export const NO_GROUP = 'No group yet';

/** Lower is a closer match; Infinity is none. */
function distance(
  typed: string,
  { name, definition }: Omit<PickableGroup, 'id' | 'position'>,
): number {
  const folded = foldPhrase(name);
  if (folded === typed) return 0;
  const parts = typed.split(' ');
  const begins = (text: string) => {
    const words = text.split(/[^\p{L}\p{N}]+/u);
    return parts.every((part) => words.some((word) => word.startsWith(part)));
  };
  if (folded.startsWith(typed) || begins(folded)) return 1;
  if (parts.every((part) => folded.includes(part))) return 2;
  return typed.length > 2 && begins(foldPhrase(definition)) ? 3 : Infinity;
}

const LIKELY_SHOWN = 3;

/** What the picker lists for what is typed: closest match first, then likeliest, then codebook order. */
export function pickerOptions(
  groups: readonly PickableGroup[],
  likeliest: readonly string[],
  typed: string,
  may: { create: boolean; leaveUngrouped: boolean },
): PickerOption[] {
  const folded = foldPhrase(typed);
  const ranks = new Map(likeliest.map((id, rank) => [id, rank]));
  const matches = groups
    .map((group) => ({
      group,
      distance: distance(folded, group),
      rank: ranks.get(group.id) ?? ranks.size,
    }))
    .filter((match) => match.distance < Infinity)
    .sort((a, b) => a.distance - b.distance || a.rank - b.rank);
  const options = matches.map(({ group, rank }): PickerOption => ({
    kind: 'group',
    group,
    isLikely: rank < Math.min(LIKELY_SHOWN, ranks.size),
  }));
  if (may.create && folded && folded !== foldPhrase(NO_GROUP) && matches[0]?.distance !== 0) {
    // A new name comes before groups that only mention the words in their definitions.
    const named = matches.filter((match) => match.distance < 3).length;
    options.splice(named, 0, { kind: 'create', name: typed.trim() });
  }
  if (may.leaveUngrouped && !folded)
    options.splice(Math.min(LIKELY_SHOWN, ranks.size), 0, { kind: 'none' });
  else if (may.leaveUngrouped && foldPhrase(NO_GROUP).startsWith(folded))
    options.splice(matches.filter((match) => match.distance < 2).length, 0, { kind: 'none' });
  return options;
}
