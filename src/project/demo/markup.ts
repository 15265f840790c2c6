import type { Random } from '../../math/random.ts';
import type { Span } from '../../text/tokens.ts';
import { STARTER_GROUPS, type StarterGroupKey } from '../starter/codebook.ts';

export interface DemoTag extends Span {
  /** Null for a phrase left in the inbox. */
  group: StarterGroupKey | null;
}

const TAG = /\[([^\]:]+)(?::(\w+))?\]/g;

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.below(items.length)];
}

/** Replaces `$name` with its slot, and `$Name` with the same beginning in a capital. */
export function fillSlots(template: string, slots: ReadonlyMap<string, string>): string {
  return template.replaceAll(/\$([a-z]+)/gi, (_, name: string) => {
    const value = slots.get(name.toLowerCase());
    if (value === undefined) throw new Error(`The demo has no slot named ${name}.`);
    return /^[A-Z]/.test(name) ? value.replace(/[a-z]/i, (first) => first.toUpperCase()) : value;
  });
}

/** Replaces each `{one|other}` with one of its wordings. They do not nest. */
export function chooseWordings(template: string, random: Random): string {
  return template.replaceAll(/\{([^{}]*)\}/g, (_, wordings: string) =>
    pick(wordings.split('|'), random),
  );
}

function groupNamed(key: string): StarterGroupKey {
  const group = STARTER_GROUPS.find((candidate) => candidate.key === key);
  if (!group) throw new Error(`The starter codebook has no group named ${key}.`);
  return group.key;
}

/** Keeps each grouped tag with the given chance, and leaves the rest as plain text. Ungrouped tags stay. */
export function thinTags(marked: string, chance: number, random: Random): string {
  return marked.replaceAll(TAG, (whole, phrase: string, key: string | undefined) =>
    !key || random.float() < chance ? whole : phrase,
  );
}

/** Turns `[phrase:group]` into a tag, and `[phrase]` into a tag with no group yet. */
export function extractTags(marked: string): { text: string; tags: DemoTag[] } {
  const tags: DemoTag[] = [];
  let removed = 0;
  const text = marked.replaceAll(
    TAG,
    (whole, phrase: string, key: string | undefined, offset: number) => {
      const start = offset - removed;
      tags.push({ start, end: start + phrase.length, group: key ? groupNamed(key) : null });
      removed += whole.length - phrase.length;
      return phrase;
    },
  );
  return { text, tags };
}
