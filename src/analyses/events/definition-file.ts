/** A definition outside a project, where tables go by their names. */
import * as v from 'valibot';
import { fileText } from '../../formats/file-text.ts';
import type { InputFile } from '../../formats/input-file.ts';
import { definitionSchema, type Definition } from '../../project/records/events.ts';
import { Refusal } from '../../refusal.ts';
import { LANGUAGE_CODES, type Language } from '../../text/languages.ts';
import { quoted } from '../../wording.ts';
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

/** A key that is missing or unknown is an issue of the object that should hold it. */
function faultOf(issue: v.BaseIssue<unknown>): string {
  const place = quoted(v.getDotPath(issue) ?? '');
  if (issue.expected === 'never')
    return `has ${place}, which is no setting. Check its spelling against the Guide’s list`;
  if (issue.received === 'undefined') return `lacks ${place}. Add it`;
  const isWorded = !issue.message.startsWith('Invalid');
  const wanted = issue.expected?.replaceAll(/[()]/g, '').replaceAll(' | ', ', ');
  return `has ${JSON.stringify(issue.input)} at ${place}. ${isWorded ? issue.message : `Expected: ${wanted}`}`;
}

/** `where` begins the refusal. */
export function checkedDefinition(given: unknown, where: string): Definition {
  const { success, output, issues } = v.safeParse(definitionSchema, given);
  if (!success) {
    // A misspelt key is also a missing one, and the spelling is what to mend.
    const issue = issues.find(({ expected }) => expected === 'never') ?? issues[0];
    throw new Refusal(`${where} ${faultOf(issue)}.`);
  }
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
const fileSchema = v.looseObject({
  format: v.optional(v.literal(FORMAT)),
  version: v.optional(v.number(), VERSION),
  language: v.optional(v.picklist(LANGUAGE_CODES), 'en'),
  cohort: settings,
  words: settings,
  model: settings,
});

function jsonIn(file: InputFile): unknown {
  const text = fileText(file);
  if (!text.trimStart().startsWith('{')) {
    throw new Refusal(
      `${file.name} is not a definition of event windows. Give the JSON file first, then its tables.`,
    );
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${file.name} is not valid JSON: ${(error as SyntaxError).message}.`);
  }
}

/** A setting that is left out takes its default, so one that is misspelt must be refused. */
export function readDefinition(file: InputFile): { definition: Definition; language: Language } {
  const { success, output, issues } = v.safeParse(fileSchema, jsonIn(file));
  if (!success) throw new Refusal(`${file.name} ${faultOf(issues[0])}.`);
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
