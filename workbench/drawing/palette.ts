import { INK, TONES } from './theme';

/** The variables of docs/theme/tokens.css that stand in for the toolkit's greys on a web page. */
const TOKENS: Record<keyof typeof INK, string> = {
  text: 'ink',
  soft: 'soft',
  rule: 'rule',
  panel: 'card',
  page: 'panel',
};

/**
 * The tones as CSS variables, such as `--blue-fill`, each with a dark twin. Rules that match on a
 * colour's value put them into any drawing that is part of the page.
 */
export function paletteCss(): string {
  const tones = Object.entries(TONES).flatMap(([tone, { fill, stroke, text }]) => {
    const mix = (share: number, other: string): string =>
      `color-mix(in srgb, ${stroke} ${share}%, ${other})`;
    const isGhost = tone === 'ghost';
    return [
      [`${tone}-fill`, fill, mix(26, 'var(--card)')],
      [`${tone}-stroke`, stroke, isGhost ? mix(40, 'var(--card)') : mix(78, 'white')],
      [`${tone}-text`, text, isGhost ? 'var(--soft)' : mix(28, 'white')],
    ].filter(([, light]) => light !== 'none');
  });
  const greys = Object.entries(TOKENS).map(([ink, name]) => [name, INK[ink as keyof typeof INK]]);

  const variables = tones.map(([name, light, dark]) => `--${name}:light-dark(${light},${dark})`);
  const rules = [...tones, ...greys].flatMap(([name, light]) =>
    ['fill', 'stroke'].map((paint) => `svg [${paint}='${light}']{${paint}:var(--${name})}`),
  );
  return [`:root{${variables.join(';')}}`, ...rules].join('\n');
}
