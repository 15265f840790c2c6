/**
 * An audit is the joined claims, their features and, once it is made, their ranking. All of it is derived,
 * so it is held beside the open project and never stored. It is built in steps, between which the
 * project can be edited and the work cancelled.
 */
import { derived, type Project } from '../../project/project.ts';
import { CASES, type Linking } from '../../project/records/unusual.ts';
import { isRefusal, Refusal } from '../../refusal.ts';
import { counted } from '../../wording.ts';
import { joinClaims, type Claims } from './claims.ts';
import { featuresOf } from './features.ts';
import type { ProfiledFeature } from './oddities.ts';
import { peersOf, profileOf, rankedColumn, tableField, type Peers } from './peers.ts';
import { drawOrder } from './queue.ts';
import type { Ranked } from './ranked.ts';
import type { Fields } from './ranking/features.ts';
import { prepare, type Prepared } from './ranking/prepare.ts';
import { TABLE_FIELD } from './ranking/table-shifts.ts';
import { choicesOf } from './setup.ts';
import { LINKED_KINDS, SOURCE_KINDS } from './sources.ts';

const SEED = 1;
/** Claims times their own features, which are held twice over. Those of members and lines take far less room. */
const MOST_VALUES = 40_000_000;

export interface FeatureFate {
  name: string;
  from: string;
  /** Why it is not used; null if it is. */
  why: string | null;
}

export interface Audit {
  claims: Claims;
  peers: Peers;
  /** Those that may explain a claim. */
  features: ProfiledFeature[];
  fates: FeatureFate[];
  /** What the ranking reads. */
  table: Fields;
  prepared: Prepared;
  /** All the claims, in the order in which they are drawn at random. */
  draws: Int32Array;
  ranked?: Ranked;
}

function checkSize(claims: number, features: number): void {
  if (claims === 0) throw new Refusal('The tables of claims have no rows. Choose one that has.');
  if (claims * features > MOST_VALUES)
    throw new Refusal(
      `${counted(claims, 'claim')} leave room for ${counted(Math.floor(MOST_VALUES / claims), 'feature')} of their own, and these have ${features}. Import fewer columns, or fewer claims at a time.`,
    );
}

function* buildAudit(project: Project, linking: Linking): Generator<number, Audit> {
  const claims = joinClaims(project, linking.tables);
  yield 0.25;
  const { features: found, passedOver } = featuresOf(claims, linking.provider);
  const wanted = found.filter(({ name }) => !linking.leftOut.includes(name));
  checkSize(claims.count, wanted.filter(({ via }) => !via).length);
  yield 0.5;
  const peers = peersOf(claims, linking.peers, SEED);
  const table = { rows: claims.count, columns: tableField(claims) };
  const profiled: ProfiledFeature[] = [];
  for (const feature of wanted) {
    const profiles = peers.groups.map(({ sample }) => profileOf(feature, sample));
    profiled.push({ ...feature, profiles });
    table.columns.push(rankedColumn(feature, profiles, peers));
    yield 0.5 + (0.25 * profiled.length) / wanted.length;
  }
  const shared = wanted.flatMap(({ name, isShared }) => (isShared ? name : []));
  const prepared = prepare(table, SEED, [TABLE_FIELD, ...shared]);
  const used = new Set(prepared.features.map(({ field }) => field));
  const dropped = new Map(prepared.dropped.toReversed().map((drop) => [drop.field, drop]));
  const whyNot = (name: string) => dropped.get(name)?.reason ?? 'It is unticked.';
  const fates = [
    ...found.map(({ name, from }) => ({ name, from, why: used.has(name) ? null : whyNot(name) })),
    ...passedOver,
  ];
  const features = profiled.filter(
    ({ name }) => used.has(name) || dropped.get(name)?.why === 'low-variance',
  );
  return { claims, peers, features, fates, table, prepared, draws: drawOrder(claims.count, SEED) };
}

interface Building {
  steps: Generator<number, Audit>;
  audit?: Audit;
  problem?: string;
}

/** Changes when the audit must be built again. */
export function auditStamp(project: Project): string {
  const { linking } = choicesOf(project);
  const kinds = linking.tables.some(({ id }) => id === CASES) ? SOURCE_KINDS : LINKED_KINDS;
  return JSON.stringify([kinds.map((kind) => project[kind].revision), linking]);
}

const buildingFor = derived([], (project, _stamp: string): Building => {
  return { steps: buildAudit(project, choicesOf(project).linking) };
});

/** The audit once it is built, or why it cannot be. */
export function auditState(project: Project): Building {
  return buildingFor(project, auditStamp(project));
}

/** Takes the next step, and returns the share done. It is 1 when no step is left. */
export function buildUnusualAudit(project: Project): number {
  const building = auditState(project);
  if (building.audit || building.problem) return 1;
  try {
    const step = building.steps.next();
    if (!step.done) return step.value;
    building.audit = step.value;
  } catch (error) {
    building.problem = (error as Error).message;
    if (!isRefusal(error)) throw error;
  }
  return 1;
}

/** Null when the claims have changed since `stamp`, so that work begun on the old ones can stop. */
export function auditAt(project: Project, stamp: string): Audit | null {
  return (stamp === auditStamp(project) && auditState(project).audit) || null;
}
