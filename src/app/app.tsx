import type { ComponentType } from 'react';
import { usePlace } from '../state/place.ts';
import { useStatus } from '../state/project.ts';
import styles from './app.module.css';
import { ErrorBoundary } from './error-boundary.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { GuideButton } from './guide/guide.tsx';
import { NoticeBar } from './notice-bar.tsx';
import { ProjectDialogs } from './project-controls/project-dialogs.tsx';
import { TopBar } from './top-bar.tsx';

const screens = import.meta.glob<ComponentType>('../screens/*/screen.tsx', {
  eager: true,
  import: 'default',
});

export function App() {
  const opening = useStatus((status) => status.project?.opening);
  const wanted = usePlace((place) => place.screen);
  // An import can begin before there is a project, and carries on while one is made for it.
  const isImport = wanted === 'import';
  const name = opening === undefined && !isImport ? 'start' : wanted;
  const Shown = screens[`../screens/${name}/screen.tsx`];
  return (
    <div className={styles.app}>
      {opening !== undefined && <TopBar />}
      {name === 'start' && (
        <header className={styles.corner}>
          <GuideButton screen={name} />
        </header>
      )}
      <main className={styles.main}>
        <ErrorBoundary key={isImport ? name : `${name} ${opening}`}>
          {Shown && <Shown />}
        </ErrorBoundary>
      </main>
      <ProjectDialogs />
      <ExportDialog />
      <NoticeBar />
    </div>
  );
}
