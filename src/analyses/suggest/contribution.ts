import { isPhraseList } from './lesson.ts';
import {
  addCount,
  noEvidence,
  type Evidence,
  type PhraseMemory,
  type Wording,
} from './phrase-memory.ts';
import type { Span } from '../../text/tokens.ts';
import type { TaggedDocument } from './tagged-document.ts';

/** What one document has added to the phrase memory, kept so that it can be taken back. */
export class Contribution {
  readonly isList: boolean;
  /** The wording of each tag, where it is remembered. */
  private readonly tagged: (Wording | undefined)[];
  private readonly rejected: Wording[];
  private passed: Wording[] = [];

  /** A rejection that overlaps a tag only corrected an edge or a group, and says nothing against its phrase. */
  constructor(
    readonly source: TaggedDocument,
    memory: PhraseMemory,
    mayGrow: boolean,
  ) {
    const { text, tags, rejected = [] } = source;
    const enter = ({ start, end }: Span) => memory.enter(text.slice(start, end), mayGrow);
    this.isList = isPhraseList(source);
    this.tagged = tags.map(enter);
    this.rejected = rejected
      .filter((span) => !tags.some(({ start, end }) => start < span.end && span.start < end))
      .flatMap((span) => enter(span) ?? []);
    this.count(1);
  }

  /** Replaces the untagged occurrences that the document holds against known phrases. */
  pass(wordings: Wording[]): void {
    for (const wording of this.passed) wording.passed--;
    for (const wording of wordings) wording.passed++;
    this.passed = wordings;
  }

  withdraw(): void {
    this.pass([]);
    this.count(-1);
  }

  evidence(): Map<Wording, Evidence> {
    const own = new Map<Wording, Evidence>();
    for (const kind of ['tagged', 'passed', 'rejected'] as const) {
      for (const wording of this[kind]) {
        if (!wording) continue;
        if (!own.has(wording)) own.set(wording, noEvidence());
        own.get(wording)![kind]++;
      }
    }
    return own;
  }

  private count(change: number): void {
    for (const wording of this.rejected) wording.rejected += change;
    this.source.tags.forEach(({ group }, index) => {
      const wording = this.tagged[index];
      if (!wording) return;
      wording.tagged += change;
      if (group !== null) addCount(wording.groups, group, change);
    });
  }
}
