// What build.js gives the site's scripts.

declare module "*.bin" {
  const url: string;
  export default url;
}
declare module "*.ftl" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "built:engine.js" {
  export default function start(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  export function call(request: string, host: import("./worker/protocol.js").Host): string;
}
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

/** The size of Python's download. */
declare const PYTHON_BYTES: number;
declare const WORKER_URL: string;
/** The names of the packages that lie beside the page. */
declare const DOWNLOADS: string[];
/** A legal input and a program with a bug, for each puzzle by name. */
declare const EXAMPLES: Record<string, { input: string; program: string }>;
