/** The project's half of ranking: what the pool is given, and what is kept of its answer. */
import type { Project } from '../../project/project.ts';
import { auditAt, auditStamp, type Audit } from './audit.ts';
import { marksOn } from './marks.ts';
import { fillQueue, randomSample, spreadMembers } from './queue.ts';
import { encodeRows } from './ranking/features.ts';
import { thresholdOf } from './ranking/flags.ts';
import type { Ranking } from './ranking/learn.ts';
import { blocksOf, encodeReviews } from './ranking/rank-table.ts';
import type { Method, Nu, RankingSettings, Review } from './ranking/types.ts';
import { choicesOf } from './setup.ts';

/** Were more than half of the claims unusual, they would be the usual ones. */
const LARGEST_BUDGET = 0.5;

export interface Scoring {
  scores: Float64Array;
  /** The claims, highest score first. */
  order: Int32Array;
}

export interface Ranked extends Scoring {
  /** Of the marks and the settings that it was made from. */
  lessonStamp: string;
  scorerKey: string;
  /** The method that the auditor had chosen, which may be `auto`. */
  method: Method;
  sentence: string;
  nu: Nu;
  /** Claims that score above it are flagged. */
  threshold: number;
  flagged: number;
  /** The worklist, and a list of random claims alone. A claim stays in its place when it is marked. */
  queues: Record<'ranked' | 'random', Int32Array>;
}

/** Changes when the ranking has something to learn. */
export function lessonStamp(project: Project): string {
  const { method, budget } = choicesOf(project);
  return JSON.stringify([auditStamp(project), project.claimMarks.revision, method, budget]);
}

export function reviewsOf(project: Project, { claims, draws }: Audit): Review[] {
  const marks = marksOn(project, claims);
  const sample = randomSample(draws, marks);
  return Array.from(marks, ([row, { unusual, chosen }]) => ({
    row,
    isUnusual: unusual,
    chosen: sample.has(row) ? 'random' : chosen === 'searched' ? chosen : 'worklist',
  }));
}

export function unusualPrepared(project: Project, { stamp }: { stamp: string }) {
  return auditAt(project, stamp)?.prepared ?? null;
}

const blocks = new WeakMap<Audit, Int32Array[]>();

function blocksIn(audit: Audit): Int32Array[] {
  if (!blocks.has(audit)) blocks.set(audit, blocksOf(audit.table.rows, audit.prepared.features));
  return blocks.get(audit)!;
}

export function unusualLesson(project: Project, { stamp }: { stamp: string }) {
  const audit = auditAt(project, stamp);
  if (!audit) return null;
  const { table, prepared, ranked } = audit;
  const { method, budget } = choicesOf(project);
  const settings: RankingSettings = {
    method,
    budget: Math.min(budget / table.rows, LARGEST_BUDGET),
  };
  return {
    lessonStamp: lessonStamp(project),
    reviewed: encodeReviews(prepared.features, table, reviewsOf(project, audit)),
    settings,
    blocks: blocksIn(audit).length,
    scorerKey: ranked?.scorerKey,
  };
}

export function unusualBlock(project: Project, { stamp, block }: { stamp: string; block: number }) {
  const audit = auditAt(project, stamp);
  if (!audit) return null;
  const rows = blocksIn(audit)[block];
  return { first: rows[0], features: encodeRows(audit.prepared.features, audit.table, rows) };
}

/** The first `kept` places of the worklist stay as they are, so that it does not jump under the reader. */
function requeue(project: Project, audit: Audit, order: Int32Array, kept?: number) {
  const marked = marksOn(project, audit.claims);
  const earlier = kept === undefined ? undefined : audit.ranked?.queues;
  const start = earlier?.ranked.subarray(0, kept) ?? new Int32Array();
  return {
    ranked: fillQueue(
      start,
      marked.keys(),
      spreadMembers(order, audit.claims.members.codes),
      audit.draws,
    ),
    random: earlier?.random ?? audit.draws.filter((claim) => !marked.has(claim)),
  };
}

interface NewRanking extends Pick<Ranking, 'nu' | 'sentence'> {
  stamp: string;
  lessonStamp: string;
  scorerKey: string;
  method: Method;
  /** Left out when the scores are as they were. */
  scoring?: Scoring;
  kept: number;
}

/** It changes no record. It is a query because only the project's worker has the claims. */
export function holdUnusualRanking(project: Project, ranking: NewRanking): void {
  const { stamp, scoring, kept, ...learned } = ranking;
  const audit = auditAt(project, stamp);
  if (!audit) return;
  const { scores, order } = scoring ?? audit.ranked!;
  const threshold = thresholdOf(scores, learned.nu.value);
  audit.ranked = {
    ...learned,
    scores,
    order,
    threshold,
    flagged: order.findIndex((claim) => scores[claim] <= threshold),
    queues: requeue(project, audit, order, kept),
  };
}

/** Puts the whole worklist in the order of the latest ranking, without the marked claims. */
export function sortUnusualAgain(project: Project): void {
  const audit = auditAt(project, auditStamp(project));
  if (audit?.ranked) audit.ranked.queues = requeue(project, audit, audit.ranked.order);
}
