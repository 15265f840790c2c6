/** The quality of suggestions, beside the simple methods that they replace. */
import type { GroupedSpan, TaggedDocument } from '../../src/analyses/suggest/tagged-document.ts';
import { trainTagger } from '../../src/analyses/suggest/tagger.ts';
import { longestMatches } from '../../src/text/phrase-matcher.ts';
import { stemmerFor } from '../../src/text/stems.ts';
import { fold, tokenise } from '../../src/text/tokens.ts';
import { wordKeysFor } from '../../src/text/word-keys.ts';
import { scoreFinnishPairs } from '../suggest/finnish-pairs.ts';
import { countActions, KEYS, replay, STEPS } from '../suggest/replay.ts';
import { scoreSpans, taggedDocuments } from '../suggest/span-scores.ts';
import { printTable } from '../support/report.ts';

const LONGEST_STRING = 20;

/** Suggests the longest run of tokens that has been tagged before, in any case, with its commonest group. */
function rememberStrings(documents: TaggedDocument[]): (text: string) => GroupedSpan[] {
  const given = new Map<string, (string | null)[]>();
  for (const { text, tags } of documents) {
    for (const { start, end, group } of tags) {
      const phrase = fold(text.slice(start, end));
      given.set(phrase, [...(given.get(phrase) ?? []), group]);
    }
  }
  const commonest = (groups: (string | null)[]) => {
    const uses = (group: string | null) => groups.filter((other) => other === group).length;
    return [...new Set(groups)].sort((a, b) => uses(b) - uses(a))[0];
  };
  return (text) =>
    longestMatches(
      tokenise(text).flatMap(({ start }, first, tokens) =>
        tokens.slice(first, first + LONGEST_STRING).flatMap(({ end }) => {
          const groups = given.get(fold(text.slice(start, end)));
          return groups ? { start, end, group: commonest(groups) } : [];
        }),
      ),
    );
}

function printSpans(train: TaggedDocument[]): void {
  const dev = taggedDocuments('disease-phrases/dev.jsonl');
  const rows = [50, train.length].flatMap((documents) => {
    const learned = train.slice(0, documents);
    const tagger = trainTagger('en', learned);
    const methods = {
      Claimbench: (text: string) => tagger.suggest({ text }),
      'Remembered strings': rememberStrings(learned),
    };
    return Object.entries(methods).map(([method, suggest]) => {
      const { spans, withGroup } = scoreSpans(dev, suggest);
      return { documents, method, 'exact-span F1': spans, 'with the group right': withGroup };
    });
  });
  printTable('disease-phrases, train to dev', rows);
}

function printFinnish(): void {
  const stem = stemmerFor('fi');
  printTable('Pairs of Finnish forms with one lemma', [
    { method: 'Claimbench', ...scoreFinnishPairs(wordKeysFor('fi')) },
    { method: 'Snowball', ...scoreFinnishPairs((word) => [stem(word)]) },
  ]);
}

function printActions(train: TaggedDocument[]): void {
  const events = replay(train.slice(0, 200), 'en');
  const rows = Object.entries({ 'keys and clicks': KEYS, steps: STEPS }).map(([counted, costs]) => {
    const { unaided, aided } = countActions(events, costs);
    return {
      counted,
      'without suggestions': String(unaided),
      with: String(aided),
      ratio: aided / unaided,
    };
  });
  printTable('Actions to tag the first 200 documents of disease-phrases', rows);
}

export default function run(): void {
  const train = taggedDocuments('disease-phrases/train.jsonl');
  printSpans(train);
  printFinnish();
  printActions(train);
}
