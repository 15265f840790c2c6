/** A person's decisions on claims. They name a row or a case, so they outlast any ranking. */
import type { Edit } from '../../project/edit.ts';
import type { Project } from '../../project/project.ts';
import type { Case } from '../../project/records/cases.ts';
import { keyOf } from '../../project/records/kind.ts';
import { CASES, type ClaimMark } from '../../project/records/unusual.ts';
import { Refusal } from '../../refusal.ts';
import { cellAt } from '../../table/table.ts';
import { partOf, type Claims } from './claims.ts';
import { rolesOf } from './column-roles.ts';
import { sourceOf, type Source } from './sources.ts';

export function keyOfClaim(claims: Claims, claim: number): string {
  const { source, first } = partOf(claims, claim);
  return keyOf(source.id, source.cases?.[claim - first].id ?? `${source.numbers[claim - first]}`);
}

function placeOf(key: string): Pick<ClaimMark, 'table' | 'number' | 'case'> {
  const [table, row] = key.split('/');
  return table === CASES
    ? { table, number: null, case: row }
    : { table, number: Number(row), case: null };
}

const rowsOfCases = new WeakMap<readonly Case[], Map<string | null, number>>();

function rowOfCase(cases: readonly Case[], id: string | null): number {
  if (!rowsOfCases.has(cases))
    rowsOfCases.set(cases, new Map(cases.map((record, row) => [record.id, row])));
  return rowsOfCases.get(cases)!.get(id) ?? -1;
}

/** Row numbers rise from 1, so a row lies at its number or, after a purge, a little before. */
const rowNumbered = ({ numbers }: Source, number: number) =>
  numbers.lastIndexOf(number, number - 1);

function namesOf(source: Source, number: number): Pick<ClaimMark, 'claim'> {
  const [column, row] = [rolesOf(source).id, rowNumbered(source, number)];
  if (row < 0) throw new Refusal('That claim is no longer in its table. Open another.');
  const id = column ? cellAt(column, row) : null;
  return id === null ? {} : { claim: { table: source.name, column: column!.name, id: String(id) } };
}

/** −1 if it is not among these claims. */
export function claimOfKey({ parts }: Claims, key: string): number {
  const { table, number, case: id } = placeOf(key);
  const part = parts.find(({ source }) => source.id === table);
  if (!part) return -1;
  const { cases } = part.source;
  const row = cases ? rowOfCase(cases, id) : rowNumbered(part.source, number!);
  return row < 0 ? -1 : part.first + row;
}

/** The marks on these claims, in the claims' order. */
export function marksOn(project: Project, claims: Claims): Map<number, ClaimMark> {
  const marks = [...project.claimMarks.values()].map(
    (mark) => [claimOfKey(claims, mark.id), mark] as const,
  );
  return new Map(marks.filter(([claim]) => claim >= 0).sort(([a], [b]) => a - b));
}

/** A change of mind does not change how the claim was chosen. */
export function markClaim(
  edit: Edit,
  { key, unusual, chosen }: { key: string } & Pick<ClaimMark, 'unusual' | 'chosen'>,
): void {
  edit.describe(unusual ? 'Mark a claim unusual' : 'Mark a claim normal');
  const place = placeOf(key);
  if (place.case !== null) edit.project.cases.require(place.case);
  const earlier = edit.project.claimMarks.get(key);
  if (earlier?.unusual === unusual) return;
  edit.put('claimMarks', {
    id: key,
    ...place,
    ...(place.number !== null && namesOf(sourceOf(edit.project, place.table), place.number)),
    unusual,
    chosen: earlier?.chosen ?? chosen,
    rater: edit.rater,
    time: edit.world.now(),
  });
}

export function unmarkClaim(edit: Edit, { key }: { key: string }): void {
  edit.describe('Remove a claim’s mark');
  edit.remove('claimMarks', key);
}
