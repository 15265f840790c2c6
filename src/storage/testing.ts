/** Keys, values and random edits for the storage tests. */
import fc from 'fast-check';
import { deleteCases, putCase, putChunks } from '../project/commands/cases.ts';
import { putTag } from '../project/commands/tags.ts';
import type { Edit } from '../project/edit.ts';
import type { Editor } from '../project/editor.ts';
import { collectionOf, type Project } from '../project/project.ts';
import { KIND_NAMES } from '../project/schema.ts';
import { toCategory } from '../table/table.ts';
import { newKeys } from './keys.ts';

export const PASSPHRASE = 'pääskynen over the harbour';

/** With one round of stretching, so that a test can unlock hundreds of times. */
export const quickKeys = () => newKeys(PASSPHRASE, 1);

const anyText = fc
  .array(fc.nat(0xffff), { minLength: 1, maxLength: 30 })
  .map((units) => String.fromCharCode(...units));

export const anyValue = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withTypedArray: true,
  stringUnit: 'binary',
  key: fc.oneof(fc.string(), fc.constantFrom('$', 'value', 'toJSON')),
});

/** Adds a tagged case with one value in each kind of column. */
export function addTestCase(edit: Edit, { content = 'Fell on the ward', number = 1 }): string {
  const columns = [
    { type: 'number' as const, name: 'number', values: Float64Array.of(number) },
    { type: 'text' as const, name: 'text', values: [content] },
    toCategory({ type: 'text', name: 'category', values: [content] }),
  ];
  const cells = putChunks(edit, columns, 1)(0);
  const record = putCase(edit, { name: edit.world.newId(), position: 0, content, cells });
  putTag(edit, record, { start: 0, end: 1, group: null, origin: 'typed' });
  return record.id;
}

function deleteFirstCase(editor: Editor): void {
  const cases = [...editor.project.cases.values()].slice(0, 1).map(({ id }) => id);
  editor.run(deleteCases, { cases });
}

/** A record is saved whole, so any kind can stand in for one that holds a fitted model. */
function addModel(edit: Edit, model: unknown): void {
  edit.put('markers', Object.assign({ id: edit.world.newId(), mergedInto: null }, { model }));
}

export const anyEdit = fc.oneof<fc.Arbitrary<(editor: Editor) => unknown>[]>(
  fc
    .record({ content: anyText, number: fc.double() })
    .map((values) => (editor: Editor) => editor.run(addTestCase, values)),
  anyValue.map((model) => (editor: Editor) => editor.run(addModel, model)),
  fc.constantFrom(
    deleteFirstCase,
    (editor: Editor) => editor.undo(),
    (editor: Editor) => editor.redo(),
  ),
);

/** Every record, the audit trail included. */
export function recordsOf(project: Project): Map<string, unknown> {
  return new Map(
    KIND_NAMES.flatMap((kind) =>
      Array.from(collectionOf(project, kind).values(), (record): [string, unknown] => [
        `${kind} ${record.id}`,
        record,
      ]),
    ),
  );
}
