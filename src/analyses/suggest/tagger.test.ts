import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Suggester } from './suggester.ts';
import { Tagger, trainTagger } from './tagger.ts';

/** Tags are written `[phrase|group]`, and rejected spans `{phrase}`. */
function marked(source, complete = false) {
  const tagged = { text: '', tags: [], rejected: [], complete };
  for (const [whole, phrase, group, refused] of source.matchAll(
    /\[([^|\]]+)\|?([^\]]*)\]|\{([^}]+)\}|[^[{]+/g,
  )) {
    const start = tagged.text.length;
    tagged.text += phrase ?? refused ?? whole;
    if (phrase) tagged.tags.push({ start, end: tagged.text.length, group: group || null });
    if (refused) tagged.rejected.push({ start, end: tagged.text.length });
  }
  return tagged;
}

function suggested(tagger, source) {
  const tagged = marked(source);
  return tagger
    .suggest(tagged)
    .map(({ start, end, group }) => `${tagged.text.slice(start, end)}|${group}`);
}

const DRUGS = [
  'lithium',
  'clozapine',
  'diazepam',
  'sertraline',
  'haloperidol',
  'valproate',
  'zopiclone',
  'melatonin',
];
const PLACES = ['stairs', 'floor', 'ice', 'ramp', 'path', 'steps', 'porch', 'street'];
const notes = (complete) =>
  DRUGS.map((drug, index) =>
    marked(
      `The nurse gave [${drug}|drug] at night. It rained all week. He [slipped on the ${PLACES[index]}|fall] later.`,
      complete,
    ),
  );

test('a tagger that knows nothing suggests nothing', () => {
  const tagger = new Tagger('en');
  expect(suggested(tagger, 'He fell.')).toEqual([]);
  expect(tagger.rankGroups('fell')).toEqual([]);
});

test('the first tag is suggested in its other inflections, in the same text and in others', () => {
  const tagger = new Tagger('fi');
  const source = '[Osastohoito|hoito] alkoi. Osastohoidon aikana hän kaatui.';
  tagger.learn('a', marked(source));
  expect(suggested(tagger, source)).toEqual(['Osastohoidon|hoito']);
  expect(suggested(tagger, '😟 Oli osastohoidossa.')).toEqual(['osastohoidossa|hoito']);
});

test('unseen phrases are found by their surroundings, however the documents arrive', () => {
  const stepwise = new Tagger('en');
  notes(true).forEach((note, index) => stepwise.learn(String(index), note));
  for (const tagger of [
    stepwise,
    trainTagger('en', notes(true)),
    trainTagger('en', notes(false)),
  ]) {
    expect(
      suggested(tagger, 'The nurse gave olanzapine at night. He slipped on the lawn later.'),
    ).toEqual(['olanzapine|drug', 'slipped on the lawn|fall']);
  }
});

test('the unread part of a document says nothing against a phrase', () => {
  const source = `He had [insomnia|sleep]. ${'Then came insomnia. '.repeat(5)}`;
  expect(suggested(trainTagger('en', [marked(source)]), 'Bad insomnia.')).toEqual([
    'insomnia|sleep',
  ]);
  expect(suggested(trainTagger('en', [marked(source, true)]), 'Bad insomnia.')).toEqual([]);
});

test('a phrase that others passed over is still suggested in the text where it is tagged', () => {
  const source = 'He had [insomnia|sleep]. More insomnia.';
  const tagger = trainTagger('en', [marked('Mild insomnia, then insomnia.', true), marked(source)]);
  expect(suggested(tagger, source)).toEqual(['insomnia|sleep']);
});

test('rejections teach, and taking them back restores the phrase', () => {
  const tagger = trainTagger('en', notes(true));
  const text = 'The nurse gave lithium at night.';
  tagger.learn('x', marked('A {lithium} battery and a {lithium} mine.'));
  expect(suggested(tagger, text)).toEqual([]);
  tagger.forget('x');
  expect(suggested(tagger, text)).toEqual(['lithium|drug']);
  expect(suggested(tagger, 'The nurse gave {lithium} at night.')).toEqual([]);
});

