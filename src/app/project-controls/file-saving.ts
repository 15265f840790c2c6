/** Saves the open project to a file: automatically where the browser can write to one, else by download. */
import { create } from 'zustand';
import { announce, isCancellation, showProblem } from '../../state/notices.ts';
import { inProject, useStatus } from '../../state/project.ts';
import { EXTENSION, fileNameOf } from '../../storage/file-name.ts';
import { download } from '../../ui/files.ts';
import { quoted } from '../../wording.ts';

type Permission = (access: { mode: 'readwrite' }) => Promise<PermissionState>;

declare global {
  interface Window {
    showSaveFilePicker?: (options: object) => Promise<FileSystemFileHandle>;
  }
  interface FileSystemHandle {
    queryPermission: Permission;
    requestPermission: Permission;
  }
}

const TO_WRITE = { mode: 'readwrite' } as const;
const SHORTEST_PAUSE_MILLISECONDS = 1500;
/** The whole file is written each time, so a large project waits this many times as long as that took. */
const PAUSE_FACTOR = 10;

interface FileLink {
  handle: FileSystemFileHandle | null;
  /** After a restart, the browser wants a click before it writes to the file again. */
  isAllowed: boolean;
  /** Why saving to the file has stopped. */
  problem: string | null;
}

const UNLINKED: FileLink = { handle: null, isAllowed: false, problem: null };

export const useFileLink = create<FileLink>(() => UNLINKED);

export const canChooseFile = () => window.showSaveFilePicker !== undefined;

let lastWrite = Promise.resolve();
let pause = SHORTEST_PAUSE_MILLISECONDS;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The browser writes beside the file and swaps the two on closing, so a crash leaves the old one whole. */
async function replaceFile(handle: FileSystemFileHandle): Promise<void> {
  const before = await handle.getFile();
  const { content, ...filed } = await inProject('sealFile', before);
  const stream = await handle.createWritable();
  try {
    await stream.write(content);
    if ((await handle.getFile()).lastModified !== before.lastModified)
      throw new Error('Something else wrote to it meanwhile, so it was left as it is.');
  } catch (error) {
    await stream.abort();
    throw error;
  }
  await stream.close();
  await inProject('markFiled', filed);
}

async function writeLinkedFile(): Promise<void> {
  const { handle, isAllowed } = useFileLink.getState();
  if (!handle || !isAllowed) return;
  const started = performance.now();
  try {
    await replaceFile(handle);
  } catch (error) {
    const problem = `Saving to ${quoted(handle.name)} has stopped. ${(error as Error).message}`;
    if (useFileLink.getState().handle === handle) useFileLink.setState({ ...UNLINKED, problem });
  }
  pause = Math.max(SHORTEST_PAUSE_MILLISECONDS, PAUSE_FACTOR * (performance.now() - started));
}

function isBehind(): boolean {
  const { storage } = useStatus.getState();
  return storage !== undefined && storage.fileLag !== 0;
}

/** Brings the chosen file up to date, if there is one. A failure is shown in the top bar. */
export function updateLinkedFile({ always = false } = {}): Promise<void> {
  return (lastWrite = lastWrite.then(() => (always || isBehind() ? writeLinkedFile() : undefined)));
}

async function updateAndGoOn(): Promise<void> {
  await updateLinkedFile();
  timer = undefined;
  scheduleUpdate();
}

function scheduleUpdate(): void {
  if (timer !== undefined || !useFileLink.getState().isAllowed || !isBehind()) return;
  timer = setTimeout(() => void updateAndGoOn(), pause);
}

async function writeFromNowOn(handle: FileSystemFileHandle): Promise<void> {
  useFileLink.setState({ handle, isAllowed: true, problem: null });
  await updateLinkedFile({ always: true });
  if (useFileLink.getState().handle !== handle) return;
  announce(`Saved to ${quoted(handle.name)}. From now on, changes go there by themselves.`);
  const id = useStatus.getState().storage?.id;
  if (id) await inProject('rememberHandle', id, handle).catch(() => {});
}

export async function downloadCopy(): Promise<void> {
  // The download will count as the newest file, so the chosen one must not be left behind it.
  await updateLinkedFile();
  const { content, ...filed } = await inProject('sealFile');
  download(fileNameOf(filed.id), content);
  await inProject('markFiled', filed);
  useFileLink.setState({ problem: null });
  announce('The encrypted project file is in your downloads. Move it somewhere that is backed up.');
}

/** A workstation's policy can forbid the picker; the file is then downloaded. */
export async function chooseFile(): Promise<void> {
  const handle = await window.showSaveFilePicker!({
    suggestedName: fileNameOf(useStatus.getState().storage!.id),
    types: [
      { description: 'Claimbench project', accept: { 'application/x-claimbench': [EXTENSION] } },
    ],
  }).catch((error: unknown) => (isCancellation(error) ? 'cancelled' : 'forbidden'));
  if (handle === 'forbidden') await downloadCopy();
  else if (handle !== 'cancelled') await writeFromNowOn(handle);
}

/** Needs the user's click or key press. */
export async function saveToFile(): Promise<void> {
  const { handle, isAllowed } = useFileLink.getState();
  if (handle && (isAllowed || (await handle.requestPermission(TO_WRITE)) === 'granted'))
    return writeFromNowOn(handle);
  return canChooseFile() ? chooseFile() : downloadCopy();
}

async function relink(id: string): Promise<void> {
  const handle = await inProject('rememberedHandle', id).catch(() => undefined);
  const isAllowed = (await handle?.queryPermission(TO_WRITE)) === 'granted';
  if (handle && useStatus.getState().storage?.id === id)
    useFileLink.setState({ handle, isAllowed });
  scheduleUpdate();
}

useStatus.subscribe(({ storage }, previous) => {
  if (storage?.id !== previous.storage?.id) {
    useFileLink.setState(UNLINKED);
    if (storage) relink(storage.id).catch(showProblem);
  }
  scheduleUpdate();
});
