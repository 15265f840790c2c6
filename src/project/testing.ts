/** Projects for tests, with a counting clock and counting ids. */
import { beginProject } from './commands/about.ts';
import { addDemo } from './commands/demo.ts';
import { Editor } from './editor.ts';
import { collectionOf, emptyProject, type Project } from './project.ts';
import { KIND_NAMES } from './schema.ts';

/** Ids start with `prefix`, so that two projects in one test share none. */
export function emptyEditor(prefix: string): Editor {
  let count = 0;
  const world = { now: () => ++count, newId: () => `${prefix}${String(++count).padStart(7, '0')}` };
  return new Editor(emptyProject(), world);
}

export function testEditor(prefix = 'id'): Editor {
  const editor = emptyEditor(prefix);
  editor.run(beginProject, { name: 'Test', language: 'en', raterName: 'First rater' });
  return editor;
}

export function demoEditor(prefix = 'id'): Editor {
  const editor = emptyEditor(prefix);
  editor.run(addDemo, undefined);
  return editor;
}

/** Every record but the audit trail, by kind and id, for comparing projects. */
export function contentsOf(project: Project): Record<string, Record<string, unknown>> {
  return Object.fromEntries(
    KIND_NAMES.filter((kind) => kind !== 'audit').map((kind) => [
      kind,
      Object.fromEntries(
        [...collectionOf(project, kind).values()].map((record) => [record.id, record]),
      ),
    ]),
  );
}
