export interface Disposable {
  dispose(): void;
}

/**
 * The storage folder. Paths are relative to it, with `/` between the parts, and folders are made as
 * needed. A missing file or folder is no error; any other failure rejects.
 */
export interface Files {
  read(path: string): Promise<Uint8Array | undefined>;
  /** May leave part of the file behind if it fails. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** Never replaces a file: false if `to` exists or `from` does not. */
  rename(from: string, to: string): Promise<boolean>;
  delete(path: string): Promise<void>;
  /** The names of the files in a folder. */
  list(folder: string): Promise<string[]>;
  /** Tells the name of each file that appears in a folder, whoever put it there. */
  watch(folder: string, listener: (name: string) => void): Disposable;
}
