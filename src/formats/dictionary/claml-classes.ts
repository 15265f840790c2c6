/** The classes and modifiers of a ClaML file (ISO 13120), with the terms that name them. */
import { walkXml, type Attribute } from '../xml.ts';

export interface ModifierUse {
  modifier: string;
  /** The only endings allowed, or none when all are. */
  valid: string[];
  /** Which character of the code it supplies, where the file says. */
  position?: number;
}

export interface ClamlClass {
  code: string;
  kind: string;
  parent?: string;
  titles: string[];
  /** Some editions also spell out a title that leans on its parent's. */
  fullTitles?: string[];
  inclusions: string[];
  modifiedBy: ModifierUse[];
  excludedModifiers: string[];
}

export interface Claml {
  root: string;
  classes: ClamlClass[];
  /** Each modifier's endings, as classes. */
  modifiers: Map<string, ClamlClass[]>;
}

/** Their text points to other codes, or is no part of the wording. */
const SILENT = ['Reference', 'Caption', 'History'];
const BLOCKS = ['Fragment', 'Para', 'ListItem', 'Cell'];

const newClass = (attribute: Attribute): ClamlClass => ({
  code: attribute('code') ?? '',
  kind: attribute('kind') ?? '',
  titles: [],
  inclusions: [],
  modifiedBy: [],
  excludedModifiers: [],
});

/** Where a rubric's terms go. Exclusions and notes go nowhere. */
function rubricOf(owner: ClamlClass, kind: string | undefined): string[] | undefined {
  if (kind === 'preferredLong') return (owner.fullTitles ??= []);
  return kind === 'preferred' ? owner.titles : kind === 'inclusion' ? owner.inclusions : undefined;
}

/** A label is one term, unless it holds a list: then each item ends the words before the list. */
function termsOf([opening, ...items]: string[]): string[] {
  return (items.length > 0 ? items.map((item) => `${opening} ${item}`) : [opening]).map((term) =>
    term.replaceAll(/\(\s*[,;]?\s*\)|:(?=\s|$)/g, ' ').replaceAll(/\s+,/g, ','),
  );
}

/** Throws on broken XML. */
export function parseClaml(xml: string): Claml {
  const claml: Claml = { root: '', classes: [], modifiers: new Map() };
  let current: ClamlClass | undefined;
  let rubric: string[] | undefined;
  let label: string[] | undefined;
  let silence = 0;
  const write = (text: string) => {
    if (label && silence === 0) label[label.length - 1] += text;
  };
  walkXml(xml, {
    open(name, attribute) {
      claml.root ||= name;
      const code = () => attribute('code') ?? '';
      if (name === 'Class') claml.classes.push((current = newClass(attribute)));
      else if (name === 'ModifierClass') {
        const modifier = attribute('modifier') ?? '';
        current = newClass(attribute);
        if (!claml.modifiers.get(modifier)?.push(current)) claml.modifiers.set(modifier, [current]);
      } else if (!current) return;
      else if (name === 'SuperClass') current.parent ??= code();
      else if (name === 'ExcludeModifier') current.excludedModifiers.push(code());
      else if (name === 'ValidModifierClass') current.modifiedBy.at(-1)?.valid.push(code());
      else if (name === 'ModifiedBy') {
        const position = Number(attribute('position')) || undefined;
        current.modifiedBy.push({ modifier: code(), valid: [], position });
      } else if (name === 'Rubric') {
        rubric = rubricOf(current, attribute('kind'));
      } else if (name === 'Label' && rubric) label = [''];
      else if (SILENT.includes(name)) silence++;
      else if (name === 'ListItem') label?.push('');
      else if (BLOCKS.includes(name)) write(' ');
    },
    close(name) {
      if (name === 'Class' || name === 'ModifierClass') current = undefined;
      else if (name === 'Rubric') rubric = undefined;
      else if (current && SILENT.includes(name)) silence--;
      else if (name === 'Label' && label) {
        rubric?.push(...termsOf(label));
        label = undefined;
      }
    },
    text: write,
  });
  return claml;
}
