import { expect, test } from 'vitest';
import { toCategory } from '../../table/table.ts';
import { fieldReader } from '../case-values.ts';
import { contentsOf, testEditor } from '../testing.ts';
import { deleteCases, putCase, putChunks } from './cases.ts';
import { purgeCases, purgeScope } from './purge.ts';
import { markCase, putTag } from './tags.ts';
import { correctText } from './texts.ts';

const WORDS = ['purged', 'deleted', 'kept'];

/** Three cases that share one chunk, each with its word in every place that can hold text. */
function threeCases() {
  const editor = testEditor();
  const ids = editor.run((edit) => {
    const columns = [
      { type: 'text', name: 'remark', values: WORDS },
      toCategory({ type: 'text', name: 'ward', values: WORDS }),
      { type: 'number', name: 'age', values: Float64Array.of(1111.5, 2222.5, 3333.5) },
    ];
    const cellsOf = putChunks(edit, columns, WORDS.length);
    return WORDS.map((word, position) => {
      const record = putCase(edit, {
        name: word,
        position,
        content: word,
        cells: cellsOf(position),
      });
      putTag(edit, record, { start: 0, end: word.length, group: null, origin: 'typed' });
      markCase(edit, { case: record.id, note: word });
      correctText(edit, { case: record.id, text: record.text, content: `${word} again` });
      return record.id;
    });
  });
  return { editor, project: editor.project, ids };
}

test('a purge leaves nothing of the case, nor of one deleted earlier, and spares the rest', () => {
  const { editor, project, ids } = threeCases();
  editor.run(deleteCases, { cases: [ids[1]] });
  editor.run(purgeCases, { cases: [ids[0]] });
  expect(JSON.stringify(contentsOf(project))).not.toMatch(/purged|deleted|1111\.5|2222\.5/);
  const kept = project.cases.require(ids[2]);
  expect(['remark', 'ward', 'age'].map((field) => fieldReader(project, field)(kept))).toEqual([
    'kept',
    'kept',
    3333.5,
  ]);
  expect(project.tags.by('case', kept.id)).toHaveLength(1);
});

test('the runs that go are counted first: those that learned from a purged or deleted case', () => {
  const { editor, project, ids } = threeCases();
  for (const id of ids) project.runs.write(id, { id, cases: [id, ids[2]], selection: { set: '' } });
  editor.run(deleteCases, { cases: [ids[1]] });
  expect(purgeScope(project, { cases: [ids[0]] })).toMatchObject({
    firstNames: ['purged'],
    tags: 1,
    notes: 1,
    learned: [{ noun: 'run', count: 2 }],
  });
  editor.run(purgeCases, { cases: [ids[0]] });
  expect([...project.runs.values()].map(({ id }) => id)).toEqual([ids[2]]);
});
