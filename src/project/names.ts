import { Refusal } from '../refusal.ts';
import { foldPhrase } from '../text/tokens.ts';
import { quoted } from '../wording.ts';

interface Named {
  id: string;
  name: string;
}

/** The record of that name, whatever its letter case and spacing. */
export function findNamed<Item extends Named>(
  records: Iterable<Item>,
  name: string,
): Item | undefined {
  const folded = foldPhrase(name);
  for (const record of records) if (foldPhrase(record.name) === folded) return record;
  return undefined;
}

/** A typed name, tidied. Refused when it is empty, or when a record other than `ownId` has it. */
export function freeName(
  noun: string,
  name: string,
  others: Iterable<Named>,
  ownId?: string,
): string {
  const tidy = name.replaceAll(/\s+/g, ' ').trim();
  if (!tidy) throw new Refusal(`Give the ${noun} a name.`);
  const holder = findNamed(others, tidy);
  if (holder && holder.id !== ownId) {
    throw new Refusal(
      `There is already a ${noun} called ${quoted(holder.name)}. Choose another name.`,
    );
  }
  return tidy;
}