test('a rejection that only corrected an edge leaves the phrase alone', () => {
  const corrected = { ...marked('A [wrong dose|error] today.'), rejected: [{ start: 8, end: 12 }] };
  const tagger = trainTagger('en', [marked('One [dose|drug] only.'), corrected]);
  expect(suggested(tagger, 'Two doses.')).toEqual(['doses|drug']);
});

test('a changed document replaces what it taught', () => {
  const tagger = new Tagger('en');
  tagger.learn('a', marked('He had [insomnia|sleep].'));
  tagger.learn('a', marked('He had [insomnia|symptom].'));
  expect(tagger.rankGroups('insomnia')).toEqual([{ group: 'symptom', probability: 1 }]);
  tagger.learn('a', marked('He had insomnia.'));
  expect(suggested(tagger, 'Bad insomnia.')).toEqual([]);
});

test('lists of phrases teach phrases, and not that every line is one', () => {
  const lists = DRUGS.map((drug) => marked(`[too much ${drug}|drug]\n[late care]`));
  expect(suggested(trainTagger('en', lists), 'Good morning\nHe got too much lithium')).toEqual([
    'too much lithium|drug',
  ]);
});

test('a phrase grouped once keeps its group against any number of look-alikes', () => {
  const lists = DRUGS.map((drug) => marked(`[${drug} overdose|drug]`));
  const tagger = trainTagger('en', [...lists, marked('[insulin overdose|suicide]')]);
  expect(tagger.rankGroups('Insulin overdoses')[0].group).toBe('suicide');
  expect(tagger.rankGroups('aspirin overdose')[0].group).toBe('drug');
});

test('names and definitions rank groups that have no tags', () => {
  const tagger = new Tagger('fi');
  tagger.describeGroups([
    { id: 'a', name: 'Kaatuminen' },
    { id: 'b', name: 'Lääkitys' },
    { id: 'c', name: 'Pakkotoimet', definition: 'Eristäminen ja sitominen' },
  ]);
  expect(tagger.rankGroups('lääkityksen lopetus')[0].group).toBe('b');
  expect(tagger.rankGroups('pitkä eristäminen')[0].group).toBe('c');
});

test('a saved model suggests as its tagger did', () => {
  const tagger = trainTagger('en', notes(true));
  const { sequence, ...listed } = tagger.model();
  const saved = new Suggester({ ...JSON.parse(JSON.stringify(listed)), sequence });
  const fresh = { text: 'The nurse gave olanzapine at night, and lithium.' };
  const before = tagger.suggest(fresh);
  tagger.learn('x', marked('No {lithium}, {lithium} or {olanzapine}.'));
  expect(before).toHaveLength(2);
  expect(saved.suggest(fresh)).toEqual(before);
});

test('any tags leave the model finite, and suggestions clear of tags and of each other', () => {
  const tagger = trainTagger('en', notes(true));
  const word = fc.constantFrom(
    'gave ',
    'lithium ',
    'Li',
    '(LI) ',
    '. ',
    '\n',
    '😟',
    '-',
    'slipped on ',
  );
  const span = fc
    .tuple(fc.nat(80), fc.nat(30))
    .map(([start, length]) => ({ start, end: start + length, group: 'drug' }));
  fc.assert(
    fc.property(
      fc.array(word, { maxLength: 40, size: 'max' }),
      fc.array(span),
      fc.array(span),
      fc.boolean(),
      (words, tags, rejected, complete) => {
        const tagged = { text: words.join(''), tags, rejected, complete };
        tagger.learn('x', tagged);
        const suggestions = tagger.suggest(tagged);
        for (const own of suggestions) {
          const others = [...tags, ...suggestions].filter(
            (other) => other !== own && other.end > other.start,
          );
          expect(others.filter(({ start, end }) => start < own.end && own.start < end)).toEqual([]);
          expect(own.confidence).toBeGreaterThan(0);
          expect(own.confidence).toBeLessThanOrEqual(1);
        }
      },
    ),
    { seed: 1 },
  );
  expect(tagger.model().sequence.weights.every(Number.isFinite)).toBe(true);
});
