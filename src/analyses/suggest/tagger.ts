/**
 * Learns from tagged documents, all at once or one change at a time. The phrase memory follows the
 * documents exactly. The two statistical models study a bounded sample of them, and follow a change by
 * revising that document together with a few others.
 */
import { seededRandom, shuffle } from '../../math/random.ts';
import type { Language } from '../../text/languages.ts';
import { Contribution } from './contribution.ts';
import { CrfTrainer, emptyWeights, type Example } from './crf.ts';
import { emptyGroupModel } from './group-ranker.ts';
import { lessonOf } from './lesson.ts';
import { read } from './reading.ts';
import { Suggester, type TaggerModel } from './suggester.ts';
import type { TaggedDocument } from './tagged-document.ts';
import { contextOf, featuresOf } from './token-features.ts';

/** How much is studied at most, and how many times over. */
interface Effort {
  tokens: number;
  spanPasses: number;
  tags: number;
  groupPasses: number;
}

const FROM_SCRATCH: Effort = { tokens: 350_000, spanPasses: 8, tags: 20_000, groupPasses: 4 };
const REVISION: Effort = { tokens: 2500, spanPasses: 2, tags: 150, groupPasses: 1 };
const MOST_REVISED = 30;
/** Past this many wordings, training from scratch remembers no new ones. */
const MOST_WORDINGS = 100_000;

export class Tagger extends Suggester {
  private readonly held = new Map<string, Contribution>();
  /** The documents whose turn to be revised comes next. */
  private turn = this.held.values();
  private readonly random = seededRandom(1);
  private readonly trainer = new CrfTrainer(this.sequence.weights);

  /** Trains from scratch on documents by id. Documents are kept, and must not be changed afterwards. */
  constructor(language: Language, documents: Iterable<readonly [string, TaggedDocument]> = []) {
    const sequence = { weights: emptyWeights(), tags: 0 };
    super({ language, wordings: [], sequence, groups: emptyGroupModel() });
    for (const [id, tagged] of documents) this.hold(id, tagged, this.memory.size < MOST_WORDINGS);
    const sample = shuffle([...this.held.values()], this.random);
    this.studySpans(sample, FROM_SCRATCH);
    this.studyGroups(sample, FROM_SCRATCH);
  }

  /** Takes a new document, or the present state of one that has changed. */
  learn(id: string, tagged: TaggedDocument): void {
    this.hold(id, tagged, true);
    const changed = this.held.get(id);
    if (!changed) return;
    const revised = new Set([changed]);
    for (let drawn = 0; drawn < MOST_REVISED; drawn++) revised.add(this.nextInTurn());
    const documents = [changed, ...shuffle([...revised].slice(1), this.random)];
    this.studySpans(documents, REVISION);
    this.studyGroups(documents, REVISION);
  }

  /** Its phrases are forgotten at once. Its trace in the statistical models fades as others are learned. */
  forget(id: string): void {
    const contribution = this.held.get(id);
    if (!contribution) return;
    contribution.withdraw();
    this.countTags(contribution, -1);
    this.held.delete(id);
  }

  /** A copy of what has been learned, for a `Suggester`. */
  model(): TaggerModel {
    const { language, sequence, memory, ranker } = this;
    return structuredClone({
      language,
      sequence,
      wordings: memory.inUse(),
      groups: ranker.model(),
    });
  }

  private hold(id: string, tagged: TaggedDocument, mayGrow: boolean): void {
    this.forget(id);
    if (tagged.tags.length === 0 && !tagged.rejected?.length && !tagged.complete) return;
    const contribution = new Contribution(tagged, this.memory, mayGrow);
    this.held.set(id, contribution);
    this.countTags(contribution, 1);
  }

  private countTags({ source: { tags }, isList }: Contribution, change: number): void {
    if (!isList) this.sequence.tags += change * tags.length;
    for (const { group } of tags) if (group !== null) this.ranker.count(group, change);
  }

  private nextInTurn(): Contribution {
    return this.turn.next().value ?? (this.turn = this.held.values()).next().value!;
  }

  /** Every document is matched before any is turned into features, so that all see the same counts. */
  private studySpans(documents: Contribution[], { tokens, spanPasses }: Effort): void {
    const lessons = [];
    let room = tokens;
    for (const contribution of documents) {
      if (room <= 0) break;
      if (contribution.isList) continue;
      const reading = read(contribution.source.text);
      const occurrences = this.memory.find(reading);
      const lesson = lessonOf(contribution.source, reading, occurrences);
      contribution.pass(lesson.passed.flatMap(({ wordings }) => wordings));
      lessons.push({ contribution, reading, occurrences, ...lesson });
      room -= reading.tokens.length;
    }
    const examples = lessons.flatMap(
      ({ contribution, reading, occurrences, sentences, allowed }) => {
        const context = contextOf(reading, this.language, occurrences, contribution.evidence());
        let left = tokens;
        return shuffle(sentences, this.random)
          .filter(({ from, to }) => (left -= to - from) >= 0)
          .map((sentence): Example => {
            const { starts, slots } = featuresOf(context, sentence);
            return { starts, slots, allowed: allowed.subarray(sentence.from, sentence.to) };
          });
      },
    );
    for (let pass = 0; pass < spanPasses; pass++)
      for (const example of shuffle(examples, this.random)) this.trainer.step(example);
  }

  private studyGroups(documents: Contribution[], { tags, groupPasses }: Effort): void {
    const examples = [];
    for (const { source } of documents) {
      if (examples.length >= tags) break;
      for (const { start, end, group } of shuffle([...source.tags], this.random).slice(0, tags))
        if (group !== null)
          examples.push(this.ranker.exampleOf({ text: source.text, start, end }, group));
    }
    for (let pass = 0; pass < groupPasses; pass++)
      for (const example of shuffle(examples, this.random)) this.ranker.step(example);
  }
}

/** A tagger for documents that have no ids and will not change. */
export function trainTagger(language: Language, documents: readonly TaggedDocument[]): Tagger {
  return new Tagger(
    language,
    documents.map((tagged, index) => [String(index), tagged]),
  );
}
