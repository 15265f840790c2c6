/**
 * Settings that the tables cannot meet. The form keeps them in case a column is chosen again, but
 * in a file they are mistakes that would silently change the result.
 */
import type { Definition, EventTable } from '../../project/records/events.ts';
import { Refusal } from '../../refusal.ts';
import { listed, quoted } from '../../wording.ts';
import { predictorColumns } from './predictors.ts';
import { summariesFor } from './series.ts';
import { columnIn, sourceOf, type Source } from './sources.ts';
import type { Study } from './study.ts';

const possibleSummaries = (sources: readonly Source[], { table, value, summaries }: EventTable) =>
  summariesFor(value ? columnIn(sourceOf(sources, table), value) : null, summaries);

const predictorNames = (study: Study) =>
  predictorColumns(study, new Int32Array()).map(({ name }) => name);

export function withoutIdleSettings(sources: readonly Source[], study: Study): Definition {
  const { events, model } = study.definition;
  const names = predictorNames(study);
  return {
    ...study.definition,
    events: events.map((given) => ({ ...given, summaries: possibleSummaries(sources, given) })),
    model: { ...model, without: model.without.filter((name) => names.includes(name)) },
  };
}

export function refuseIdleSettings(sources: readonly Source[], study: Study): void {
  const { outcomes, events, model } = study.definition;
  for (const { table, kind, kinds } of [outcomes, ...events]) {
    if (!kind && kinds.length > 0)
      throw new Refusal(`“kinds” of ${quoted(table)} needs “kind”, the column that holds them.`);
  }
  for (const given of events) {
    const possible = possibleSummaries(sources, given);
    const idle = given.summaries.filter((summary) => !possible.includes(summary));
    if (idle.length === 0) continue;
    const why = given.value ? `${quoted(given.value)} holds other things` : 'it names none';
    throw new Refusal(
      `For ${listed(idle.map(quoted))}, ${quoted(given.table)} needs a “value” column of numbers, but ${why}.`,
    );
  }
  const names = predictorNames(study);
  const unknown = model.without.find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new Refusal(
    `“model.without” names ${quoted(unknown)}, which is no predictor. They are ${listed(names.map(quoted))}.`,
  );
}
