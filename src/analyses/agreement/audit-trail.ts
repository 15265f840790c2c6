import { derived, type Project } from '../../project/project.ts';
import { tableOfRecords } from '../../table/from-records.ts';
import type { Table } from '../../table/table.ts';
import { wholeNumber } from '../../wording.ts';

const newestFirst = derived(['audit'], (project) =>
  [...project.audit.values()].sort((a, b) => b.time - a.time || b.position - a.position),
);

/** Entries with their ids put into words. `search` looks in the rater, the action and the cases named. */
const readableTrail = derived(['audit', 'cases', 'raters'], (project, search: string) => {
  const entries = newestFirst(project).map(({ id, time, rater, action, cases, caseCount }) => {
    const names = cases.map((one) => project.cases.get(one)?.name ?? 'a removed case');
    if (caseCount > cases.length) names.push(`and ${wholeNumber(caseCount - cases.length)} more`);
    return {
      id,
      time,
      rater: project.raters.get(rater)?.name ?? 'A removed rater',
      action,
      cases: names.join(', '),
    };
  });
  const wanted = search.trim().toLowerCase();
  return entries.filter(({ rater, action, cases }) =>
    `${rater} ${action} ${cases}`.toLowerCase().includes(wanted),
  );
});

export function auditPage(
  project: Project,
  { search, start, end }: { search: string; start: number; end: number },
) {
  const trail = readableTrail(project, search);
  return { total: trail.length, start, rows: trail.slice(start, end) };
}

export function auditTable(project: Project): Table {
  return tableOfRecords(readableTrail(project, ''), {
    time: ({ time }) => new Date(time).toISOString(),
    rater: ({ rater }) => rater,
    action: ({ action }) => action,
    cases: ({ cases }) => cases,
  });
}
