// An AssemblyScript transform for the two things that the kernel wants and TypeScript cannot say.
import { Node, NodeKind, Token } from 'assemblyscript';

const VIEWS = new Set(['doubles', 'floats', 'ints']);
const MARKED_INLINE = /@inline\s*\*\/\s*$/;

const isSum = (node) => node.kind === NodeKind.Binary && node.operator === Token.Plus;
const isConstant = (node) =>
  node.kind === NodeKind.Literal || (node.kind === NodeKind.Identifier && node.text === node.text.toUpperCase());

/** TypeScript has no decorators on functions, so a doc comment ends in `@inline` instead. */
function inlineIfMarked(declaration) {
  const { range } = declaration;
  const start = declaration.decorators?.[0].range.start ?? range.start;
  if (!MARKED_INLINE.test(range.source.text.slice(0, start))) return;
  const decorator = Node.createDecorator(Node.createIdentifierExpression('inline', range), null, range);
  declaration.decorators = [decorator, ...(declaration.decorators ?? [])];
}

/** Turns `doubles[row + FIELD + 1]` into `doubles.startingAt(row)[FIELD + 1]`. See kernel/memory.simd.ts. */
function splitOffField(access) {
  const { expression: view, range } = access;
  const constants = [];
  let row = access.elementExpression;
  for (; isSum(row) && isConstant(row.right); row = row.left) constants.unshift(row.right);
  if (!VIEWS.has(view.text) || constants.length === 0) return;
  const method = Node.createPropertyAccessExpression(view, Node.createIdentifierExpression('startingAt', range), range);
  access.expression = Node.createCallExpression(method, null, [row], range);
  access.elementExpression = constants.reduce((sum, next) => Node.createBinaryExpression(Token.Plus, sum, next, range));
}

function visit(node) {
  for (const child of Object.values(node).flat()) if (child instanceof Node) visit(child);
  if (node.kind === NodeKind.ElementAccess) splitOffField(node);
  else if (node.kind === NodeKind.FunctionDeclaration || node.kind === NodeKind.MethodDeclaration) inlineIfMarked(node);
}

export const kernelTransform = {
  afterParse({ sources }) {
    for (const source of sources) if (!source.isLibrary) visit(source);
  },
};
