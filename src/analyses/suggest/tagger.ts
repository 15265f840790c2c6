/**
 * Learns from tagged documents, all at once or one change at a time. The phrase memory always reflects
 * exactly the documents held. The two statistical models study a bounded sample of them, and follow a
 * change by revising that document together with a few others.
 */
import { seededRandom, shuffle, type Random } from '../../math/random.ts';
import type { Language } from '../../text/languages.ts';
import { CrfTrainer, type Example } from './crf.ts';
import { emptyGroupModel } from './group-ranker.ts';
import { isPhraseList, lessonOf } from './lesson.ts';
import { addCount, noEvidence, type Evidence, type Wording } from './phrase-memory.ts';
import { read } from './reading.ts';
import { Suggester, type TaggerModel } from './suggester.ts';
import type { TaggedDocument } from './tagged-document.ts';
import { contextOf, featuresOf } from './token-features.ts';

/** How much is studied, and how often. */
interface Effort {
  characters: number;
  tags: number;
  passes: number;
}

const FROM_SCRATCH: Effort = { characters: 2_000_000, tags: 20_000, passes: 10 };
const REVISION: Effort = { characters: 12_000, tags: 150, passes: 2 };
/** Past this many wordings, training from scratch remembers no new ones. */
const MOST_WORDINGS = 100_000;
/** The most tokens of one document that are studied at a time. */
const CHARACTERS_PER_TOKEN = 5;

interface Held {
  tagged: TaggedDocument;
  /** Untagged occurrences that this document has added to the memory. */
  passed: Wording[];
  /** The wording of each tag, and then of each rejected span. */
  wordings: (Wording | undefined)[];
}

function ownEvidence({ tagged, passed, wordings }: Held): Map<Wording, Evidence> {
  const own = new Map<Wording, Evidence>();
  const add = (wording: Wording | undefined, kind: keyof Evidence) => {
    if (!wording) return;
    if (!own.has(wording)) own.set(wording, noEvidence());
    own.get(wording)![kind]++;
  };
  wordings.forEach((wording, index) =>
    add(wording, index < tagged.tags.length ? 'tagged' : 'rejected'),
  );
  for (const wording of passed) add(wording, 'passed');
  return own;
}

export class Tagger extends Suggester {
  private readonly held = new Map<string, Held>();
  /** The ids of the documents held, and of some forgotten since, to draw from. */
  private readonly ids: string[] = [];
  private readonly random: Random = seededRandom(1);
  private readonly trainer = new CrfTrainer();

  /** Trains from scratch on documents by id. Documents are kept, and must not be changed afterwards. */
  constructor(language: Language, documents: Iterable<readonly [string, TaggedDocument]> = []) {
    super({ language, wordings: [], weights: null, groups: emptyGroupModel() });
    for (const [id, tagged] of documents) this.hold(id, tagged, this.memory.size < MOST_WORDINGS);
    this.study(shuffle([...this.held.values()], this.random), FROM_SCRATCH);
  }

  /** Takes a new document, or the present state of one that has changed. */
  learn(id: string, tagged: TaggedDocument): void {
    this.hold(id, tagged, true);
    const drawn = Array.from({ length: 30 }, () => this.ids[this.random.below(this.ids.length)]);
    const documents = [...new Set([id, ...drawn])].flatMap((other) => this.held.get(other) ?? []);
    this.study(documents, REVISION);
  }

  /** Its phrases are forgotten at once. Its trace in the statistical models fades as others are learned. */
  forget(id: string): void {
    const held = this.held.get(id);
    if (!held) return;
    this.count(held, -1);
    this.pass(held, []);
    this.held.delete(id);
  }

  /** A copy of what has been learned, for a `Suggester`. */
  model(): TaggerModel {
    const { language, weights } = this;
    return structuredClone({
      language,
      weights,
      wordings: this.memory.inUse(),
      groups: this.ranker.model,
    });
  }

  private hold(id: string, tagged: TaggedDocument, mayGrow: boolean): void {
    const { text, tags, rejected = [], complete } = tagged;
    const isNew = !this.held.has(id);
    this.forget(id);
    if (tags.length + rejected.length === 0 && !complete) return;
    const wordings = [...tags, ...rejected].map(({ start, end }) =>
      this.memory.enter(text.slice(start, end), mayGrow),
    );
    const held = { tagged, wordings, passed: [] };
    this.held.set(id, held);
    if (isNew) this.ids.push(id);
    this.count(held, 1);
  }

  private count({ tagged: { tags }, wordings }: Held, change: number): void {
    wordings.forEach((wording, index) => {
      const group = tags.at(index)?.group ?? null;
      if (group !== null) this.ranker.count(group, change);
      if (!wording) return;
      wording[index < tags.length ? 'tagged' : 'rejected'] += change;
      if (group !== null) addCount(wording.groups, group, change);
    });
  }

  private pass(held: Held, passed: Wording[]): void {
    for (const wording of held.passed) wording.passed--;
    for (const wording of passed) wording.passed++;
    held.passed = passed;
  }

  private study(documents: Held[], effort: Effort): void {
    this.studySpans(documents, effort);
    this.studyGroups(documents, effort);
  }

  private studySpans(documents: Held[], { characters, passes }: Effort): void {
    const lessons = [];
    let room = characters;
    for (const held of documents) {
      if (room <= 0) break;
      if (isPhraseList(held.tagged)) continue;
      room -= held.tagged.text.length;
      const reading = read(held.tagged.text);
      const occurrences = this.memory.find(reading);
      const lesson = lessonOf(held.tagged, reading, occurrences);
      this.pass(
        held,
        lesson.passed.flatMap(({ wordings }) => wordings),
      );
      lessons.push({ held, reading, occurrences, ...lesson });
    }
    const examples = lessons.flatMap(({ held, reading, occurrences, sentences, allowed }) => {
      const context = contextOf(reading, this.language, occurrences, ownEvidence(held));
      let tokens = characters / CHARACTERS_PER_TOKEN;
      return shuffle(sentences, this.random)
        .filter(({ from, to }) => (tokens -= to - from) >= 0)
        .map((sentence): Example => {
          const { starts, slots } = featuresOf(context, sentence);
          return { starts, slots, allowed: allowed.subarray(sentence.from, sentence.to) };
        });
    });
    if (examples.length > 0) this.weights = this.trainer.weights;
    for (let pass = 0; pass < passes; pass++)
      for (const example of shuffle(examples, this.random)) this.trainer.step(example);
  }

  private studyGroups(documents: Held[], { tags, passes }: Effort): void {
    const mentions = [];
    for (const { tagged } of documents) {
      if (mentions.length >= tags) break;
      for (const { start, end, group } of shuffle([...tagged.tags], this.random).slice(0, tags))
        if (group !== null) mentions.push({ text: tagged.text, start, end, group });
    }
    for (let pass = 0; pass < Math.min(passes, 4); pass++)
      for (const mention of shuffle(mentions, this.random))
        this.ranker.step(mention, mention.group);
  }
}

/** A tagger for documents that have no ids and will not change. */
export function trainTagger(language: Language, documents: readonly TaggedDocument[]): Tagger {
  return new Tagger(
    language,
    documents.map((tagged, index) => [String(index), tagged]),
  );
}
