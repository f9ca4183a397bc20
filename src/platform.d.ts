// Node, browsers and workers all have these, but the language's own library does not describe them.

declare class TextEncoder {
  encode(text: string): Uint8Array;
}

declare class TextDecoder {
  constructor(label: string, options?: { fatal: boolean; ignoreBOM?: boolean });
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

declare class URL {
  static canParse(address: string): boolean;
  constructor(address: string);
  readonly origin: string;
  readonly pathname: string;
  readonly search: string;
}
