/** ClaML as a dictionary: preferred and inclusion terms, and the codes that modifiers add. */
import { Refusal } from '../../refusal.ts';
import { parseCode } from '../../text/icd-codes.ts';
import { wholeNumber } from '../../wording.ts';
import { checkTableSize } from '../limits.ts';
import { parseClaml, type Claml, type ClamlClass, type ModifierUse } from './claml-classes.ts';
import { DictionaryBuilder, type DictionaryFile } from './dictionary.ts';

const GROUPINGS = ['chapter', 'block'];

function parsed(xml: string, fileName: string): Claml {
  try {
    return parseClaml(xml);
  } catch {
    throw new Refusal(`${fileName} is not valid XML, and may be cut short. Download it again.`);
  }
}

/** A short title such as "Upper lobe" makes sense only under its parent, so a full one replaces it. */
const titlesOf = ({ titles, fullTitles }: ClamlClass) => fullTitles ?? titles;

/** A class has its ancestors' modifiers as well as its own, less those that it or they exclude. */
function modifiersOf(leaf: ClamlClass, byCode: Map<string, ClamlClass>): ModifierUse[] {
  const lineage = new Set([leaf]);
  for (const { parent } of lineage) if (byCode.has(parent!)) lineage.add(byCode.get(parent!)!);
  const uses = new Map<string, ModifierUse>();
  for (const { modifiedBy, excludedModifiers } of [...lineage].reverse()) {
    for (const use of modifiedBy) uses.set(use.modifier, use);
    for (const modifier of excludedModifiers) uses.delete(modifier);
  }
  return [...uses.values()];
}

interface Entry {
  code: string;
  terms: string[];
}

function modified({ code, terms: [title] }: Entry, use: ModifierUse, claml: Claml): Entry[] {
  const stem = code.replace('.', '');
  return (claml.modifiers.get(use.modifier) ?? [])
    .filter((ending) => use.valid.length === 0 || use.valid.includes(ending.code))
    .flatMap((ending) => {
      const position = use.position ?? (ending.code.startsWith('.') ? 4 : stem.length + 1);
      const longer = parseCode(stem.padEnd(position - 1, 'X') + ending.code.replace('.', ''));
      const wordings = [...titlesOf(ending), ...ending.inclusions];
      if (!longer || stem.length >= position) return [];
      return { code: longer, terms: wordings.map((wording) => `${title}, ${wording}`) };
    });
}

export function readClaml(xml: string, fileName: string): DictionaryFile {
  const claml = parsed(xml, fileName);
  if (claml.root !== 'ClaML') {
    throw new Refusal(
      `${fileName} is XML, but not ClaML. Give ClaML, the ICD-10-CM order file, or a table of codes and terms.`,
    );
  }
  const byCode = new Map(claml.classes.map((each) => [each.code, each]));
  const parents = new Set(claml.classes.map(({ parent }) => parent));
  const builder = new DictionaryBuilder(fileName);
  let entries = 0;
  claml.classes.forEach((each, at) => {
    if (GROUPINGS.includes(each.kind)) return;
    const place = () => `in class ${wholeNumber(at + 1)}`;
    builder.add(each.code, [...titlesOf(each), ...each.inclusions], place);
    const code = parseCode(each.code);
    if (!code || parents.has(each.code) || titlesOf(each).length === 0) return;
    let level: Entry[] = [{ code, terms: titlesOf(each) }];
    for (const use of modifiersOf(each, byCode)) {
      const next = level.flatMap((entry) => modified(entry, use, claml));
      checkTableSize(fileName, (entries += next.length), 1);
      for (const entry of next) builder.add(entry.code, entry.terms, place);
      if (next.length > 0) level = next;
    }
  });
  return builder.finish('claml');
}
