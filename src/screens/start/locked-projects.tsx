import { Lock, Trash2 } from 'lucide-react';
import { useEffect } from 'react';
import {
  describeFileLag,
  listStoredProjects,
  useLockedProjects,
  type StoredProject,
} from '../../state/locked-projects.ts';
import { raiseDialog } from '../../state/project-dialog.ts';
import { fileNameOf } from '../../storage/file-name.ts';
import { nicknameOf } from '../../storage/nickname.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { download } from '../../ui/files.ts';
import { Row } from '../../ui/layout.tsx';
import { Badge, Callout, Hint } from '../../ui/text.tsx';
import styles from './start.module.css';

const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function LockedProject({ id, saved, fileLag }: StoredProject) {
  const nickname = nicknameOf(id);
  return (
    <li>
      <Lock aria-hidden />
      <div>
        <strong>{nickname}</strong>
        <Hint>Last saved {MOMENT.format(saved)}</Hint>
      </div>
      <Badge tone={fileLag === 0 ? 'plain' : 'caution'}>{describeFileLag(fileLag)}</Badge>
      <Button
        look="primary"
        aria-label={`Unlock ${nickname}`}
        onClick={() => raiseDialog({ name: 'unlock', id })}
      >
        Unlock
      </Button>
      <IconButton
        icon={Trash2}
        label={`Remove ${nickname} from this browser`}
        onClick={() => raiseDialog({ name: 'remove', id, fileLag })}
      />
    </li>
  );
}

function StrandedProject({ id, content }: { id: string; content: Blob }) {
  function save() {
    download(fileNameOf(id), content);
    useLockedProjects.setState({ stranded: { id, content, isDownloaded: true } });
  }
  const envelope = { content, job: 'openEnvelope' } as const;
  const actions = (
    <Row>
      <Button onClick={save}>Save to file</Button>
      <Button onClick={() => raiseDialog({ name: 'unlock', id, envelope })}>Unlock</Button>
    </Row>
  );
  return (
    <Callout tone="danger" action={actions}>
      {nicknameOf(id)} is locked, but the browser could not store its latest work. Save it to a file
      before you close this page.
    </Callout>
  );
}

export function LockedProjects() {
  const { stored, stranded, isStoreAvailable } = useLockedProjects();
  useEffect(() => {
    const list = () => void listStoredProjects();
    list();
    addEventListener('focus', list);
    return () => removeEventListener('focus', list);
  }, []);
  if (stranded && !stranded.isDownloaded) return <StrandedProject {...stranded} />;
  const listed = stored.filter(({ id }) => id !== stranded?.id);
  return (
    <>
      {stranded && <StrandedProject {...stranded} />}
      {!isStoreAvailable && (
        <Callout tone="caution">
          This browser’s storage is unavailable. You can work, but only what you save to a file is
          kept.
        </Callout>
      )}
      {listed.length > 0 && (
        <section className={styles.locked}>
          <h2>Locked in this browser</h2>
          <ul>
            {listed.map((project) => (
              <LockedProject key={project.id} {...project} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
