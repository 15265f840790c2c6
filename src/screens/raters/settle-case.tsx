import { useState } from 'react';
import type { Codebook } from '../../project/codebook.ts';
import type { Tag } from '../../project/records/tags.ts';
import { announce } from '../../state/notices.ts';
import { dispatch, useQuery, type Answer } from '../../state/project.ts';
import type { Span } from '../../text/tokens.ts';
import { Button } from '../../ui/button.tsx';
import { optionsOf, Select, type Option } from '../../ui/inputs.tsx';
import { Row, Spacer, Stack } from '../../ui/layout.tsx';
import { groupLook, TaggedText } from '../../ui/tagged-text.tsx';
import { Hint } from '../../ui/text.tsx';
import { listed, quoted } from '../../wording.ts';
import styles from './raters.module.css';

type View = NonNullable<Answer<'caseDifferences'>>;
type Groups = Codebook['groups'];

const NOBODY = 'nobody';
const OPEN: Option = { value: '', label: 'Not settled' };

const lookOf = (groups: Groups, { group }: Tag) => groupLook(groups.find(({ id }) => id === group));

function versionOptions(
  { versions }: View['stretches'][number],
  nameOf: (rater: string) => string,
  groups: Groups,
): Option[] {
  const options = versions.map(({ rater, tags }) => ({
    value: rater,
    label: `${nameOf(rater)}: ${listed(tags.map((tag) => `${lookOf(groups, tag).name} on ${quoted(tag.quote)}`)) || 'no tag'}`,
  }));
  return versions.every(({ tags }) => tags.length > 0)
    ? [...options, { value: NOBODY, label: 'No tag here' }]
    : options;
}

/** Each rater's version of a case side by side, and a choice for each difference. */
export function SettleCase({ view, onSettled }: { view: View; onSettled: () => void }) {
  const { raters, labels, stretches } = view;
  const groups = useQuery('codebook')?.groups ?? [];
  const [classes, setClasses] = useState(
    Object.fromEntries(labels.map(({ set, settled }) => [set, settled ?? ''])),
  );
  const [versions, setVersions] = useState(
    Object.fromEntries(
      stretches.map(({ start, settled }) => [start, settled === null ? NOBODY : (settled ?? '')]),
    ),
  );
  const [focus, setFocus] = useState<Span>();
  const nameOf = (rater: string) => raters.find(({ id }) => id === rater)!.name;
  const answered = Object.entries(classes).filter(([, chosen]) => chosen);
  const chosenVersions = Object.values(versions).filter(Boolean).length;
  const areTagsSettled = stretches.length > 0 && chosenVersions === stretches.length;
  const areTagsPartial = chosenVersions > 0 && !areTagsSettled;

  async function settle() {
    const chosen = Object.entries(versions).map(
      ([start, rater]) => [start, rater === NOBODY ? null : rater] as const,
    );
    await dispatch('settleCase', {
      case: view.id,
      text: view.text,
      classes: Object.fromEntries(answered),
      versions: areTagsSettled ? Object.fromEntries(chosen) : undefined,
    });
    announce(`Settled ${quoted(view.name)}. Each rater’s own answers are kept.`);
    onSettled();
  }

  function takeAll(rater: string) {
    const given = labels.map(
      ({ set, given: all }) =>
        [set, all.find((label) => label.rater === rater)?.class ?? classes[set]] as const,
    );
    setClasses(Object.fromEntries(given));
    if (raters.find(({ id }) => id === rater)?.tags)
      setVersions(Object.fromEntries(stretches.map(({ start }) => [start, rater])));
  }

  return (
    <>
      <div className={styles.texts}>
        {raters.map(({ id, name, tags = [], note }) => (
          // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
          <section key={id} aria-label={`As read by ${name}`} tabIndex={0}>
            <Row>
              <h2>{name}</h2>
              <Spacer />
              <Button small aria-label={`Take all from ${name}`} onClick={() => takeAll(id)}>
                Take all
              </Button>
            </Row>
            {note && <Hint>Note: {note}</Hint>}
            <TaggedText
              text={view.content}
              focus={focus}
              selection={focus}
              marks={tags.map((tag) => ({
                id: tag.id,
                start: tag.start,
                end: tag.end,
                ...lookOf(groups, tag),
              }))}
            />
          </section>
        ))}
      </div>
      <Stack role="region" aria-label="The settled answer">
        <h2>Settle {view.name}</h2>
        <Stack className={styles.choices}>
          {labels.map(({ set, name, given, classes: options }) => (
            <Select
              key={set}
              label={name}
              help={given
                .map(
                  (label) =>
                    `${nameOf(label.rater)}: ${options.find(({ id }) => id === label.class)!.name}.`,
                )
                .join(' ')}
              value={classes[set]}
              onChange={(chosen) => setClasses({ ...classes, [set]: chosen })}
              options={[OPEN, ...optionsOf(options)]}
            />
          ))}
          {stretches.map((stretch) => (
            <Select
              key={stretch.start}
              label={quoted(view.content.slice(stretch.start, stretch.end))}
              value={versions[stretch.start]}
              onFocus={() => setFocus({ start: stretch.start, end: stretch.end })}
              onChange={(rater) => setVersions({ ...versions, [stretch.start]: rater })}
              options={[OPEN, ...versionOptions(stretch, nameOf, groups)]}
            />
          ))}
        </Stack>
        {areTagsPartial && <Hint>A case’s tags are settled together. Choose for each phrase.</Hint>}
        <Button
          look="primary"
          disabled={areTagsPartial || (answered.length === 0 && !areTagsSettled)}
          onClick={settle}
        >
          Settle and go on
        </Button>
      </Stack>
    </>
  );
}
