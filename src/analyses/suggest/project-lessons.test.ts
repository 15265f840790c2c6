import { expect, test } from 'vitest';
import { deleteCases, putCase } from '../../project/commands/cases.ts';
import { putTag } from '../../project/commands/tags.ts';
import { testEditor } from '../../project/testing.ts';
import { LessonBook } from './project-lessons.ts';

function following() {
  const editor = testEditor();
  const book = new LessonBook();
  editor.listen((changes) => book.note(changes));
  const addTagged = (
    count: number,
    { content = 'He fell', rater = undefined as string | undefined } = {},
  ) =>
    editor.run(
      (edit) =>
        Array.from({ length: count }, () => {
          const position = edit.project.cases.size;
          const record = putCase(edit, { name: String(position), position, content });
          return putTag(edit, record, { start: 3, end: 7, group: null, origin: 'typed', rater })
            .case;
        }),
      undefined,
    );
  return { editor, addTagged, take: () => book.take(editor.project, false) };
}

test('after the first lessons, only changed cases are taught, also after undo and deletion', () => {
  const { editor, addTagged, take } = following();
  const [first] = addTagged(3);
  expect(take().language).toBe('en');
  expect(take()).toEqual({ groups: [], documents: [] });
  const [added] = addTagged(1);
  expect(take().documents).toMatchObject([[added, { tags: [{ start: 3 }] }]]);
  editor.undo();
  editor.run(deleteCases, { cases: [first] });
  expect(take().documents).toMatchObject([
    [added, { tags: [] }],
    [first, { tags: [] }],
  ]);
});

test('a large import starts the tagger afresh, on a bounded sample', () => {
  const { addTagged, take } = following();
  take();
  addTagged(300, { content: 'He fell. '.repeat(2000) });
  const { language, documents } = take();
  expect(language).toBe('en');
  expect(documents.length).toBeLessThan(150);
});

test('another rater’s tags are not taught', () => {
  const { addTagged, take } = following();
  addTagged(2, { rater: 'another' });
  expect(take().documents.flatMap(([, { tags }]) => tags)).toEqual([]);
});
