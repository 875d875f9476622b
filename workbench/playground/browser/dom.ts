import type { Printed } from '../protocol';

/** A new element. Strings among its children stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

export function byId<Found extends HTMLElement = HTMLElement>(id: string): Found {
  return document.getElementById(id) as Found;
}

export function spansOf(output: readonly Printed[]): HTMLElement[] {
  return output.map(({ stream, text }) => Object.assign(make('span', text), { className: stream }));
}
