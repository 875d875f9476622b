import { numeral } from '../drawing/numeral';
import type { Crowd, CycleGroup, LeakReport, Path } from './report';
import {
  crowdHeading,
  cycleHeading,
  nameOf,
  NO_CYCLES,
  omission,
  shortened,
  stepLabel,
} from './wording';

const MOST_LINKS = 30;
const MOST_STEPS = 13;

/** A report as text, with a paragraph for each finding. */
export function describeReport({ cycles, crowds, omitted }: LeakReport): string {
  const paragraphs = [
    ...(cycles.length === 0 ? [[NO_CYCLES]] : cycles.map(describeCycles)),
    ...crowds.map(describeCrowd),
    ...(omitted > 0 ? [[omission(omitted)]] : []),
  ];
  return paragraphs.map((lines) => `${lines.join('\n')}\n`).join('\n');
}

function describeCycles(group: CycleGroup): string[] {
  const { count, members, links, path } = group;
  const lines = links.slice(0, MOST_LINKS).flatMap(({ from, label, to }, index) => {
    const link = `    ${label} -> ${nameOf(members[to])}`;
    if (links[index - 1]?.from === from) return link;
    const total = members[from].count;
    return [`  ${nameOf(members[from])}${total > count ? `, ${numeral(total)} in all` : ''}`, link];
  });
  if (links.length > MOST_LINKS) lines.push(`  … and ${numeral(links.length - MOST_LINKS)} more`);
  return [`${cycleHeading(group)}:`, ...lines, ...describePath(path, count)];
}

function describeCrowd(crowd: Crowd): string[] {
  return [`${crowdHeading(crowd)}:`, ...describePath(crowd.path, crowd.count)];
}

function describePath(path: Path | undefined, count: number): string[] {
  if (path === undefined) return [];
  const [first, ...rest] = shortened(path, MOST_STEPS);
  return [
    `  ${count === 1 ? 'It' : 'One'} is held by ${path.root} -> ${nameOf(first)}`,
    ...rest.map((step) => `    ${stepLabel(step)} -> ${nameOf(step)}`),
  ];
}
