// What the build puts before the workers' scripts.

declare const BUILD: string;
declare const FILES: Record<string, string>;
declare const LOCALES: string;
declare const WASM: string;
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(request: Uint8Array): Uint8Array<ArrayBuffer>;
  set_language(tag: string, page: string, logic: string): void;
};
