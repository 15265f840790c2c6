/** The lists that an auditor reads, a few rows at a time, and all that is known of the open claim. */
import { textOf } from '../../project/case-values.ts';
import type { Project } from '../../project/project.ts';
import type { ClaimMark } from '../../project/records/unusual.ts';
import { Refusal } from '../../refusal.ts';
import { rowsOfGroup } from '../../table/join.ts';
import { cellAt, type Column } from '../../table/table.ts';
import { quoted, wholeNumber } from '../../wording.ts';
import { auditState, type Audit } from './audit.ts';
import { partOf, type Claims } from './claims.ts';
import { isLabel, isYear } from './column-roles.ts';
import { claimOfKey, keyOfClaim, marksOn } from './marks.ts';
import { odditiesOf } from './oddities.ts';
import { isRandomPlace } from './queue.ts';
import type { Source } from './sources.ts';

export type ListName = 'ranked' | 'random' | 'marked';

const MOST_ROWS_SHOWN = 50;
const AMOUNT = new Intl.NumberFormat('en', { maximumFractionDigits: 10 });

/** The claim's own id, or else its row. */
export function nameOfClaim(claims: Claims, claim: number): string {
  const part = partOf(claims, claim);
  const ids = claims.ids.get(part);
  const id = ids && cellAt(ids, claim - part.first);
  return id?.toString() ?? `Row ${wholeNumber(part.source.numbers[claim - part.first])}`;
}

const labels = new WeakMap<Column, boolean>();

/** Amounts get separators; ids, codes and years stay as they were written. */
function shownCell(column: Column, row: number): string | null {
  const cell = cellAt(column, row);
  if (typeof cell !== 'number') return cell;
  if (!labels.has(column)) labels.set(column, isLabel(column) || isYear(column));
  return labels.get(column) ? String(cell) : AMOUNT.format(cell);
}

function fieldsOf({ columns }: Source, row: number) {
  return columns.flatMap((column) => {
    const value = shownCell(column, row);
    return value === null ? [] : { name: column.name, value };
  });
}

function someRows(title: string, source: Source, rows: Int32Array) {
  const shown = [...rows.subarray(0, MOST_ROWS_SHOWN)];
  const columns = source.columns.filter(
    (column) =>
      column.name !== source.key &&
      column.name !== source.parent?.column &&
      shown.some((row) => cellAt(column, row) !== null),
  );
  return {
    title,
    total: rows.length,
    headers: columns.map(({ name }) => name),
    rows: shown.map((row) => columns.map((column) => shownCell(column, row))),
  };
}

function claimToRead(project: Project, { claims, features, peers }: Audit, claim: number) {
  const { source, first } = partOf(claims, claim);
  const group = peers.groupOf[claim];
  const record = source.cases?.[claim - first];
  const tables = claims.joined.flatMap(({ source: other, per, grouped, ...join }) => {
    const rows = rowsOfGroup(grouped, join.groupOfClaim[claim]);
    if (join.rowOfClaim || rows.length === 0) return [];
    const title = per === 'claim' ? `Its ${other.name}` : `The member’s ${other.name}`;
    return { per, ...someRows(title, other, rows) };
  });
  return {
    table: source.name,
    fields: fieldsOf(source, claim - first),
    text: record ? textOf(project, record) : '',
    members: claims.joined.flatMap(({ source: other, rowOfClaim }) => {
      if (!rowOfClaim) return [];
      const row = rowOfClaim[claim];
      return { table: other.name, fields: row < 0 ? [] : fieldsOf(other, row) };
    }),
    tables,
    peers: peers.groups[group].description,
    oddities: odditiesOf(features, claim, group),
  };
}

interface PageRequest {
  list: ListName;
  /** The key of the claim to open; by default, the first that is not marked. */
  claim?: string;
  start: number;
  end: number;
  /** Tells one ranking from the next, so that the page asks again. */
  round?: number;
}

/** Null until the claims are ranked. */
export function unusualPage(project: Project, request: PageRequest) {
  const { audit } = auditState(project);
  if (!audit?.ranked) return null;
  const { claims, features, peers, ranked } = audit;
  const { list, start, end } = request;
  const markOf = (claim: number) => project.claimMarks.get(keyOfClaim(claims, claim));
  const queue =
    list === 'marked'
      ? Int32Array.from(
          [...marksOn(project, claims)].sort(([, a], [, b]) => b.time - a.time),
          ([claim]) => claim,
        )
      : ranked.queues[list];
  const keyAt = (position: number) =>
    position in queue ? keyOfClaim(claims, queue[position]) : undefined;

  function rowAt(position: number) {
    const claim = queue[position];
    const mark = markOf(claim);
    const offered = list === 'random' || isRandomPlace(position) ? 'random' : 'ranked';
    return {
      key: keyOfClaim(claims, claim),
      name: nameOfClaim(claims, claim),
      oddest: odditiesOf(features, claim, peers.groupOf[claim], 1).at(0)?.fact ?? null,
      isFlagged: ranked.scores[claim] > ranked.threshold,
      chosen: (mark?.chosen ?? offered) as ClaimMark['chosen'],
      unusual: mark?.unusual ?? null,
    };
  }

  const wanted =
    request.claim === undefined ? -1 : queue.indexOf(claimOfKey(claims, request.claim));
  function unreadFrom(position: number): number {
    const offset = queue.subarray(position).findIndex((claim) => !markOf(claim));
    return offset < 0 ? -1 : position + offset;
  }
  const index = wanted >= 0 ? wanted : Math.max(0, unreadFrom(0));
  return {
    request,
    total: queue.length,
    rows: Array.from(queue.subarray(start, end), (_, offset) => rowAt(start + offset)),
    open:
      queue.length === 0
        ? null
        : {
            ...rowAt(index),
            ...claimToRead(project, audit, queue[index]),
            index,
            rank: ranked.order.indexOf(queue[index]) + 1,
            previous: keyAt(index - 1),
            next: keyAt(index + 1),
            nextUnread: keyAt(unreadFrom(index + 1)),
          },
  };
}

/** The key of the claim with this id, and the list that it is in. */
export function findUnusualClaim(project: Project, { id }: { id: string }) {
  const { claims, ranked } = auditState(project).audit ?? {};
  for (const [{ first }, { levels, codes }] of claims?.ids ?? []) {
    const code = levels.findIndex((level) => level.toLowerCase() === id.trim().toLowerCase());
    if (code < 0) continue;
    const claim = first + codes.indexOf(code);
    const list: ListName = ranked?.queues.ranked.includes(claim) ? 'ranked' : 'marked';
    return { list, claim: keyOfClaim(claims!, claim) };
  }
  throw new Refusal(`No claim has the id ${quoted(id)}. Give the whole id, as it is in the table.`);
}
