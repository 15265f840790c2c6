import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caseView } from '../case-view.ts';
import { queuePage, queueStep } from '../queue.ts';
import { contentsOf, testEditor } from '../testing.ts';
import { addGroup } from './groups.ts';
import { addLabelSet } from './label-sets.ts';
import {
  addTag,
  deleteTag,
  markCase,
  placeTag,
  putTag,
  regroupTag,
  rejectSuggestion,
  type GroupChoice,
} from './tags.ts';
import { correctText } from './texts.ts';
import { addCase, addPhrases, correctPhrase } from './typed-cases.ts';

function desk(content: string, phrasesOnly = false) {
  const editor = testEditor();
  const { project } = editor;
  const falls = editor.run(addGroup, { name: 'Falls' });
  const id = editor.run(addCase, { name: 'A', date: null, content, phrasesOnly });
  const view = () => caseView(project, id)!;
  const shown = () => ({ case: id, text: view().text! });
  const spanOf = (words: string) => ({
    start: view().content.indexOf(words),
    end: view().content.indexOf(words) + words.length,
  });
  const tag = (words: string, group: GroupChoice) =>
    editor.run(addTag, { ...shown(), ...spanOf(words), group, origin: 'typed' });
  const tags = () =>
    view().tags.map(({ start, end, group }) => [view().content.slice(start, end), group]);
  return { editor, project, falls, id, view, shown, spanOf, tag, tags };
}

test('a quote is the text’s own slice, in UTF-16 units', () => {
  const { project, tag } = desk('😟 felt unsafe after a wrong  dose');
  tag('unsafe', null);
  tag('wrong  dose', null);
  expect([...project.tags.values()]).toMatchObject([
    { start: 8, end: 14, quote: 'unsafe' },
    { quote: 'wrong  dose' },
  ]);
});

test('the same words are never in one group twice, but may be in two groups', () => {
  const { editor, falls, tag, tags, view } = desk('He fell on the ward');
  tag('fell', null);
  tag('fell', falls);
  tag('fell', falls);
  expect(tags()).toEqual([['fell', falls]]);
  tag('fell', { name: 'Harm' });
  expect(tags()).toHaveLength(2);
  editor.run(regroupTag, { id: view().tags[1].id, group: falls });
  expect(tags()).toEqual([['fell', falls]]);
});

test('tagging with a new group is one step, and takes back a rejection', () => {
  const { editor, project, shown, spanOf, tag, view } = desk('He fell on the ward');
  editor.run(rejectSuggestion, { ...shown(), ...spanOf('fell') });
  const before = contentsOf(project);
  tag('fell', { name: 'Harm' });
  expect(view().rejected).toEqual([]);
  editor.undo();
  expect(contentsOf(project)).toEqual(before);
});

test('offsets taken from an earlier version of the text are refused', () => {
  const { editor, shown, spanOf } = desk('He fell on the ward');
  const stale = { ...shown(), ...spanOf('fell') };
  editor.run(correctText, { ...shown(), content: 'Today he fell on the ward' });
  expect(() => editor.run(addTag, { ...stale, group: null, origin: 'typed' })).toThrow(
    /just changed/,
  );
});

test('a corrected text moves the tags that it can, and keeps the others for review', () => {
  const { editor, project, falls, shown, spanOf, tag, tags, view } = desk(
    'He fel on the ward at night.',
  );
  tag('fel', falls);
  tag('ward', null);
  editor.run(correctText, { ...shown(), content: 'Then he fell on the ward at night.' });
  expect(tags()).toEqual([['ward', null]]);
  expect(view().toReview).toMatchObject([{ before: 'He ', quote: 'fel', group: falls }]);
  const { id } = view().toReview[0];
  editor.run(placeTag, { id, text: shown().text, ...spanOf('fell') });
  expect(project.tags.get(id)).toMatchObject({ quote: 'fell', group: falls, text: shown().text });
  expect(view().toReview).toEqual([]);
});

test('another rater’s tags, labels and note stay out of sight', () => {
  const { editor, project, id, view } = desk('He denied suicidal thoughts');
  const set = editor.run(addLabelSet, { name: 'Decision', classes: ['Yes'] });
  editor.run((edit) => {
    const rater = edit.add('raters', { name: 'Second', position: 1 }).id;
    putTag(edit, project.cases.require(id), {
      start: 0,
      end: 2,
      group: null,
      origin: 'typed',
      rater,
    });
    putTag(edit, project.cases.require(id), { start: 10, end: 27, group: null, origin: 'typed' });
    edit.put('labels', {
      id: `${id}/${set}/${rater}`,
      case: id,
      set,
      rater,
      class: project.classes.by('set', set)[0].id,
      origin: 'typed',
      sawPrediction: false,
    });
    edit.put('readings', { id: `${id}/${rater}`, case: id, rater, status: 'done', note: 'Clear' });
  }, undefined);
  expect(view()).toMatchObject({ tags: [{ start: 10, negated: true }], status: null, note: '' });
  expect(view().labels).toEqual({});
});

