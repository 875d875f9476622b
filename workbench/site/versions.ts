// The table of version differences: values from `PROFILES`, and words from the rules' doc comments.
import { inspect } from 'node:util';
import ts from 'typescript';
import { PROFILES, VERSIONS } from '#given';
import type { Api } from './api/model';
import type { Context } from './context';
import { type Html, markup } from './html';
import { renderComment } from './markdown';
import type { Page } from './page';
import { API_URL, VERSIONS_URL } from './urls';

interface Rule {
  readonly name: string;
  readonly comment: string;
  /** The interface that declares it, and that interface's comment. */
  readonly area: { readonly name: string; readonly comment: string };
  /** Whether it is directly in the profile, where chapters read it. */
  readonly isForChapters: boolean;
  /** One for each version. */
  readonly values: readonly unknown[];
}

export function versionsPage({ program, entry }: Api, context: Context): Page {
  const checker = program.getTypeChecker();
  const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(entry)!);
  const profile = checker.getDeclaredTypeOfSymbol(exports.find(({ name }) => name === 'Profile')!);
  const profiles = VERSIONS.map((version) => PROFILES[version]);
  const rules = rulesOf(profile, profiles, checker, true).filter(isShown);
  const tables = (isForChapters: boolean): Html[] => {
    const chosen = rules.filter((rule) => rule.isForChapters === isForChapters);
    return [...new Set(chosen.map(({ area }) => area.name))].map((name) =>
      table(
        chosen.filter(({ area }) => area.name === name),
        context,
      ),
    );
  };
  const releases = new Intl.ListFormat('en-GB').format(profiles.map(({ release }) => release));
  const body = markup`<h1>Version differences</h1>
<p>The model follows CPython ${releases}. Code never asks which one it is running. It asks the
<a href="${API_URL}profiles.html#Profile">profile</a> for a rule, and these are the rules that
differ. A value is <mark>marked</mark> where it changes.</p>
<h2 id="in-the-chapters">In the chapters</h2>${tables(true)}
<h2 id="in-the-interpreter">In the interpreter</h2>
<p>No chapter needs these. Those that are functions, lists or the wording of messages are left out.</p>
${tables(false)}`;
  return { kind: 'manual', title: 'Version differences', url: VERSIONS_URL, body };
}

/** The rules of an interface, and of the interfaces that it holds. */
function rulesOf(
  type: ts.Type,
  holders: readonly object[],
  checker: ts.TypeChecker,
  isForChapters: boolean,
): Rule[] {
  const commentOf = (symbol: ts.Symbol): string =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker));
  return type.getProperties().flatMap((symbol): Rule[] => {
    const values = holders.map((holder): unknown => Reflect.get(holder, symbol.name));
    const ruleType = checker.getTypeOfSymbol(symbol);
    if (ruleType.isClassOrInterface()) return rulesOf(ruleType, values as object[], checker, false);
    const owner = checker.getTypeAtLocation(symbol.declarations![0].parent).symbol;
    const area = { name: owner.name, comment: commentOf(owner) };
    return [{ name: symbol.name, comment: commentOf(symbol), area, isForChapters, values }];
  });
}

function isShown({ name, area, values, isForChapters }: Rule): boolean {
  if (['version', 'release'].includes(name) || new Set(values.map(textOf)).size === 1) return false;
  if (isForChapters) return true;
  const isBrief = (value: unknown): boolean =>
    value === null || (!(value instanceof Object) && textOf(value).length <= 14);
  return values.every(isBrief) && !/Messages|Wording/.test(area.name);
}

function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'number') return value.toLocaleString('en-GB');
  if (typeof value === 'function') return String(value);
  if (Array.isArray(value)) return value.join(', ');
  return value === null ? 'none' : inspect(value);
}

function table(rules: readonly Rule[], { highlight }: Context): Html {
  const { name, comment } = rules[0].area;
  const title = name.replace(/(?<=.)[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const formulas = [...new Set(rules.flatMap(({ values }) => values))].filter(
    (value) => typeof value === 'function',
  );
  const labelOf = (value: unknown): string =>
    typeof value === 'function' ? `formula ${formulas.indexOf(value) + 1}` : textOf(value);

  const rows = rules.map((rule) => {
    const cells = rule.values.map(labelOf).map((text, index, all) => {
      const changes = index > 0 && text !== all[index - 1];
      return markup`<td>${changes ? markup`<mark>${text}</mark>` : text}</td>`;
    });
    return markup`<tr><th scope="row"><code>${rule.name}</code> ${renderComment(rule.comment)}</th>${cells}</tr>`;
  });
  const listings = formulas.map(
    (formula) => markup`<figure class="listing"><figcaption>${labelOf(formula)}</figcaption>
${highlight(textOf(formula).replaceAll('\n  ', '\n'), 'ts')}</figure>`,
  );
  return markup`<h3 id="${name}">${title}</h3>${renderComment(comment)}
<div class="table versions" tabindex="0"><table>
<thead><tr><th>Rule</th>${VERSIONS.map((version) => markup`<th>${version}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div>${listings}`;
}
