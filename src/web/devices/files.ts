import type { Cabinet } from '../../cabinet/cabinet.ts';
import type { RawFile } from '../../cabinet/host.ts';
import { Refusal } from '../../engine/refusal.ts';
import { BEGINNING_BYTES, checkFileSize, megabytesFor } from '../../formats/limits.ts';

/** Time enough for the browser to have begun the download. */
const DOWNLOAD_LINK_LIFE_MS = 60_000;
/** What a dropped folder is searched for, and how deep: the folder itself, and a `layouts` inside it. */
const LEVEL_FILE = /\.(txt|csv|tsv|json)$/i;
const FOLDER_DEPTH = 2;

async function readFile(file: File): Promise<RawFile> {
  const beginning = new Uint8Array(await file.slice(0, BEGINNING_BYTES).arrayBuffer());
  checkFileSize(file.name, file.size, megabytesFor(beginning));
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** Neither a picker nor a drop promises an order, and level 2 belongs before level 10. */
function readInOrder(files: readonly File[]): Promise<RawFile[]> {
  return Promise.all(
    files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })).map(readFile),
  );
}

export async function pickFiles(): Promise<RawFile[]> {
  // Without a gesture no window opens and no event says so, and not every browser counts a gamepad as one.
  if (navigator.userActivation?.isActive === false)
    throw new Refusal('This browser opens files only after a click, a touch or a key.');
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    input.addEventListener('change', () => resolve(readInOrder([...(input.files ?? [])])));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

export async function downloadFile({ name, bytes }: RawFile): Promise<string> {
  const href = URL.createObjectURL(new Blob([bytes.slice()], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LINK_LIFE_MS);
  return `Downloaded ${name}`;
}

function isFile(entry: FileSystemEntry): entry is FileSystemFileEntry {
  return entry.isFile;
}

function isFolder(entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry {
  return entry?.isDirectory === true;
}

async function levelFilesIn(folder: FileSystemDirectoryEntry, depth: number): Promise<File[]> {
  const reader = folder.createReader();
  const files: File[] = [];
  for (;;) {
    // A reader gives a folder's entries in batches, and then an empty one.
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files;
    for (const entry of batch) {
      if (isFolder(entry) && depth > 1) files.push(...(await levelFilesIn(entry, depth - 1)));
      if (isFile(entry) && LEVEL_FILE.test(entry.name)) {
        files.push(await new Promise<File>((resolve, reject) => entry.file(resolve, reject)));
      }
    }
  }
}

/** Takes hold of the item at once, since a drop's items are gone when its event returns. */
async function filesOf(item: DataTransferItem): Promise<File[]> {
  const entry = item.webkitGetAsEntry();
  if (isFolder(entry)) return levelFilesIn(entry, FOLDER_DEPTH);
  const file = item.getAsFile();
  return file ? [file] : [];
}

export function listenForDrops(cabinet: Cabinet): void {
  const showTarget = (isShown: boolean): boolean => document.body.classList.toggle('drop-target', isShown);
  window.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    showTarget(true);
  });
  window.addEventListener('dragleave', () => showTarget(false));
  window.addEventListener('drop', (event) => {
    showTarget(false);
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const dropped = Promise.all([...event.dataTransfer.items].map(filesOf));
    cabinet.openFiles(async () => readInOrder((await dropped).flat()));
  });
}
