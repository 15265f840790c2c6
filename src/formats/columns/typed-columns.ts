/** The second pass: a surveyed column becomes a typed one. */
import { pick, toCategory, type Column } from '../../table/table.ts';
import { listed, quoted } from '../../wording.ts';
import { foldSpellings, looksLikeCategory } from './categories.ts';
import { hasShortYear, SHORT_YEARS } from './dates.ts';
import { isSpreadsheetError } from './missing.ts';
import { isIdName, isWordsName } from './names.ts';
import { cellText, tidy } from './spellings.ts';
import type { Figures, Survey } from './survey.ts';

export interface NotedColumn {
  column: Column;
  notes: string[];
}

export function figureColumn(survey: Survey, figures: Figures, convention: number): NotedColumn {
  const { name, codes, chosen } = survey;
  const { type, unit } = figures;
  const valueOf = figures.values[convention];
  const values = new Float64Array(codes.length);
  for (let row = 0; row < codes.length; row++) values[row] = valueOf[codes[row]];
  const column = { type, name, values };
  return {
    column: chosen === 'category' ? toCategory(column) : column,
    notes: [
      ...(unit ? [`The numbers in ${quoted(name)} are read without their ${quoted(unit)}.`] : []),
      ...(type === 'date' && survey.spellings.some(hasShortYear)
        ? [`Two-digit years in ${quoted(name)} are read as ${SHORT_YEARS}.`]
        : []),
    ],
  };
}

/**
 * A category, or a text with every cell exactly as written; only ids lose the spaces around them.
 * `NA` may well be a label, so it is missing only where `missingWords` shows that the file uses it so.
 */
export function wordColumn(survey: Survey, missingWords: ReadonlySet<string>): NotedColumn {
  const { name, codes, counts, filled, chosen } = survey;
  const texts = survey.spellings.map((cell) => (cell === null ? null : cellText(cell)));

  const isCategory = chosen
    ? chosen === 'category'
    : !isWordsName(name) && filled > 0 && looksLikeCategory(texts, filled);
  if (!isCategory) {
    const spellings = isIdName(name) ? texts.map((text) => text && tidy(text)) : texts;
    const values = pick(spellings, codes);
    return { column: { type: 'text', name, values }, notes: [] };
  }
  const { levels, levelOf, folded } = foldSpellings(
    texts.map((text) =>
      isSpreadsheetError(text) || missingWords.has(text?.trim() ?? '') ? null : text,
    ),
    counts,
  );
  const families = folded.map(
    ([best, ...others]) => `${listed(others.map(quoted), 3)} as ${quoted(best)}`,
  );
  const more = families.length > 4 ? `; and ${families.length - 4} more` : '';
  return {
    column: { type: 'category', name, levels, codes: codes.map((code) => levelOf[code]) },
    notes:
      families.length > 0
        ? [`In ${quoted(name)}, read ${families.slice(0, 4).join('; ')}${more}.`]
        : [],
  };
}
