import { posix } from 'node:path';
import { type ESTree, parseSync, Visitor } from 'vite';

export interface Import {
  /** A path from the repository's root, or a package's name. It is empty if the name is computed. */
  readonly target: string;
  /** `type` leaves nothing in the build, `lazy` is `import()`, and `address` is `new URL(…, import.meta.url)`. */
  readonly kind: 'value' | 'type' | 'lazy' | 'address';
  readonly isPackage: boolean;
  readonly line: number;
}

/** Every way in which a source file names another. */
export function readImports(path: string, source: string): Import[] {
  const imports: Import[] = [];
  function add(name: ESTree.Node | null, kind: Import['kind']): void {
    if (!name) return;
    const text = textOf(name).replace(/\?.*/, '');
    const isPackage = !/^[./]/.test(text);
    const target = isPackage ? text : posix.join(text.startsWith('/') ? '.' : posix.dirname(path), text);
    imports.push({ target, kind, isPackage, line: source.slice(0, name.start).split('\n').length });
  }
  const { program, errors } = parseSync(path, source);
  if (errors.length > 0) throw new Error(`${path} cannot be read: ${errors[0].message}`);
  // `import { type A }` counts as a value, because the compiler keeps it as an import of the file.
  new Visitor({
    ImportDeclaration: (node) => add(node.source, node.importKind ?? 'value'),
    ExportNamedDeclaration: (node) => add(node.source, node.exportKind ?? 'value'),
    ExportAllDeclaration: (node) => add(node.source, node.exportKind ?? 'value'),
    TSImportType: (node) => add(node.source, 'type'),
    ImportExpression: (node) => add(node.source, 'lazy'),
    NewExpression({ arguments: [name, base] }) {
      const isAddress = base && source.slice(base.start, base.end) === 'import.meta.url';
      if (isAddress && /\.tsx?$/.test(textOf(name))) add(name, 'address');
    },
  }).visit(program);
  return imports;
}

function textOf(node: ESTree.Node): string {
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.raw).join('*');
  return node.type === 'Literal' ? String(node.value) : '';
}
