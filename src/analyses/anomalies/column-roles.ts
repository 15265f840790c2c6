/** What a table's columns are to an auditor, guessed from their names and values. */
import { isCodeName, isIdName, nameWords } from '../../formats/columns/names.ts';
import { quantile } from '../../math/quantile.ts';
import { range } from '../../math/vectors.ts';
import { lengthOf, takeCompactly } from '../../table/blocks.ts';
import { DAY } from '../../table/dates.ts';
import { toCategory, type Column, type DateColumn } from '../../table/table.ts';
import type { Source } from './sources.ts';

const CLAIM = /(^| )(claims?|clm|invoices?)( |$)|korvau|lasku|hakemu/;
const PROVIDER =
  /(^| )(prvdr|provider|hospital|clinic|facility|supplier|pharmacy|physician|doctor)( (id|no|nr|num|number|code|name|npi))?$|tuottaja|sairaala/;
const BIRTH = /birth|born|(^| )dob( |$)|syntym|födelse|nacimiento/;
const DEATH = /death|died|(^| )dod( |$)|kuol|döds/;
const START = /(^| )(from|start|begin|adm)|alku|tulo/;
const END = /(^| )(thru|through|to|until|end|ended)( |$)|dschrg|discharge|loppu|lähtö|päätty/;
const YEAR = /(^| )(year|yr|år|año)$|vuosi$/;
const AMOUNT = /(^| )(paid|pmt|payment|amount|amt|cost|charged?|billed)( |$)|summa|hinta|maks/;
const VERDICT =
  /^(is )?(anomaly|anomalous|outlier|unusual|fraud|fraudulent|reviewed|poikkeava|petos)( (flag|label|found))?$/;
const LABEL = /(^| )(npi|zip|postcode|drg|ndc|cpt|hcpcs|ssn|phone)( |$)/;

/** Whole numbers of one length, and at least this long, are serial numbers rather than amounts. */
const SERIAL_DIGITS = 7;
const ROWS_TRIED = 1000;
/** A date this long before the table's latest is of the member's life, and not of the care. */
const RECENT_DAYS = 730;

const named = <Kind extends Column>(columns: Kind[], pattern: RegExp) =>
  columns.find(({ name }) => pattern.test(nameWords(name)));

function isSerial(values: Float64Array): boolean {
  const digits = String(values.find((value) => !Number.isNaN(value))).length;
  const [least, bound] = [10 ** (digits - 1), 10 ** digits];
  const fits = (value: number) => Number.isInteger(value) && value >= least && value < bound;
  return digits >= SERIAL_DIGITS && values.every((value) => Number.isNaN(value) || fits(value));
}

/** Whether its values name something, so that even as numbers they have no size. */
export function isLabel(column: Column): boolean {
  if (column.type !== 'number') return column.type !== 'date';
  const { name, values } = column;
  const words = nameWords(name);
  if (isIdName(name) || isCodeName(name) || LABEL.test(words) || PROVIDER.test(words)) return true;
  return !AMOUNT.test(words) && isSerial(values);
}

function startsUnique(column: Column): boolean {
  const rows = range(Math.min(lengthOf(column), ROWS_TRIED));
  return toCategory(takeCompactly(column, rows)).levels.length === rows.length;
}

/** An earlier audit's answer, which would rank the claims by itself. */
export const isVerdict = ({ name }: Column) => VERDICT.test(nameWords(name));

export const boundsStay = ({ name }: Column) =>
  START.test(nameWords(name)) || END.test(nameWords(name));

export function isYear({ name, type }: Column): boolean {
  return type === 'number' && YEAR.test(nameWords(name));
}

/** `Diagnosis 2` is of the series `Diagnosis`. */
export function seriesOf({ name }: Column): string | undefined {
  return /^(.*?\D)[ _.-]*\d{1,2}$/.exec(name)?.[1];
}

/** The columns that claims might be grouped by, as peers or by provider. */
export function groupingColumns(source: Source): Column[] {
  const { id } = rolesOf(source);
  const isAmount = ({ name, type }: Column) => type === 'number' && AMOUNT.test(nameWords(name));
  return source.columns.filter(
    (column) =>
      column !== id && column.name !== source.key && column.type !== 'date' && !isAmount(column),
  );
}

export function mentionsClaims({ name, columns }: Source): boolean {
  const ids = columns.filter((column) => isIdName(column.name));
  return CLAIM.test(nameWords(name)) || named(ids, CLAIM) !== undefined;
}

function medianOf(rows: number, valueAt: (row: number) => number): number {
  const step = Math.ceil(rows / ROWS_TRIED);
  const some = Float64Array.from(range(Math.ceil(rows / step)), (at) => valueAt(at * step));
  return quantile(some.filter(Number.isFinite).sort(), 0.5);
}

const middleOf = ({ values }: { values: Float64Array }) =>
  medianOf(values.length, (row) => values[row]) || 0;

const daysBetween = (from: DateColumn, to: DateColumn) =>
  medianOf(from.values.length, (row) => (to.values[row] - from.values[row]) / DAY);

/** By name, or else by value: the earliest of the recent dates, and the one that follows it soonest. */
function stayIn(dates: DateColumn[]) {
  const latest = Math.max(...dates.map(middleOf));
  const recent = dates.filter((date) => latest - middleOf(date) < RECENT_DAYS * DAY);
  const start =
    named(recent, START) ??
    recent.find((date) => !recent.some((other) => daysBetween(other, date) > 0)) ??
    recent.at(0);
  const others = recent.filter((date) => date !== start);
  const following = others
    .filter((date) => daysBetween(start!, date) >= 0)
    .sort((a, b) => daysBetween(start!, a) - daysBetween(start!, b));
  const end = named(others, END);
  return { start, end: end ?? following.at(0), isStay: end !== undefined };
}

/** By name, or else the largest of the numbers that have a size. */
function amountIn(columns: Column[]) {
  const numbers = columns.filter((column) => column.type === 'number');
  return (
    named(numbers, AMOUNT) ??
    numbers
      .filter((column) => !isYear(column) && !isLabel(column))
      .sort((a, b) => middleOf(b) - middleOf(a))
      .at(0)
  );
}

export function rolesOf({ columns, key, parent, cases }: Source) {
  const own = columns.filter(({ name }) => name !== key && name !== parent?.column);
  const dates = own.filter((column): column is DateColumn => column.type === 'date');
  const [birth, death] = [named(dates, BIRTH), named(dates, DEATH)];
  const events = dates.filter((date) => date !== birth && date !== death);
  const ids = columns.filter(({ name }) => isIdName(name) && !PROVIDER.test(nameWords(name)));
  return {
    id: cases
      ? columns[0]
      : (named(ids, CLAIM) ??
        ids.find((id) => own.includes(id) && startsUnique(id)) ??
        named(ids, /^(case )?id$/) ??
        named(
          own.filter((column) => isLabel(column) && startsUnique(column)),
          CLAIM,
        )),
    provider: named(own, PROVIDER),
    year: own.find(isYear),
    amount: amountIn(own),
    birth,
    death,
    ...stayIn(events),
  };
}
