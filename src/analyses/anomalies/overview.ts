/** What the screen, the report and the export say of an audit as a whole. */
import type { Project } from '../../project/project.ts';
import { Refusal } from '../../refusal.ts';
import type { CategoryColumn, Column, Table } from '../../table/table.ts';
import { auditStamp, auditState, type Audit } from './audit.ts';
import { claimColumn } from './claims.ts';
import { groupingColumns } from './column-roles.ts';
import { marksOn } from './marks.ts';
import { odditiesOf } from './oddities.ts';
import { lessonStamp, type Ranked } from './ranked.ts';
import { choicesOf, savedChoices } from './setup.ts';
import { sourceIds, sourceOf } from './sources.ts';
import { nameOfClaim } from './worklist.ts';

const BINS = 40;
const CHOSEN = ['random', 'ranked', 'searched'];

/** Equal steps from the lowest score to the highest, with the flagged claims counted apart. */
function histogramOf({ scores, order, threshold }: Ranked) {
  const [low, high] = [scores[order.at(-1)!], scores[order[0]]];
  const width = (high - low) / BINS || 1 / BINS;
  const bins = Array.from({ length: BINS }, (_, bin) => {
    return { from: low + bin * width, to: low + (bin + 1) * width, flagged: 0, others: 0 };
  });
  for (const score of scores) {
    const bin = bins[Math.min(Math.floor((score - low) / width), BINS - 1)];
    if (score > threshold) bin.flagged++;
    else bin.others++;
  }
  return bins;
}

const histograms = new WeakMap<Ranked, ReturnType<typeof histogramOf>>();

function resultOf(project: Project, { claims }: Audit, ranked: Ranked) {
  const { method, sentence, nu, flagged, threshold, scores, order } = ranked;
  const marks = [...marksOn(project, claims).values()];
  if (!histograms.has(ranked)) histograms.set(ranked, histogramOf(ranked));
  return {
    lessonStamp: ranked.lessonStamp,
    claims: claims.count,
    areAlike: scores[order[0]] === scores[order.at(-1)!],
    method,
    sentence,
    nu,
    flagged,
    threshold,
    histogram: histograms.get(ranked)!,
    marked: marks.length,
    unusual: marks.filter(({ unusual }) => unusual).length,
    random: marks.filter(({ chosen }) => chosen === 'random').length,
  };
}

/** `round` tells one step of the work from the next, so that the page asks again. */
export function unusualOverview(project: Project, { round }: { round?: number }) {
  const choices = choicesOf(project);
  const sources = sourceIds(project).map((id) => sourceOf(project, id));
  const isClaims = (id: string) =>
    choices.linking.tables.some((table) => table.id === id && table.role === 'claims');
  const columns = sources.filter(({ id }) => isClaims(id)).flatMap(groupingColumns);
  const { audit, problem } = auditState(project);
  return {
    round,
    tables: sources.map(({ id, name, rows }) => ({ id, name, rows })),
    columns: [...new Set(columns.map(({ name }) => name))],
    choices,
    isSaved: savedChoices(project) !== undefined,
    stamp: auditStamp(project),
    lessonStamp: lessonStamp(project),
    problem,
    joined: audit && {
      claims: audit.claims.count,
      account: audit.claims.account,
      fates: audit.fates,
      peerGroups: audit.peers.groups.length,
    },
    result: audit?.ranked && resultOf(project, audit, audit.ranked),
  };
}

export type Overview = ReturnType<typeof unusualOverview>;
export type Joined = NonNullable<Overview['joined']>;
export type Result = NonNullable<Overview['result']>;

function rankedAudit(project: Project) {
  const { audit } = auditState(project);
  if (!audit?.ranked) throw new Refusal('The claims have changed. Rank them again first.');
  return { ...audit, ranked: audit.ranked };
}

/** Every claim, in the tables' order. Flagged and marked claims say what is oddest about them. */
export function unusualScoreTable(project: Project): Table {
  const { claims, ranked, features, peers } = rankedAudit(project);
  const { count, parts, ids, members } = claims;
  const { scores, order, threshold } = ranked;
  const marks = marksOn(project, claims);
  const category = (name: string, levels: string[], code: (claim: number) => number): Column => {
    const codes = new Int32Array(count).map((_, claim) => code(claim));
    return { type: 'category', name, levels, codes } satisfies CategoryColumn;
  };
  const ranks = new Float64Array(count);
  order.forEach((claim, position) => (ranks[claim] = position + 1));
  const oddest = Array.from(scores, (score, claim) => {
    if (score <= threshold && !marks.has(claim)) return null;
    const oddities = odditiesOf(features, claim, peers.groupOf[claim], 3);
    return oddities.map(({ fact, against }) => `${fact}. ${against}`).join(' ') || null;
  });
  const columns: (Column | undefined)[] = [
    claimColumn(parts, 'Claim', (part) => ids.get(part)),
    category(
      'Table',
      parts.map(({ source }) => source.name),
      (claim) => parts.findLastIndex(({ first }) => first <= claim),
    ),
    claimColumn(parts, 'Row', ({ source }) => {
      return { type: 'number', name: 'Row', values: Float64Array.from(source.numbers) };
    }),
    members.levels.length > 0 ? members : undefined,
    { type: 'number', name: 'Score', values: scores },
    { type: 'number', name: 'Rank', values: ranks },
    category('Flagged', ['no', 'yes'], (claim) => Number(scores[claim] > threshold)),
    category('Mark', ['normal', 'unusual'], (claim) => Number(marks.get(claim)?.unusual ?? -1)),
    category('How chosen', CHOSEN, (claim) => CHOSEN.indexOf(marks.get(claim)?.chosen ?? '')),
    { type: 'text', name: 'What is odd', values: oddest },
  ];
  return { rows: count, columns: columns.filter((column) => column !== undefined) };
}

export function unusualTopClaims(project: Project, { most }: { most: number }) {
  const { claims, ranked, features, peers } = rankedAudit(project);
  const marks = marksOn(project, claims);
  return Array.from(ranked.order.subarray(0, Math.min(most, ranked.flagged)), (claim) => ({
    name: nameOfClaim(claims, claim),
    unusual: marks.get(claim)?.unusual ?? null,
    oddities: odditiesOf(features, claim, peers.groupOf[claim], 3),
  }));
}
