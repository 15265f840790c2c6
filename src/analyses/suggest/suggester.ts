import type { Language } from '../../text/languages.ts';
import { chooseSpans, type SequenceModel } from './choose-spans.ts';
import { GroupRanker, type GroupHint, type GroupModel, type RankedGroup } from './group-ranker.ts';
import { PhraseMemory, type SavedWording } from './phrase-memory.ts';
import { coverage, read, spanOf, stretchOf } from './reading.ts';
import type { Mention, Suggestion, TaggedDocument } from './tagged-document.ts';
import { contextOf } from './token-features.ts';

/** All that a tagger has learned, as plain data. */
export interface TaggerModel {
  language: Language;
  wordings: SavedWording[];
  sequence: SequenceModel;
  groups: GroupModel;
}

/** Suggests with a model, and learns nothing. */
export class Suggester {
  protected readonly language: Language;
  protected readonly memory: PhraseMemory;
  protected readonly ranker: GroupRanker;
  protected readonly sequence: SequenceModel;

  constructor({ language, wordings, sequence, groups }: TaggerModel) {
    this.language = language;
    this.memory = new PhraseMemory(language, wordings);
    this.ranker = new GroupRanker(language, groups);
    this.sequence = sequence;
  }

  /** In text order. None overlaps another or a tag, and none is a span that was rejected. */
  suggest({
    text,
    tags = [],
    rejected = [],
  }: Partial<TaggedDocument> & { text: string }): Suggestion[] {
    const reading = read(text);
    const occurrences = this.memory.find(reading);
    const context = contextOf(reading, this.language, occurrences);
    const choices = chooseSpans(this.sequence, context, occurrences, {
      settled: coverage(reading, tags),
      refused: rejected.map((span) => stretchOf(reading, span)),
      taggedHere: new Set(
        tags.flatMap(({ start, end }) => this.memory.lookUp(text.slice(start, end))),
      ),
    });
    return choices.map((choice) => {
      const { start, end } = spanOf(reading, choice);
      const group = this.rankGroups({ text, start, end }).at(0)?.group ?? null;
      return { start, end, group, confidence: choice.probability, known: choice.known };
    });
  }

  /** The groups for a phrase, alone or in its text, likeliest first. */
  rankGroups(phrase: string | Mention): RankedGroup[] {
    const mention =
      typeof phrase === 'string' ? { text: phrase, start: 0, end: phrase.length } : phrase;
    return this.ranker.rank(
      mention,
      this.memory.lookUp(mention.text.slice(mention.start, mention.end)),
    );
  }

  /** Gives the codebook's names and definitions, which guide the ranking while a group has few tags. */
  describeGroups(groups: readonly GroupHint[]): void {
    this.ranker.describe(groups);
  }
}
