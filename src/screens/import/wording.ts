/** How the Import screen names roles and words what an import does. */
import type { Imported } from '../../analyses/import/apply.ts';
import type { Role } from '../../analyses/import/choices.ts';
import type { Changes, Some } from '../../analyses/import/preview.ts';
import { counted, listed, quoted, wholeNumber } from '../../wording.ts';

export const ROLE_NAMES: Record<Role, string> = {
  id: 'Case id',
  text: 'Text',
  label: 'Label',
  date: 'Date of the case',
  field: 'Field',
  unit: 'Patient or other unit',
  phrase: 'Phrase',
  group: 'Group of the phrase',
  rater: 'Rater of the phrase',
  start: 'Start of the phrase',
  ignore: 'Leave out',
};

export function namesOf({ count, first }: Some<string>): string {
  const more = count - first.length;
  return listed([...first.map(quoted), ...(more > 0 ? [`${wholeNumber(more)} more`] : [])]);
}

export function describeChanges({ added, changed, matched }: Changes): string {
  if (added + changed === 0)
    return `Nothing will change in the ${counted(matched, 'case')} that the project already has.`;
  const parts = [
    ...(added > 0 ? [`${counted(added, 'case')} will be added`] : []),
    ...(changed > 0 ? [`${counted(changed, 'case')} will be updated`] : []),
  ];
  return `${listed(parts)}.`;
}

export function detailsOf(changes: Changes): string[] {
  const { matched, changed, added, tags, newGroups, labelSets, newFields, fills } = changes;
  const details = [
    ...labelSets
      .filter(({ labels }) => labels > 0)
      .map(
        ({ name, isNew, labels }) =>
          `${counted(labels, 'label')} in ${isNew ? 'the new set ' : ''}${quoted(name)}`,
      ),
    tags > 0 && counted(tags, 'tagged phrase'),
    newGroups > 0 && counted(newGroups, 'new group'),
    newFields.length > 0 && `${counted(newFields.length, 'new field')}: ${listed(newFields, 4)}`,
    fills > 0 && `${counted(fills, 'value')} filled in`,
    matched > changed && added + changed > 0 && `${counted(matched - changed, 'case')} unchanged`,
  ];
  return details.filter((detail) => detail !== false);
}

export function describeImported({ added, changed, tagsToReview }: Imported): string {
  const done =
    changed === 0
      ? `Imported ${counted(added, 'case')}.`
      : added === 0
        ? `Updated ${counted(changed, 'case')}.`
        : `Imported ${counted(added, 'case')} and updated ${wholeNumber(changed)}.`;
  return tagsToReview > 0
    ? `${done} Review ${counted(tagsToReview, 'tag')} whose words have changed.`
    : done;
}
