/** An invented trauma registry. Its outcomes are drawn from a formula, so its figures are evidence of nothing. */
import { seededRandom, type Random } from '../../math/random.ts';
import { isoDate, type Cell } from '../../table/table.ts';

const FIRST_YEAR = 2018;

function inventPatient(random: Random) {
  const chance = (probability: number) => random.float() < probability;
  const around = (middle: number, spread: number) =>
    middle + spread * 2 * (random.float() + random.float() + random.float() - 1.5);
  const within = (low: number, value: number, high: number) =>
    Math.round(Math.min(Math.max(value, low), high));
  const yes = (isSo: boolean) => (isSo ? 'Yes' : 'No');

  const age = within(16, around(46, 20), 98);
  const iss = within(1, Math.exp(around(2.15, 0.75)), 75);
  const gcs = chance(iss / 70) ? 3 + random.below(10) : 15 - random.below(2);
  const pressure = within(50, around(142 - iss * 0.9, 24), 230);
  const hasTeam = chance(iss >= 15 ? 0.85 : 0.7);
  const scan = within(6, Math.exp(around(hasTeam ? 3.2 : 4.1, 0.5)), 600);
  const intervention = chance(iss / 45) ? within(10, Math.exp(around(4.5, 0.8)), 1400) : null;
  const care = chance(iss / 36) ? 'Intensive care' : chance(0.75) ? 'Ward' : 'Emergency department';
  const died = chance((iss / 75) ** 2 + (age > 75 ? 0.08 : 0.005));
  const logOdds =
    -5.1 +
    0.1 * Math.min(iss, 25) +
    0.012 * (age - 46) +
    (iss >= 15 && care !== 'Intensive care' ? 1.1 : 0) +
    ((intervention ?? 0) > 100 ? 1.4 : 0) +
    (scan > 50 ? 0.9 : 0) +
    (died ? 0.7 : 0);
  const fields: Record<string, Cell> = {
    Age: age,
    Sex: chance(0.68) ? 'Male' : 'Female',
    ISS: iss,
    GCS: chance(0.04) ? null : gcs,
    'Systolic pressure': chance(0.05) ? null : pressure,
    Intubated: yes(chance(gcs < 9 ? 0.85 : 0.03)),
    'Trauma team': yes(hasTeam),
    'Minutes to CT': chance(0.1) ? null : scan,
    'Minutes to intervention': intervention,
    'Highest level of care': care,
    'Died within 30 days': yes(died),
    'Thoracotomy with CPR': yes(chance(died ? 0.08 : 0.001)),
    'Liver injury': yes(chance(iss / 350)),
    'Spleen injury': yes(chance(iss / 300)),
    'Massive transfusion': yes(chance(pressure < 95 ? 0.3 : 0.005)),
    'Late thrombosis prophylaxis': yes(chance(gcs < 13 ? 0.1 : 0)),
  };
  return { fields, isEvent: chance(1 / (1 + Math.exp(-logOdds))) };
}

/** Each patient has a date; the new cases, which have no outcome, lie early in the year after the others. */
export function inventRegistry(casesAYear: number, years: number, newCases: number) {
  const random = seededRandom(2018);
  const reviewed = casesAYear * years;
  return Array.from({ length: reviewed + newCases }, (_, at) => {
    const day = 1 + Math.floor(((at % casesAYear) * 365) / casesAYear);
    const { fields, isEvent } = inventPatient(random);
    const date = isoDate(Date.UTC(FIRST_YEAR + Math.floor(at / casesAYear), 0, day));
    return { name: `T-${1001 + at}`, date, fields, isEvent: at < reviewed ? isEvent : null };
  });
}

/** With the outcome as 1, 0 or nothing, and a bare year. */
export function registryCsv(patients: ReturnType<typeof inventRegistry>): string {
  const rows = patients.map(({ name, date, fields, isEvent }) =>
    [
      name,
      date.slice(0, 4),
      ...Object.values(fields),
      isEvent === null ? '' : Number(isEvent),
    ].join(','),
  );
  return [['Id', 'Year', ...Object.keys(patients[0].fields), 'OFI'].join(','), ...rows].join('\n');
}
