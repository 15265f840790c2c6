/** A first definition, from the names and types of the tables' columns. */
import { tally } from '../../math/vectors.ts';
import type { Definition, EventTable } from '../../project/records/events.ts';
import { positionsIn } from '../../table/keys.ts';
import { toCategory, type Column } from '../../table/table.ts';
import { DEFAULTS } from './presets.ts';
import { columnIn, type Source } from './sources.ts';

const PATIENT = /patient|potila|person|subject|member|hetu|cpr|borger|^pid$/i;
const ID = /(^|[^a-z])(id|nr|no|key|number|tunnus)$|[a-z]I[dD]$/i;
const STAYS = /admis|stay|inpatient|encounter|hoitojakso|indl[æa]g|vårdtill/i;
const ADMITTED = /adm(i|sn)|start|begin|from|^in(_|$|time)|alku|tulo|saapu|sisään|indl|inskr/i;
const DISCHARGED =
  /disch|dschrg|(^|[^a-z])(end|to|out|thru)|stop|loppu|lähtö|ulos|pääty|udskr|utskr/i;
const OUTCOME =
  /outcome|restrain|coerci|seclu|incident|target|pakko|rajoitus|erist|sido|sitomi|tvang|tvång|bælte/i;
const BORN = /birth|born|^dob$|syntym|f[öø]d(sel|else|t|d)/i;
const AGE = /(^|[^a-z])age([^a-z]|$)|ikä|alder|ålder/i;
const SEX = /(^|[^a-z])(sex|gender|køn|kön)([^a-z]|$)|sukupuoli/i;
const VALUE = /value|score|result|dose|amount|arvo|piste|annos|tulos|værdi|värde|dos/i;
const KIND = /kind|type|name|scale|test|drug|item|categ|code|atc|laji|tyyppi|lääke|mittari/i;
const NOTE = /note|text|teksti|merkin|kirjau|notat|anteck/i;

/** So many kinds are ticked at first, the commonest. */
const KINDS_TICKED = 12;
const LEAST_NOTE_WORDS = 4;

const ofType = ({ columns }: Source, ...types: Column['type'][]) =>
  columns.filter(({ type }) => types.includes(type));
const named = (columns: Column[], pattern: RegExp) =>
  columns.find(({ name }) => pattern.test(name))?.name ?? null;

/** The dates of what happened. One that has been joined to its time of day is meant in that form. */
function datesOf(source: Source): Column[] {
  const dates = ofType(source, 'date');
  return dates.filter(
    ({ name }) => !BORN.test(name) && !dates.some((other) => other.name.startsWith(`${name} + `)),
  );
}

function linkOf(source: Source) {
  const others = ofType(source, 'category', 'text', 'number');
  const key = source.key ?? named(others, PATIENT) ?? named(others, ID) ?? source.columns[0].name;
  return { table: source.id, key };
}

const timedLinkOf = (source: Source) => ({
  ...linkOf(source),
  time: (datesOf(source).at(0) ?? source.columns[0]).name,
});

/** The columns that may describe a row, which its ids do not. */
function describing(source: Source, ...types: Column['type'][]): Column[] {
  const { key } = linkOf(source);
  const isClock = (name: string) =>
    datesOf(source).some((date) => date.name.endsWith(` + ${name}`));
  return ofType(source, ...types).filter(
    ({ name }) => name !== key && !ID.test(name) && !isClock(name),
  );
}

/** A column's values, commonest first. */
export function kindsIn(source: Source, name: string): string[] {
  const { levels, codes } = toCategory(columnIn(source, name));
  const counts = tally(codes, levels.length);
  return [...levels.keys()].sort((a, b) => counts[b] - counts[a]).map((code) => levels[code]);
}

/** No kind named means all, which suits a short list. */
export function firstKinds(kinds: string[]): string[] {
  return kinds.length > KINDS_TICKED ? kinds.slice(0, KINDS_TICKED) : [];
}

function proseIn(source: Source): string | null {
  const isProse = (column: Column) => {
    const all = column.type === 'category' ? column.levels : (column.values as (string | null)[]);
    const sample = all.slice(0, 200).filter((text) => text !== null);
    const words = sample.join(' ').split(/\s+/).length / sample.length;
    return sample.length > 0 && words >= (NOTE.test(column.name) ? 2 : LEAST_NOTE_WORDS + 2);
  };
  return describing(source, 'text', 'category').find(isProse)?.name ?? null;
}

