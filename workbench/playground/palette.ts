import { INK, TONES } from '../drawing/theme';

const DARK_INK: Record<keyof typeof INK, string> = {
  text: '#e6eaf0',
  soft: '#a3adbd',
  rule: '#2e3746',
  panel: '#1a202b',
  page: '#12161e',
};

/**
 * The drawing toolkit's colours as CSS variables, such as `--blue-fill`, each with a dark twin.
 * Rules that match on a colour's value give the twins to the toolkit's pictures too.
 */
export function paletteCss(): string {
  const colours: [name: string, light: string, dark: string][] = [];
  for (const [tone, { fill, stroke, text }] of Object.entries(TONES)) {
    const mix = (share: number, other: string): string =>
      `color-mix(in srgb, ${stroke} ${share}%, ${other})`;
    if (fill !== 'none') colours.push([`${tone}-fill`, fill, mix(24, DARK_INK.panel)]);
    colours.push([
      `${tone}-stroke`,
      stroke,
      tone === 'ghost' ? mix(45, DARK_INK.panel) : mix(78, 'white'),
    ]);
    colours.push([`${tone}-text`, text, mix(28, 'white')]);
  }
  for (const [name, light] of Object.entries(INK)) {
    colours.push([name, light, DARK_INK[name as keyof typeof INK]]);
  }
  const variables = colours.map(
    ([name, light, dark]) => `--${name}: light-dark(${light}, ${dark});`,
  );
  const rules = colours.flatMap(([name, light]) =>
    ['fill', 'stroke'].map((paint) => `svg [${paint}='${light}'] { ${paint}: var(--${name}); }`),
  );
  return [`:root { ${variables.join(' ')} }`, ...rules].join('\n');
}
