import { beginDemo } from '../../project/commands/about.ts';
import { putCase, putChunks } from '../../project/commands/cases.ts';
import { addClass, addLabelSet } from '../../project/commands/label-sets.ts';
import { labelCases } from '../../project/commands/labels.ts';
import type { Edit } from '../../project/edit.ts';
import { columnOfCells } from '../../table/from-records.ts';
import { toCategory } from '../../table/table.ts';
import { inventRegistry } from './invented-registry.ts';
import { screeningOffer } from './offer.ts';
import { addAuditFilters, chooseScreeningOutcome } from './set-up.ts';
import { guessMapping, templateFilters } from './trauma-template.ts';

const YEARS = 6;
const CASES_A_YEAR = 800;
const NEW_CASES = 60;

export function addRegistry(edit: Edit, patients: ReturnType<typeof inventRegistry>): void {
  const columns = Object.keys(patients[0].fields).map((name, position) => {
    const given = columnOfCells(
      name,
      patients.map(({ fields }) => fields[name]),
    );
    const column = given.type === 'text' ? toCategory(given) : given;
    return { ...column, name: edit.add('fields', { name, type: column.type, position }).id };
  });
  const cellsOf = putChunks(edit, columns, patients.length);
  const set = addLabelSet(edit, { name: 'Peer review' });
  const event = 'Opportunity for improvement';
  const [no, yes] = ['Nothing to improve', event].map((name) => addClass(edit, { set, name }));
  patients.forEach(({ name, date, isEvent }, position) => {
    const { id } = putCase(edit, { name, position, date, cells: cellsOf(position) });
    if (isEvent !== null)
      labelCases(edit, { cases: [id], set, class: isEvent ? yes : no, origin: 'imported' });
  });
  chooseScreeningOutcome(edit, { outcome: set, event, time: null });
  addAuditFilters(edit, {
    filters: templateFilters(guessMapping(screeningOffer(edit.project).fields)),
  });
}

export function addScreeningDemo(edit: Edit): void {
  beginDemo(edit, 'Demo trauma registry');
  addRegistry(edit, inventRegistry(CASES_A_YEAR, YEARS, NEW_CASES));
}
