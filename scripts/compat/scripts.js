// The features that scripts use, each as its line and its path in MDN's data.
// Only the type checker can tell that `a.union(b)` is a Set's, so a value of type `any` goes unseen.

import { SyntaxKind as Kind } from "typescript/ast";
import { API } from "typescript/sync";
import { known } from "./support.js";

// Syntax that came in 2022 or later, by the kind of node and its text.
const SYNTAX = [
  [Kind.ClassStaticBlockDeclaration, /^/, "classes.static.initialization_blocks"],
  [Kind.ImportAttributes, /^/, "statements.import.import_attributes"],
  [Kind.VariableDeclarationList, /^(await )?using /, "statements.using"],
  [Kind.RegularExpressionLiteral, /\/\w*v\w*$/, "builtins.RegExp.unicodeSets"],
  ...[Kind.RegularExpressionLiteral, Kind.NewExpression].flatMap((kind) => [
    [kind, /\(\?<[=!]/, "regular_expressions.lookbehind_assertion"],
    [kind, /\(\?[ims-]+:/, "regular_expressions.modifier"],
  ]),
];

/** Returns a function from a file to what it uses. */
export function readScripts(files) {
  const options = { allowJs: true, checkJs: true, strict: true, noEmit: true, types: [] };
  const program = new API().createProgram(files, options);
  const { checker } = program.getProject();

  /** A type's name and its ancestors'. MDN lists a mixin's members under each class that has them. */
  function lineage(type) {
    if (type.isUnionType() || type.isIntersectionType()) return type.getTypes().flatMap(lineage);
    const symbol = type.getSymbol();
    const declared = symbol && checker.getDeclaredTypeOfSymbol(symbol);
    const bases = (declared?.isClassOrInterface() && checker.getBaseTypes(declared)) || [];
    return [symbol?.name ?? [], bases.flatMap(lineage)].flat();
  }

  function pathOf(node, symbol) {
    if (!symbol?.declarations.some(({ path }) => /lib\.[\w.]+\.d\.ts$/.test(path))) return;
    const { parent, text: name } = node;
    const member = parent.kind === Kind.PropertyAccessExpression && parent.name === node;
    if (!member) return known(`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`);
    const receiver = parent.expression;
    const owners = [symbol.getParent()?.name ?? "", ...lineage(checker.getTypeAtLocation(receiver))]
      .map((owner) => owner.replace(/^Readonly|(?<=.)Object$|Constructor$/, ""))
      .map((owner) => owner.replace(/^\w+\d+Array$/, "TypedArray"));
    const statics = receiver.getText();
    return known(
      `api.${statics}.${name}_static`,
      `javascript.builtins.${statics}.${name}`,
      ...owners.flatMap((each) => [`javascript.builtins.${each}.${name}`, `api.${each}.${name}`]),
      `api.${name}`,
    );
  }

  return (file) => {
    const source = program.getSourceFile(file);
    const nodes = [];
    source.forEachChild(function visit(node) {
      nodes.push(node);
      node.forEachChild(visit);
    });
    const names = nodes.filter((node) => node.kind === Kind.Identifier);
    const found = checker.getSymbolAtLocation(names).map((s, n) => [names[n], pathOf(names[n], s)]);
    for (const [kind, pattern, path] of SYNTAX)
      for (const node of nodes)
        if (node.kind === kind && pattern.test(node.getText()))
          found.push([node, `javascript.${path}`]);
    const lineOf = (node) => source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    return found.flatMap(([node, path]) => (path ? { line: lineOf(node), path } : []));
  };
}
