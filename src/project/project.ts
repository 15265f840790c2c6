import { lastAnswer } from '../text/remembered.ts';
import { Collection } from './collection.ts';
import { ABOUT, type About } from './records/about.ts';
import { KIND_NAMES, KINDS, type IndexOf, type Kind, type RecordOf } from './schema.ts';

export type Project = { readonly [K in Kind]: Collection<RecordOf<K>, IndexOf<K>> };

/** One record before and after. Undo, autosave and the audit trail are all made from these. */
export interface Change {
  kind: Kind;
  id: string;
  before?: { id: string };
  after?: { id: string };
}

export function emptyProject(): Project {
  const collections = KIND_NAMES.map((kind) => [
    kind,
    new Collection<never, string>(KINDS[kind].indexes),
  ]);
  return Object.fromEntries(collections) as Project;
}

/** A collection, for code that treats all kinds alike. */
export function collectionOf(project: Project, kind: Kind): Collection<{ id: string }, string> {
  return project[kind] as unknown as Collection<{ id: string }, string>;
}

export function applyChanges(project: Project, changes: Iterable<Change>): void {
  for (const { kind, id, after } of changes) collectionOf(project, kind).write(id, after);
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes
    .map((change) => ({ ...change, before: change.after, after: change.before }))
    .reverse();
}

export function aboutOf(project: Project): About {
  return project.about.require(ABOUT);
}

/**
 * Remembers the last answer of `compute` until a record of the given kinds, or an argument, changes.
 * Work over all cases is then not repeated after an edit that cannot affect it.
 */
export function derived<Args extends unknown[], Value>(
  kinds: readonly Kind[] | ((project: Project, ...args: Args) => readonly Kind[]),
  compute: (project: Project, ...args: Args) => Value,
): (project: Project, ...args: Args) => Value {
  return lastAnswer(compute, (project, ...args) => {
    const read = typeof kinds === 'function' ? kinds(project, ...args) : kinds;
    return [read.map((kind) => project[kind].revision), args];
  });
}
