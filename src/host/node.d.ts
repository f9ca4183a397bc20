// The few parts of Node that the host uses, in home.ts and adapters/own-files.ts.
declare module 'node:fs/promises' {
  export function realpath(path: string): Promise<string>;
  export function readlink(path: string): Promise<string>;
  export function readFile(path: string): Promise<Uint8Array>;
  export function readdir(
    path: string,
    options: { withFileTypes: true },
  ): Promise<{ name: string; isFile(): boolean }[]>;
}