export const guessFor = {
  patients(source: Source): NonNullable<Definition['patients']> {
    const numbers = ofType(source, 'date', 'number');
    const born = named(numbers, BORN) ?? named(ofType(source, 'number'), AGE);
    return { ...linkOf(source), born, sex: named(source.columns, SEX), fields: [] };
  },

  stays(source: Source): Definition['stays'] {
    const dates = datesOf(source);
    const admitted =
      named(dates, /adm(i|sn)/i) ?? named(dates, ADMITTED) ?? timedLinkOf(source).time;
    const others = dates.filter(({ name }) => name !== admitted);
    // While every stay is open, the column of discharges is empty and has no type.
    const discharged =
      named(others, /disch|dschrg/i) ??
      named(others, DISCHARGED) ??
      named(source.columns, /disch/i);
    return {
      ...linkOf(source),
      admitted,
      discharged: discharged ?? others.at(0)?.name ?? admitted,
      age: named(ofType(source, 'number'), AGE) ?? named(ofType(source, 'date', 'number'), BORN),
      sex: named(source.columns, SEX),
      fields: [],
    };
  },

  outcomes(source: Source): Definition['outcomes'] {
    const link = timedLinkOf(source);
    // A table may list checks as well as outcomes, with a 1 where the outcome happened.
    const flags = describing(source, 'number').filter(
      ({ name }) => kindsIn(source, name).sort().join() === '0,1',
    );
    const kind = named(flags, OUTCOME) ?? named(flags, VALUE);
    return {
      ...link,
      time: named(datesOf(source), OUTCOME) ?? link.time,
      kind,
      kinds: kind ? ['1'] : [],
    };
  },

  events(source: Source): EventTable {
    const [numbers, words] = [describing(source, 'number'), describing(source, 'category')];
    // A number in a row with an end, such as a length of stay, is seldom known at its start.
    const hasEnd = datesOf(source).length > 1;
    const value = named(numbers, VALUE) ?? (hasEnd ? null : (numbers.at(0)?.name ?? null));
    const kind =
      hasEnd && STAYS.test(source.name)
        ? null
        : (named(words, KIND) ?? (hasEnd ? null : (words.at(0)?.name ?? null)));
    const isAmount = value === null || /dos|amount|annos/i.test(value);
    return {
      ...timedLinkOf(source),
      value,
      kind,
      kinds: kind ? firstKinds(kindsIn(source, kind)) : [],
      summaries: isAmount ? ['count', 'sum'] : ['count', 'mean', 'maximum', 'latest'],
      fallback: isAmount ? 'zero' : 'missing',
    };
  },

  notes(source: Source): Definition['notes'][number] {
    const text =
      proseIn(source) ?? (describing(source, 'text', 'category').at(0) ?? source.columns[0]).name;
    return { ...timedLinkOf(source), text };
  },
};

function shareIds(...pair: [Source, Source]): boolean {
  const [first, second] = pair.map((source) => columnIn(source, linkOf(source).key));
  return positionsIn(toCategory(first).levels, second).some((position) => position >= 0);
}

function best(sources: Source[], merit: (source: Source) => number): Source | undefined {
  return sources.toSorted((a, b) => merit(b) - merit(a)).at(0);
}

/** Null until there is a table that could hold admissions, and one that could hold outcomes. */
export function guessDefinition(sources: readonly Source[]): Definition | null {
  const dated = sources.filter((source) => datesOf(source).length > 0);
  const stays = best(
    dated.filter((source) => guessFor.stays(source).discharged !== guessFor.stays(source).admitted),
    (source) => 2 * +STAYS.test(source.name) + +!!named(datesOf(source), /adm(i|sn)|disch/i),
  );
  if (!stays) return null;
  const patients = sources.find((source) => {
    const { born, sex } = guessFor.patients(source);
    const isNamed = /^(cases|.*(patients?|people|persons|potilaat|bene\w*))$/i.test(source.name);
    const isLikely = (born ?? sex) !== null && (isNamed || datesOf(source).length === 0);
    return source !== stays && isLikely && shareIds(source, stays);
  });
  const timed = dated.filter((source) => source !== stays && source !== patients);
  const outcomes = named(datesOf(stays), OUTCOME)
    ? stays
    : best(
        timed,
        (source) =>
          +OUTCOME.test([source, ...source.columns].map(({ name }) => name).join(' ')) +
          +OUTCOME.test(source.name) +
          1 / (2 + source.rows),
      );
  if (!outcomes) return null;
  const rest = timed.filter((source) => source !== outcomes);
  return {
    patients: patients ? guessFor.patients(patients) : null,
    stays: guessFor.stays(stays),
    outcomes: guessFor.outcomes(outcomes),
    events: rest.filter((source) => !proseIn(source)).map((source) => guessFor.events(source)),
    notes: rest.filter(proseIn).map((source) => guessFor.notes(source)),
    ...DEFAULTS,
  };
}
