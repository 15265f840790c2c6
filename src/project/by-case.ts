import { orderedCases } from './order.ts';
import { collectionOf, type Project } from './project.ts';
import type { Case } from './records/cases.ts';
import type { Kind } from './schema.ts';

/** For how many different arguments the values are kept. */
const MOST_KEPT = 16;

/**
 * A value for each of `orderedCases`, worked out again only for the cases that edits have touched.
 * Of records that belong to a case, `compute` may read only its own case's. The list is mended in
 * place, so it must be read at once and not kept.
 */
export function byCase<Args extends unknown[], Value>(
  kinds: readonly Kind[],
  compute: (project: Project, record: Case, ...args: Args) => Value,
): (project: Project, ...args: Args) => readonly Value[] {
  const lists = new WeakMap<Case[], Map<string, { values: Value[]; revisions: number[] }>>();
  return (project, ...args) => {
    const cases = orderedCases(project);
    const kept = lists.get(cases) ?? lists.set(cases, new Map()).get(cases)!;
    const key = JSON.stringify(args);
    const collections = kinds.map((kind) => collectionOf(project, kind));
    const last = kept.get(key);
    const touched = last && collections.flatMap((one, at) => one.casesSince(last.revisions[at]));
    const canMend = last && touched?.every((id) => id !== null);
    const values = canMend ? last.values : cases.map((one) => compute(project, one, ...args));
    for (const id of new Set(canMend ? touched : [])) {
      const record = project.cases.get(id!);
      if (record) values[cases.indexOf(record)] = compute(project, record, ...args);
    }
    if (!last && kept.size === MOST_KEPT) kept.clear();
    kept.set(key, { values, revisions: collections.map(({ revision }) => revision) });
    return values;
  };
}
