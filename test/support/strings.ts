// Finds every string that the player can see, by the calls that translate them.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const TRANSLATORS = ['t', 'l10n.t', 'vscode.l10n.t'];

export interface Found {
  texts: Set<string>;
  /** Places where the text is no literal, and so can't be checked. */
  computed: string[];
  /** Words written straight into markup. */
  bare: string[];
}

export function findStrings(folder: string): Found {
  const found: Found = { texts: new Set(), computed: [], bare: [] };
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.tsx?$/.test(name),
  );
  for (const name of files.sort()) {
    const source = ts.createSourceFile(
      name,
      readFileSync(join(folder, name), 'utf8'),
      ts.ScriptTarget.Latest,
      true,
    );
    const visit = (node: ts.Node) => {
      const text = translatedArgument(node);
      if (text && ts.isStringLiteralLike(text)) found.texts.add(text.text);
      else if (text) found.computed.push(text.getText());
      if (isBareWords(node)) found.bare.push(`${name}: ${node.getText().trim()}`);
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
  return found;
}

function translatedArgument(node: ts.Node) {
  if (ts.isCallExpression(node) && TRANSLATORS.includes(node.expression.getText())) return node.arguments[0];
  return ts.isNewExpression(node) && node.expression.getText() === 'GameError'
    ? node.arguments?.[1]
    : undefined;
}

function isBareWords(node: ts.Node) {
  const isLabel =
    ts.isStringLiteral(node) &&
    ts.isJsxAttribute(node.parent) &&
    /^(title|label|text|aria-label)$/.test(node.parent.name.getText());
  return (ts.isJsxText(node) || isLabel) && /[a-z]{2}/.test(node.getText());
}