test('typed phrases are tagged line by line, take their known group, and can be corrected and removed', () => {
  const { editor, falls, id, shown, spanOf, tag, tags, view } = desk(' fell \r\n\r\ncalm\n', true);
  tag('fell', falls);
  editor.run(addPhrases, { case: id, phrases: 'Fell\nsleepy' });
  expect(tags()).toEqual([
    ['fell', falls],
    ['calm', null],
    ['Fell', falls],
    ['sleepy', null],
  ]);
  editor.run(correctPhrase, { ...shown(), line: spanOf('fell'), phrase: 'fell twice' });
  editor.run(correctPhrase, { ...shown(), line: spanOf('calm'), phrase: '' });
  editor.run(correctPhrase, { ...shown(), line: spanOf('sleepy'), phrase: ' ' });
  expect(view().content).toBe('fell twice\nFell');
  expect(tags()).toEqual([
    ['fell twice', falls],
    ['Fell', falls],
  ]);
});

test('a case without an id, without a text or with a taken id is refused, and a full text takes no typed phrase', () => {
  const { editor, id } = desk('He fell');
  const add = (name: string, content: string) => () =>
    editor.run(addCase, { name, content, date: null, phrasesOnly: false });
  expect(add(' ', 'Text')).toThrow('Give the case an id.');
  expect(add('B', ' ')).toThrow(/Type or paste/);
  expect(add('A ', 'Text')).toThrow(/already a case “A”/);
  expect(() => editor.run(addPhrases, { case: id, phrases: 'calm' })).toThrow(/full text/);
});

test('the queue keeps a finished case until it is drawn again', () => {
  const { editor, project, id } = desk('He fell');
  const [b, c] = ['B', 'C'].map((name) =>
    editor.run(addCase, { name, date: null, content: name, phrasesOnly: false }),
  );
  const queue = { search: '', show: 'open' as const, drawn: 0, first: [] };
  expect(queueStep(project, { queue, from: id, step: 1 })).toBe(b);
  editor.run(markCase, { case: b, status: 'done' });
  expect(queuePage(project, { queue, current: b, start: 0, end: 9 })).toMatchObject({
    total: 3,
    place: 1,
    done: 1,
  });
  const redrawn = { ...queue, drawn: 1 };
  expect([1, -1].map((step) => queueStep(project, { queue: redrawn, from: b, step }))).toEqual([
    c,
    id,
  ]);
  expect(queueStep(project, { queue: redrawn, from: c, step: 1 })).toBeNull();
  expect(queueStep(project, { queue: { ...redrawn, first: [c, b] }, step: 0 })).toBe(c);
});

test('after any edits every quote is its slice, and undo leads back to the start', () => {
  const steps = fc.array(fc.tuple(fc.nat(5), fc.nat(40), fc.nat(40)), { maxLength: 25 });
  fc.assert(
    fc.property(steps, (edits) => {
      const { editor, project, falls, id, shown, view } = desk(
        'He fell on the ward and fell again at night.',
      );
      const start = contentsOf(project);
      editor.forgetHistory();
      for (const [kind, a, b] of edits) {
        const { content, tags } = view();
        const span = { start: Math.min(a, b), end: Math.max(a, b) + 1 };
        const tag = tags.at(a % tags.length);
        if (kind < 2)
          editor.run(addTag, { ...shown(), ...span, group: kind ? falls : null, origin: 'typed' });
        else if (kind === 2 && tag)
          editor.run(placeTag, { id: tag.id, text: shown().text, ...span });
        else if (kind === 3 && tag) editor.run(deleteTag, tag);
        else if (kind === 4)
          editor.run(correctText, {
            ...shown(),
            content: `${content.slice(0, a)} x ${content.slice(a)}`,
          });
        else editor.run(markCase, { case: id, status: a % 2 ? 'done' : null });
      }
      for (const tag of project.tags.values())
        expect(project.texts.require(tag.text).content.slice(tag.start, tag.end)).toBe(tag.quote);
      while (editor.undo());
      expect(contentsOf(project)).toEqual(start);
    }),
    { seed: 1, numRuns: 60 },
  );
});
