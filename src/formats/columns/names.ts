/** What a column's name suggests, in English, Finnish, Swedish and Spanish. */
import type { RawCell } from '../sheets/sheet.ts';
import { uniqueNamer } from '../unique-names.ts';
import { cellText, tidy } from './spellings.ts';

/** `caseID` and `Case_id` both give `case id`. */
export function nameWords(name: string): string {
  const spaced = name.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').toLowerCase();
  return spaced.replaceAll(/[^\p{L}\p{N}]+/gu, ' ').trim();
}

export function isIdName(name: string): boolean {
  return /(^| )(id|uuid|identifier|nro)$|^id [^\d]|tunn(us|iste)$|^(case|claim|patient|record) ?(no|nr|number|id)$|(diaari|asia|tapaus|potilas)numero$/.test(
    nameWords(name),
  );
}

export function isTextName(name: string): boolean {
  return /(^| )(texts?|statement|narrative|sentence|abstract|description|notes?|comments?|texto|beskrivning)$|(teksti|lausunto|kuvaus|kertomus)$/.test(
    nameWords(name),
  );
}

export function isPhraseName(name: string): boolean {
  return /(^| )(phrases?|quote|expression|fraasi|ilmaus|ilmaisu|fras|frase)$/.test(nameWords(name));
}

export function isCodeName(name: string): boolean {
  return /(^| )(code|cd|icd\w*|dx)( \d+)?$|koodi$/.test(nameWords(name));
}

/** A name under which a column holds words, whatever they look like. */
export function isWordsName(name: string): boolean {
  return isIdName(name) || isTextName(name) || isPhraseName(name);
}

export function isDateName(name: string): boolean {
  return /(^| )(date|dt|dob|datum|fecha)$|^(date|fecha) (of|de) |(pvm|päivämäärä|päivä|datum)$/.test(
    nameWords(name),
  );
}

/** Tidy and different from each other. A column with no name is named by its position. */
export function columnNames(header: readonly RawCell[]): string[] {
  const unique = uniqueNamer((name) => name);
  return header.map((cell, index) => unique(tidy(cellText(cell)) || `Column ${index + 1}`));
}
