/**
 * All that the page can ask of a worker. Each file in `api/` offers commands, which edit the open
 * project; queries, which read it; and jobs, which are any other work.
 */
import type { Command } from '../project/edit.ts';
import type { Project } from '../project/project.ts';
import * as annotate from './api/annotate.ts';
import * as cases from './api/cases.ts';
import * as codebook from './api/codebook.ts';
import * as codes from './api/codes.ts';
import * as events from './api/events.ts';
import * as exporting from './api/export.ts';
import * as importing from './api/import.ts';
import * as models from './api/models.ts';
import * as raters from './api/raters.ts';
import * as review from './api/review.ts';
import * as screening from './api/screening.ts';
import * as storage from './api/storage.ts';
import * as tables from './api/tables.ts';
import * as trends from './api/trends.ts';
import * as unusual from './api/unusual.ts';
import { foldJobs } from './fold-jobs.ts';
import { currentStatus, openEditor } from './open-project.ts';

const areas = [
  annotate,
  cases,
  codebook,
  codes,
  events,
  exporting,
  importing,
  models,
  raters,
  review,
  screening,
  storage,
  tables,
  trends,
  unusual,
] as const;

type Intersection<Union> = (Union extends unknown ? (member: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type Offered<Part extends 'commands' | 'queries' | 'jobs'> = Intersection<
  (typeof areas)[number][Part]
>;

function offered<Part extends 'commands' | 'queries' | 'jobs'>(part: Part): Offered<Part> {
  const entries = areas.flatMap((area) => Object.entries(area[part]));
  const twice = entries.find(
    ([name], index) => entries.findIndex(([other]) => other === name) < index,
  );
  if (twice) throw new Error(`Two of the ${part} are called ${twice[0]}.`);
  return Object.fromEntries(entries) as Offered<Part>;
}

const commands = offered('commands') satisfies Record<string, Command<never, unknown>>;
const queries = offered('queries') satisfies Record<
  string,
  (project: Project, args: never) => unknown
>;

export type Commands = typeof commands;
export type Queries = typeof queries;

export const api = {
  ...foldJobs,
  ...offered('jobs'),
  status: currentStatus,
  undo: () => openEditor().undo(),
  redo: () => openEditor().redo(),
  command: (name: keyof Commands, args: unknown): unknown =>
    openEditor().run(commands[name] as Command<unknown, unknown>, args),
  query: (name: keyof Queries, args: unknown): unknown =>
    (queries[name] as (project: Project, args: unknown) => unknown)(openEditor().project, args),
};

export type Api = typeof api;
