/** The cases that a rater works through. */
import { searchedCases } from './case-search.ts';
import { isCoded } from './codes.ts';
import { ownLabels, ownReading, ownTags, ownTagsToReview } from './own-work.ts';
import { aboutOf, derived, type Project } from './project.ts';
import type { Case } from './records/cases.ts';
import { keyOf } from './records/kind.ts';

const answered = (project: Project, record: Case) => Object.keys(ownLabels(project, record)).length;

const TESTS = {
  all: () => true,
  open: (project, record) => ownReading(project, record)?.status !== 'done',
  untagged: (project, record) =>
    ownReading(project, record)?.status !== 'done' && ownTags(project, record).length === 0,
  unlabelled: (project, record) => answered(project, record) < project.labelSets.size,
  uncoded: (project, record) => !isCoded(project, record.id),
  unsure: (project, record) => ownReading(project, record)?.status === 'unsure',
  done: (project, record) => ownReading(project, record)?.status === 'done',
  noted: (project, record) => Boolean(ownReading(project, record)?.note),
  review: (project, record) => ownTagsToReview(project, record).length > 0,
} satisfies Record<string, (project: Project, record: Case) => boolean>;

export type Showing = keyof typeof TESTS;

export interface Queue {
  search: string;
  show: Showing;
  /** The queue keeps its cases while they are worked on, until this changes. */
  drawn: number;
  /** Ids of cases that come before the others. */
  first: string[];
}

const matching = derived(
  ['cases', 'about'],
  (project, search: string, show: Showing, _drawn: number) =>
    searchedCases(project, search).filter((record) => TESTS[show](project, record)),
);

const queued = derived(['cases', 'about'], (project, { search, show, drawn, first }: Queue) => {
  const found = matching(project, search, show, drawn);
  const ranks = new Map(first.map((id, rank) => [id, rank]));
  const front = found
    .filter(({ id }) => ranks.has(id))
    .sort((a, b) => ranks.get(a.id)! - ranks.get(b.id)!);
  return front.concat(found.filter(({ id }) => !ranks.has(id)));
});

function rowOf(project: Project, record: Case) {
  return {
    id: record.id,
    name: record.name,
    status: ownReading(project, record)?.status ?? null,
    tags: ownTags(project, record).length,
    isLabelled: project.labelSets.size > 0 && !TESTS.unlabelled(project, record),
    isCoded: isCoded(project, record.id),
    needsReview: TESTS.review(project, record),
  };
}

export type QueueRow = ReturnType<typeof rowOf>;

export function queuePage(
  project: Project,
  { queue, current, start, end }: { queue: Queue; current: string; start: number; end: number },
) {
  const cases = queued(project, queue);
  const record = project.cases.get(current);
  return {
    total: cases.length,
    start,
    rows: cases.slice(start, end).map((shown) => rowOf(project, shown)),
    /** The current case's place, or -1 if it is not in the queue. */
    place: record ? cases.indexOf(record) : -1,
    done: project.readings.count('status', keyOf(aboutOf(project).rater, 'done')),
  };
}

/** The next or previous case, or null at an end. From outside the queue, its first case. */
export function queueStep(
  project: Project,
  { queue, from = '', step }: { queue: Queue; from?: string; step: number },
): string | null {
  const cases = queued(project, queue);
  const record = project.cases.get(from);
  const place = record ? cases.indexOf(record) : -1;
  if (place >= 0) return cases[place + step]?.id ?? null;
  if (!record || queue.first.length > 0) return cases.at(0)?.id ?? null;
  const isAhead = ({ position }: Case) => (position - record.position) * step > 0;
  return ((step > 0 ? cases.find(isAhead) : cases.findLast(isAhead)) ?? cases.at(0))?.id ?? null;
}

/** The case that the rater last worked on by itself, if it is still there. */
export function lastWorkedOn(project: Project): string | null {
  const { rater } = aboutOf(project);
  let last: { position: number; cases: string[] } | undefined;
  for (const entry of project.audit.values()) {
    const isOwn =
      entry.rater === rater && entry.caseCount === 1 && project.cases.get(entry.cases[0]);
    if (isOwn && entry.position > (last?.position ?? -1)) last = entry;
  }
  return last?.cases[0] ?? null;
}
