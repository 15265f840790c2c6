import { orderedRaters } from '../../project/order.ts';
import { derived } from '../../project/project.ts';

function casesOf(rater: string, records: Iterable<{ rater: string; case: string }>): number {
  const cases = new Set<string>();
  for (const record of records) if (record.rater === rater) cases.add(record.case);
  return cases.size;
}

/** Each rater, with how many cases they have labelled and tagged. */
export const raterList = derived(['raters', 'labels', 'tags'], (project) =>
  orderedRaters(project).map((rater) => ({
    ...rater,
    labelled: casesOf(rater.id, project.labels.values()),
    tagged: casesOf(rater.id, project.tags.values()),
  })),
);
