/** What raters have done with each phrase. Counts are exact and can be taken back. */
import type { Language } from '../../text/languages.ts';
import { PhraseMatcher, phraseKeys } from '../../text/phrase-matcher.ts';
import { remembered } from '../../text/remembered.ts';
import { stretchOf, type Reading, type Stretch } from './reading.ts';

export interface Evidence {
  tagged: number;
  /** Times it stood untagged in text that had been read. */
  passed: number;
  rejected: number;
}

/** One wording of a phrase. */
export interface Wording extends Evidence {
  phrase: string;
  groups: Map<string, number>;
}

export type SavedWording = Omit<Wording, 'groups'> & { groups: [string, number][] };

export interface Occurrence extends Stretch {
  wordings: Wording[];
}

/** Longer tags are passages, which do not recur. */
const LONGEST_PHRASE = 300;

export const noEvidence = (): Evidence => ({ tagged: 0, passed: 0, rejected: 0 });

const NONE = noEvidence();

/** The evidence on all wordings of a phrase, without the part that one document gave. */
export function evidenceOn(wordings: Wording[], without?: Map<Wording, Evidence>): Evidence {
  const total = noEvidence();
  for (const wording of wordings) {
    const own = without?.get(wording) ?? NONE;
    total.tagged += wording.tagged - own.tagged;
    total.rejected += wording.rejected - own.rejected;
    // One untagged occurrence is counted against every wording that matches it.
    total.passed = Math.max(total.passed, wording.passed - own.passed);
  }
  return total;
}

/** The smoothed share of a phrase's occurrences that were tagged. */
export function reliability({ tagged, passed, rejected }: Evidence): number {
  return tagged / (tagged + passed + rejected + 0.5);
}

export function addCount<Key>(counts: Map<Key, number>, key: Key, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
}

export class PhraseMemory {
  private readonly wordings = new Map<string, Wording>();
  private readonly matcher: PhraseMatcher<Wording>;
  private readonly keyOf = remembered((phrase: string) =>
    phraseKeys(phrase, this.language)
      .map(([word]) => word)
      .join(' '),
  );

  constructor(
    private readonly language: Language,
    wordings: SavedWording[],
  ) {
    this.matcher = new PhraseMatcher(language);
    for (const wording of wordings)
      this.keep(this.keyOf(wording.phrase), { ...wording, groups: new Map(wording.groups) });
  }

  get size(): number {
    return this.wordings.size;
  }

  /** The record of a phrase as worded, made if need be; none for blank or very long text. */
  enter(phrase: string, mayGrow: boolean): Wording | undefined {
    const key = phrase.length > LONGEST_PHRASE ? '' : this.keyOf(phrase);
    if (key !== '' && mayGrow && !this.wordings.has(key))
      this.keep(key, { phrase, tagged: 0, passed: 0, rejected: 0, groups: new Map() });
    return this.wordings.get(key);
  }

  lookUp(phrase: string): Wording[] {
    return phrase.length > LONGEST_PHRASE ? [] : this.matcher.lookUp(phrase);
  }

  find(reading: Reading): Occurrence[] {
    return this.matcher.find(reading.text, reading.tokens).map((match) => {
      const { from, to } = stretchOf(reading, match);
      return { from, to, wordings: match.values };
    });
  }

  inUse(): SavedWording[] {
    return [...this.wordings.values()]
      .filter(({ tagged, rejected }) => tagged + rejected > 0)
      .map((wording) => ({ ...wording, groups: [...wording.groups] }));
  }

  private keep(key: string, wording: Wording): void {
    this.wordings.set(key, wording);
    this.matcher.add(wording.phrase, wording);
  }
}
