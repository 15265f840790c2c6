/** A definition outside a project, where tables go by their names. */
import * as v from 'valibot';
import { fileText } from '../../formats/file-text.ts';
import type { InputFile } from '../../formats/input-file.ts';
import { definitionSchema, type Definition } from '../../project/records/events.ts';
import { Refusal } from '../../refusal.ts';
import { LANGUAGE_CODES, type Language } from '../../text/languages.ts';
import { DEFAULTS } from './presets.ts';

const FORMAT = 'claimbench-event-windows';
const VERSION = 1;

type Link = { table: string; key: string };

export function withTables(definition: Definition, tableOf: (link: Link) => string): Definition {
  const moved = <Part extends Link>(part: Part) => ({ ...part, table: tableOf(part) });
  const { patients, stays, outcomes, events, notes } = definition;
  return {
    ...definition,
    patients: patients && moved(patients),
    stays: moved(stays),
    outcomes: moved(outcomes),
    events: events.map(moved),
    notes: notes.map(moved),
  };
}

export function linksOf({ patients, stays, outcomes, events, notes }: Definition): Link[] {
  return [...(patients ? [patients] : []), stays, outcomes, ...events, ...notes];
}

/** `where` begins the refusal. */
export function checkedDefinition(given: unknown, where: string): Definition {
  const { success, output, issues } = v.safeParse(definitionSchema, given);
  if (!success)
    throw new Refusal(`${where} has a fault at ${v.getDotPath(issues[0])}. ${issues[0].message}.`);
  const { from, to } = output.cohort;
  if (from && to && from > to)
    throw new Refusal(
      `${where} admits patients from ${from} to ${to}. Put the earlier date first.`,
    );
  return output;
}

export function writeDefinition(definition: Definition, language: Language): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, language, ...definition }, null, 2)}\n`;
}

const settings = v.optional(v.record(v.string(), v.unknown()), {});
const fileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    format: v.literal(FORMAT),
    version: v.number(),
    language: v.optional(v.picklist(LANGUAGE_CODES), 'en'),
    cohort: settings,
    words: settings,
    model: settings,
  }),
);

/** A setting that is left out takes its default, so one that is misspelt must be refused. */
export function readDefinition(file: InputFile): { definition: Definition; language: Language } {
  const { success, output } = v.safeParse(fileSchema, fileText(file));
  if (!success) {
    throw new Refusal(
      `${file.name} is not a definition of event windows. Give the exported JSON file first, then its tables.`,
    );
  }
  const { format: _, version, language, ...given } = output;
  if (version > VERSION)
    throw new Refusal(`${file.name} comes from a newer Claimbench. Run it with that version.`);
  const filled = {
    windows: DEFAULTS.windows,
    ...given,
    cohort: { ...DEFAULTS.cohort, ...given.cohort },
    words: { ...DEFAULTS.words, ...given.words },
    model: { ...DEFAULTS.model, ...given.model },
  };
  return { definition: checkedDefinition(filled, file.name), language };
}
