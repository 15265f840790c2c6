/** The audit filters of the trauma study (noacs-io/predicting-ofi-in-trauma), to be mapped onto a registry. */
import { nameWords } from '../../formats/columns/names.ts';
import type { AuditFilter, Condition } from '../../project/records/screening.ts';
import type { FieldOffer } from './offer.ts';

interface Finding {
  title: string;
  /** Column names that are likely to hold it. */
  names: RegExp;
  test: Condition['test'];
  /** A limit, or the categories that are likely to mean it. */
  value: number | RegExp;
}

export const MEANS_YES = /^(y|yes|true|1|kyllä|ja|dead|died)$/i;
const NO = /^(n|no|false|0|ei|nej|none)$/i;

function finding(
  title: string,
  names: RegExp,
  value: Finding['value'] = MEANS_YES,
  test: Finding['test'] = '=',
): Finding {
  return { title, names, test, value };
}

export const FINDINGS = {
  death: finding(
    'Died within 30 days',
    /(died|death|dead|mortality|kuol|död).*30|30.*(death|mortality|kuol|död)/,
  ),
  pressure: finding('Systolic pressure under 90', /systol|sbp$|sbp /, 90, '<'),
  coma: finding('GCS under 9', /\bgcs\b|glasgow coma/, 9, '<'),
  airway: finding('Not intubated', /intub/, NO),
  scan: finding(
    'Over 30 minutes to CT',
    /(to|first|till) (ct|dt)\b|(min|aika|viive).* (tt|ct)\b/,
    30,
    '>',
  ),
  intervention: finding(
    'Over 60 minutes to intervention',
    /to (first )?(intervention|procedure)|(min|aika|viive).*(toimenpit|leikkau)/,
    60,
    '>',
  ),
  severe: finding('ISS 15 or more', /\biss\b|injury severity/, 15, '>='),
  ward: finding(
    'No intensive care',
    /care level|level of care|\bicu\b|intensiv|tehohoi|hoitotaso|vårdnivå/,
    /^(icu|iva|intensiv.*|teho.*|y|yes|true|1|kyllä|ja)$/i,
    '!=',
  ),
  team: finding('No trauma team', /trauma ?(team|a?larm|tiimi|hälytys)/, NO),
  thoracotomy: finding('Thoracotomy with CPR', /th?ora[ck]otom/),
  liver: finding('Liver injury', /\bliver|maksavamma|leverskada/),
  spleen: finding('Spleen injury', /spleen|splenic|perna|mjält/),
  transfusion: finding('Massive transfusion', /massi+v\w* ?(transfu|verensiir)/),
  prophylaxis: finding(
    'No thrombosis prophylaxis within 72 hours of brain injury',
    /(no|late|missed) .*prophylaxis/,
  ),
};

export type FindingName = keyof typeof FINDINGS;
/** The condition that states each finding in a registry's own fields. */
export type Mapping = Partial<Record<FindingName, Condition>>;

const RULES: [name: string | null, ...FindingName[]][] = [
  [null, 'death'],
  [null, 'pressure'],
  ['GCS under 9 and not intubated', 'coma', 'airway'],
  [null, 'scan'],
  [null, 'intervention'],
  ['ISS 15 or more without intensive care', 'severe', 'ward'],
  ['ISS 15 or more without a trauma team', 'severe', 'team'],
  [null, 'thoracotomy'],
  [null, 'liver'],
  [null, 'spleen'],
  [null, 'transfusion'],
  [null, 'prophylaxis'],
];

export const TEMPLATE_SIZE = RULES.length;

/** A finding's condition on the given field. Its value is empty when none of the field's is likely. */
export function conditionOn(name: FindingName, field: FieldOffer): Condition {
  const { test, value } = FINDINGS[name];
  if (typeof value !== 'number')
    return { field: field.name, test, value: field.values.find((one) => value.test(one)) ?? '' };
  return field.type === 'number'
    ? { field: field.name, test, value }
    : { field: field.name, test: '=', value: '' };
}

export function guessMapping(fields: readonly FieldOffer[]): Mapping {
  const guesses = (Object.keys(FINDINGS) as FindingName[]).flatMap((name) => {
    const condition = fields
      .filter((field) => FINDINGS[name].names.test(nameWords(field.name)))
      .map((field) => conditionOn(name, field))
      .find(({ value }) => value !== '');
    return condition ? [[name, condition] as const] : [];
  });
  return Object.fromEntries(guesses);
}

/** The study's filters whose findings are all mapped. */
export function templateFilters(mapping: Mapping): AuditFilter[] {
  return RULES.flatMap(([name, ...findings]) => {
    const conditions = findings.flatMap((one) => mapping[one] ?? []);
    if (conditions.length < findings.length) return [];
    return { name: name ?? FINDINGS[findings[0]].title, conditions };
  });
}
